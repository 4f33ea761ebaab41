import type { Endpoint } from 'comlink';
import { serve } from './service.ts';

serve(self as unknown as Endpoint);
