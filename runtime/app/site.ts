// What is particular to a site that `pipwright site` has exported.
import type { PackRef } from '../../schemas/generated/pack.ts';
import type { PackSource } from '../packs/source.ts';
import { openArchive } from '../play/archive.ts';

export const IS_SITE = import.meta.env.MODE === 'site';

/** Sites that share a host keep their saves apart. */
export const SITE_PATH = IS_SITE ? new URL('.', location.href).pathname : '';

export async function sitePacks(): Promise<PackRef[]> {
  return ((await (await fetch('site.json')).json()) as { packs: PackRef[] }).packs;
}

export async function openSitePack(ref: PackRef): Promise<PackSource> {
  return openArchive(ref, new Uint8Array(await (await fetch(`packs/${ref.hash}.zip`)).arrayBuffer()));
}

/** Browsers allow this on HTTPS and localhost, and not in every frame. Elsewhere the site works online alone. */
export async function keepOffline(): Promise<void> {
  if (IS_SITE) await navigator.serviceWorker?.register('offline.js').catch(() => {});
}
