// Every version of a pack is stored once, under its hash, for as long as anything names it.
import type { PackRef } from '../../schemas/generated/pack.ts';
import type { PackSource } from '../packs/source.ts';
import { hashOf, openArchive, zipOfPack } from '../play/archive.ts';
import { read, write, type Reading, type Writing } from './database.ts';

export async function keepArchives(stores: Writing, sources: readonly PackSource[]): Promise<void> {
  const archives = stores.objectStore('archives');
  for (const { files, refusal } of sources) {
    if (!refusal && !(await archives.count(hashOf(files))))
      await archives.put(zipOfPack(files), hashOf(files));
  }
}

export function storedZip(hash: string): Promise<Uint8Array | undefined> {
  return read((stores) => stores.objectStore('archives').get(hash));
}

export async function openStored(ref: PackRef): Promise<PackSource> {
  return openArchive(ref, await storedZip(ref.hash));
}

/** Goes by their look, so that a save that cannot be read keeps its packs too. */
export function hashesIn(value: unknown): Set<string> {
  return new Set(JSON.stringify(value).match(/\b[0-9a-f]{64}\b/g));
}

export async function zipsNamedIn(stores: Reading, value: unknown): Promise<Map<string, Uint8Array>> {
  const zips = new Map<string, Uint8Array>();
  for (const hash of hashesIn(value)) {
    const zip = await stores.objectStore('archives').get(hash);
    if (zip) zips.set(hash, zip);
  }
  return zips;
}

export function dropUnusedArchives(): Promise<void> {
  return write(async (stores) => {
    const users = (['mods', 'profiles', 'runs'] as const).map((name) => stores.objectStore(name).getAll());
    const used = hashesIn(await Promise.all(users));
    const archives = stores.objectStore('archives');
    for (const hash of await archives.getAllKeys()) if (!used.has(hash)) await archives.delete(hash);
  });
}
