import { readFileSync, readdirSync, statSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import {
  MANIFEST,
  PackRefusal,
  isLitter,
  pathKey,
  sizeGuard,
  unwrap,
  type PackSource,
} from '../runtime/packs/source.ts';
import { UsageError } from './output.ts';

/** Every file below a folder, less litter. Throws a `PackRefusal` before it reads past the limits. */
export function readFolder(folder: string): Map<string, Uint8Array> {
  const count = sizeGuard();
  const paths: string[] = [];
  const folders = [''];
  for (const parent of folders) {
    for (const item of readdirSync(join(folder, parent), { withFileTypes: true })) {
      const path = parent + item.name;
      if (isLitter(path)) continue;
      if (item.isDirectory()) folders.push(`${path}/`);
      else if (!item.isFile()) throw PackRefusal.ofLink(path);
      else {
        count(statSync(join(folder, path)).size);
        paths.push(path);
      }
    }
  }
  // Small Buffers share one pool, all of which would be copied to the worker with each of them.
  return new Map(paths.map((path) => [path, new Uint8Array(readFileSync(join(folder, path)))]));
}

/** Reads a folder, a folder's pack.json or a zip. The source is named so that its files' paths can be opened. */
export async function readSource(path: string): Promise<PackSource> {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) throw new UsageError(`There is no folder or zip at ${path}.`);
  try {
    if (stats.isDirectory()) {
      const { wrapper, files } = unwrap(readFolder(path));
      return { name: join(path, wrapper), files };
    }
    if (pathKey(basename(path)) === MANIFEST) return await readSource(dirname(path));
    const { readZip } = await import('../runtime/packs/zip.ts');
    return await readZip({
      name: path,
      size: stats.size,
      arrayBuffer: async () => new Uint8Array(await readFile(path)).buffer,
    });
  } catch (error) {
    if (error instanceof PackRefusal) return error.toSource(path);
    if (error instanceof Error && 'syscall' in error)
      return new PackRefusal('unreadable-pack', `${error.message}.`).toSource(path);
    throw error;
  }
}

/** A path that is given twice counts once. */
export function readSources(paths: readonly string[]): Promise<PackSource[]> {
  const distinct = new Map(paths.map((path) => [resolve(path), path]));
  return Promise.all([...distinct.values()].map(readSource));
}
