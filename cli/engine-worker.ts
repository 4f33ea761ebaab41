import { parentPort } from 'node:worker_threads';
import nodeEndpoint from 'comlink/dist/esm/node-adapter.mjs';
import { serve } from '../runtime/play/service.ts';

if (parentPort) serve(nodeEndpoint(parentPort));
