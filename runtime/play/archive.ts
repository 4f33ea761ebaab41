// Saves, profiles and replays name their packs by what is in them.
import { sha256 } from '@noble/hashes/sha2.js';
import type { PackRef } from '../../schemas/generated/pack.ts';
import { manifestField } from '../packs/manifest.ts';
import { isLitter, isShipped, type PackFiles, type PackSource } from '../packs/source.ts';
import { readZip, writeZip } from '../packs/zip.ts';

const hashes = new WeakMap<PackFiles, string>();

function contentOf(files: PackFiles): [string, Uint8Array][] {
  return [...files]
    .filter(([path]) => isShipped(path) && !isLitter(path))
    .sort(([a], [b]) => (a < b ? -1 : 1));
}

/** SHA-256 over each file's path, length and bytes, so that how the pack was zipped does not count. */
export function hashOf(files: PackFiles): string {
  let hash = hashes.get(files);
  if (hash === undefined) {
    const digest = sha256.create();
    for (const [path, bytes] of contentOf(files))
      digest.update(new TextEncoder().encode(`${path}\0${bytes.length}\0`)).update(bytes);
    hashes.set(files, (hash = digest.digest().toHex()));
  }
  return hash;
}

export function zipOfPack(files: PackFiles): Uint8Array<ArrayBuffer> {
  return writeZip(new Map(contentOf(files)));
}

export function refOf(source: PackSource): PackRef {
  const [id = '', version = ''] = [manifestField(source, 'id'), manifestField(source, 'version')];
  return { id, version, hash: hashOf(source.files), ...(source.settings && { settings: source.settings }) };
}

export function readZipBytes(name: string, bytes: Uint8Array): Promise<PackSource> {
  return readZip({ name, size: bytes.length, arrayBuffer: async () => bytes.slice().buffer });
}

/** The pack that a save names. If the zip is not that very pack, the source carries a refusal. */
export async function openArchive(
  { id, version, hash, settings }: PackRef,
  zip: Uint8Array | undefined,
): Promise<PackSource> {
  const name = `${id} ${version}`;
  const source = zip && (await readZipBytes(name, zip));
  if (source && hashOf(source.files) === hash) return { ...source, settings };
  const message = `The pack ${name} is ${source ? 'damaged' : 'missing'}.`;
  return { name, files: new Map(), refusal: { code: 'unreadable-pack', message } };
}

/** Undefined if the text is damaged. */
export function decodeZip(text: string, alphabet: 'base64' | 'base64url' = 'base64'): Uint8Array | undefined {
  try {
    return Uint8Array.fromBase64(text, { alphabet });
  } catch {
    return undefined;
  }
}
