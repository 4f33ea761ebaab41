import { setFlagsFromString } from 'node:v8';
import { parentPort } from 'node:worker_threads';
import { expose } from 'comlink';
import nodeEndpoint from 'comlink/dist/esm/node-adapter.mjs';
import { Inspector } from '../runtime/sandbox/inspector.ts';

// A process cannot end while V8 optimises QuickJS, which takes longer than all that is asked of it here. The flags
// hold for the whole process, and void the compile cache for what is loaded after them.
await Promise.all([import('../runtime/sandbox/realm.ts'), import('../runtime/sandbox/transpile.ts')]);
setFlagsFromString('--no-wasm-dynamic-tiering --no-wasm-tier-up');

if (parentPort)
  expose(new Inspector((running) => parentPort?.postMessage({ running })), nodeEndpoint(parentPort));
