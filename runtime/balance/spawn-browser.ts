import type { Spawn } from '../play/connection.ts';

export const spawnLabInBrowser: Spawn = (onError) => {
  const worker = new Worker(new URL('./browser-worker.ts', import.meta.url), { type: 'module' });
  worker.addEventListener('error', ({ message }) =>
    onError(new Error(message || 'The lab could not be fetched.')),
  );
  return { endpoint: worker, terminate: () => worker.terminate() };
};
