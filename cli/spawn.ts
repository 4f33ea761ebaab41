import { Worker } from 'node:worker_threads';
import nodeEndpoint from 'comlink/dist/esm/node-adapter.mjs';
import type { Spawn } from '../runtime/play/connection.ts';

/** `file` is the built engine-worker.ts. */
export function spawnInNode(file: URL): Spawn {
  return (onError) => {
    const worker = new Worker(file).on('error', onError);
    return { endpoint: nodeEndpoint(worker), terminate: () => void worker.terminate() };
  };
}
