import { isScript } from '../runtime/packs/source.ts';
import type { Loaded } from '../runtime/play/client.ts';
import { readSources } from './read-source.ts';
import { RemoteSandbox } from './remote-sandbox.ts';

export function allLoaded({ packs }: Loaded): boolean {
  return packs.every((pack) => pack.loaded);
}

/**
 * Loads packs, for a command that plays nothing. That needs no worker but for their scripts, which are tried on another core
 * meanwhile. A pack that does not load makes the exit code 1.
 */
export async function checkPacks(paths: readonly string[]): Promise<Loaded> {
  const sources = await readSources(paths);
  const sandbox = new RemoteSandbox();
  if (sources.some(({ files }) => files.keys().some(isScript))) sandbox.connect();
  try {
    const { reportOn } = await import('../runtime/play/check.ts');
    const loaded = { sources, packs: await reportOn(sources, sandbox) };
    if (!allLoaded(loaded)) process.exitCode = 1;
    return loaded;
  } finally {
    sandbox.dispose();
  }
}
