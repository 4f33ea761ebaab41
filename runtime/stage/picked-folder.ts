// A folder that is dropped or picked comes as all the files in it, each with its path.
import type { FileWithPath } from 'file-selector';
import { PackRefusal, isLitter, sizeGuard, unwrap, type PackSource } from '../packs/source.ts';

export const pathOf = ({ path }: FileWithPath): string => path.replace(/^\.?\//, '');

export async function readFolder(name: string, all: readonly FileWithPath[]): Promise<PackSource> {
  try {
    const kept = all.filter((file) => !isLitter(pathOf(file).slice(name.length + 1)));
    const count = sizeGuard();
    for (const { size } of kept) count(size);
    const files = new Map<string, Uint8Array>();
    for (const file of kept)
      files.set(pathOf(file).slice(name.length + 1), new Uint8Array(await file.arrayBuffer()));
    return { name, files: unwrap(files).files };
  } catch (error) {
    if (error instanceof PackRefusal) return error.toSource(name);
    throw error;
  }
}
