// The images and sounds of the pack that is being edited.
import { mediaTypeOf } from '../../runtime/packs/assets.ts';
import { PACK_LIMITS, mebibytes } from '../../runtime/packs/limits.ts';
import { isShipped, pathKey, tidyPath } from '../../runtime/packs/source.ts';
import { idFromName } from '../../runtime/play/starter.ts';
import { foreignPath, splitPath } from '../workspace/paths.ts';
import { useWorkspace } from '../workspace/workspace.ts';

export type Family = 'image' | 'audio';

export function assetPaths(family: Family): string[] {
  return useWorkspace().paths.filter((path) => isShipped(path) && mediaTypeOf(path)?.startsWith(family));
}

/** The editor's path for an asset that the file at `from` names. */
export function assetPath(from: string, written: string): string {
  const { pack } = splitPath(from);
  return pack === undefined ? tidyPath(written) : foreignPath(pack, tidyPath(written));
}

/** As for the loader, the letter case of the path does not matter. */
export function findAsset(path: string): string | undefined {
  const workspace = useWorkspace();
  if (!mediaTypeOf(path)) return undefined;
  return workspace.bytesAt(path) ? path : workspace.paths.find((other) => pathKey(other) === pathKey(path));
}

export function assetBytes(path: string): Uint8Array | undefined {
  return useWorkspace().bytesAt(findAsset(path) ?? path);
}

export function refuseAsset({ name, size }: Pick<File, 'name' | 'size'>): string | undefined {
  if (!mediaTypeOf(name)) return 'It is not an image or a sound of a type that packs can hold.';
  return size > PACK_LIMITS.assetBytes
    ? `It is larger than ${mebibytes(PACK_LIMITS.assetBytes)}.`
    : undefined;
}

/** Where a file of this name belongs, as its stem and its ending. */
export function placeFor(name: string): [stem: string, ending: string] {
  const dot = name.lastIndexOf('.');
  const stem = name.slice(name.lastIndexOf('/') + 1, dot);
  return [`assets/${idFromName(stem) ?? 'unnamed'}`, name.slice(dot).toLowerCase()];
}
