import { parentPort } from 'node:worker_threads';
import nodeEndpoint from 'comlink/dist/esm/node-adapter.mjs';
import { serveLab } from '../runtime/balance/service.ts';

if (parentPort) serveLab(nodeEndpoint(parentPort));
