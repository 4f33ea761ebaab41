// What is particular to a site that `pipwright site` has exported.
import type { PackRef } from '../../schemas/generated/pack.ts';
import type { PackSource } from '../packs/source.ts';
import { openArchive } from '../play/archive.ts';

export const IS_SITE = import.meta.env.MODE === 'site';

/** Sites that share a host keep their saves apart. */
export const SITE_PATH = IS_SITE ? new URL('.', location.href).pathname : '';

/** The site's packs, apart from those with one of these hashes. */
export async function sitePacks(known: readonly string[]): Promise<PackSource[]> {
  if (!IS_SITE) return [];
  const { packs } = (await (await fetch('site.json')).json()) as { packs: PackRef[] };
  const open = async (ref: PackRef): Promise<PackSource> =>
    openArchive(ref, new Uint8Array(await (await fetch(`packs/${ref.hash}.zip`)).arrayBuffer()));
  return Promise.all(packs.filter(({ hash }) => !known.includes(hash)).map(open));
}

/** Browsers allow this on HTTPS and localhost, and not in every frame. Elsewhere the site works online alone. */
export async function keepOffline(): Promise<void> {
  if (IS_SITE) await navigator.serviceWorker?.register('offline.js').catch(() => {});
}
