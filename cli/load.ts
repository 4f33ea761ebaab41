import type { PackSource } from '../runtime/packs/source.ts';
import { EngineClient, type Loaded } from '../runtime/play/client.ts';
import { allLoaded } from './check.ts';
import { readSources } from './read-source.ts';
import { spawnInNode } from './spawn.ts';

/** The build puts every chunk of the command in one folder, beside the worker. */
const WORKER = 'engine-worker.js';

export function newClient(): EngineClient {
  return new EngineClient(spawnInNode(new URL(WORKER, import.meta.url)), { authoring: true });
}

/** Loads packs in a worker that lasts as long as `work`. A pack that does not load makes the exit code 1. */
export async function withSources<Value>(
  sources: readonly PackSource[] | Promise<PackSource[]>,
  work: (loaded: Loaded, client: EngineClient) => Value | Promise<Value>,
): Promise<Value> {
  const client = newClient();
  try {
    const loaded = await client.load(await sources);
    if (!allLoaded(loaded)) process.exitCode = 1;
    return await work(loaded, client);
  } finally {
    client.close();
  }
}

export async function withPacks(
  paths: readonly string[],
  work: (loaded: Loaded, client: EngineClient) => unknown,
): Promise<void> {
  await withSources(readSources(paths), work);
}
