import { Worker, type ResourceLimits } from 'node:worker_threads';
import nodeEndpoint from 'comlink/dist/esm/node-adapter.mjs';
import type { Spawn } from '../runtime/play/connection.ts';

/** `file` is a built worker. */
export function spawnInNode(file: URL, resourceLimits?: ResourceLimits): Spawn {
  return (onError) => {
    const worker = new Worker(file, { resourceLimits }).on('error', onError);
    return { endpoint: nodeEndpoint(worker), terminate: () => void worker.terminate() };
  };
}
