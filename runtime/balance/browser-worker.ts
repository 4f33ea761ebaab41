import type { Endpoint } from 'comlink';
import { serveLab } from './service.ts';

serveLab(self as unknown as Endpoint);
