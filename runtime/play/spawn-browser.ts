import type { Spawn } from './connection.ts';

export const spawnInBrowser: Spawn = (onError) => {
  const worker = new Worker(new URL('./browser-worker.ts', import.meta.url), { type: 'module' });
  worker.addEventListener('error', ({ message }) =>
    onError(new Error(message || 'The engine could not be fetched.')),
  );
  return { endpoint: worker, terminate: () => worker.terminate() };
};
