// Ways to make an entry from one that exists, and to change any entry.
import { mediaTypeOf } from '../../runtime/packs/assets.ts';
import type { JsonObject } from '../../schemas/json.ts';
import { assetBytes, assetPath, placeFor } from '../assets/assets.ts';
import { commentsAt } from '../json/comments.ts';
import { dataOf, editedBytes } from '../json/documents.ts';
import { textBytes } from '../json/text.ts';
import { importsOf } from '../language/imports.ts';
import { textAt } from '../language/mentions.ts';
import { foreignPath, splitPath } from '../workspace/paths.ts';
import { useWorkspace } from '../workspace/workspace.ts';
import { useCatalog, type Listed } from './catalog.ts';
import { smallestPatch } from './override.ts';

/** The first of `stem`, `stem-2` and so on that passes. */
export function freeName(stem: string, isFree: (name: string) => boolean): string {
  for (let number = 1; ; number++) {
    const name = number === 1 ? stem : `${stem}-${number}`;
    if (isFree(name)) return name;
  }
}

export function freePath(stem: string, extension: string): string {
  const workspace = useWorkspace();
  return freeName(stem, (name) => !workspace.refusePath(name + extension)) + extension;
}

/** The file that gives an entry this data: its own, or a patch if it belongs to another pack. */
export function fileFor(
  entry: Listed,
  data: JsonObject,
  patchPath?: string,
): [path: string, bytes: Uint8Array] {
  const [workspace, catalog] = [useWorkspace(), useCatalog()];
  const path = patchPath ?? catalog.overrideOf(entry)?.path;
  if (path === undefined && !splitPath(entry.path).pack)
    return [entry.path, editedBytes(workspace.bytesAt(entry.path), data)];

  const bytes = path === undefined ? undefined : workspace.bytesAt(path);
  const { remove: _remove, ...patch } = bytes
    ? dataOf(bytes)
    : { kind: entry.kind, target: entry.key, remove: false };
  // A number that is being typed may pass through the original, and its comments must outlast that.
  const hasComments = path !== undefined && commentsAt(textAt(path), ['merge']).length > 0;
  const smallest = smallestPatch(patch, catalog.dataAfterPatches(entry, path), data, hasComments);
  return [path ?? freePath(`patches/${entry.kind}/${entry.id}`, '.json'), editedBytes(bytes, smallest)];
}

export function override(entry: Listed): void {
  const [workspace, catalog] = [useWorkspace(), useCatalog()];
  const known = catalog.overrideOf(entry)?.path;
  if (known !== undefined) return workspace.show(known);
  const [path, bytes] = fileFor(entry, catalog.dataAfterPatches(entry));
  workspace.change(new Map([[path, bytes]]));
  workspace.show(path);
}

/** A script of any pack, and all that it imports. */
function withImports(script: string): Map<string, string> {
  const paths = new Set([script]);
  for (const path of paths) for (const { target } of importsOf(path)) paths.add(target);
  return new Map(paths.values().map((path) => [path, textAt(path)]));
}

/** Copies an entry into the pack, with its comments, script, image and sound. */
export function duplicate(entry: Listed): void {
  const [workspace, catalog] = [useWorkspace(), useCatalog()];
  const isFree = (id: string): boolean =>
    !catalog.resolve(entry.kind, id) &&
    [`${entry.kind}/${id}.json`, `scripts/${id}`].every((path) => !workspace.refusePath(path));
  const id = freeName(`${entry.id.slice(0, 52)}-copy`, isFree);
  const data: JsonObject = {
    ...catalog.dataAfterPatches(entry),
    id,
    name: `${String(entry.data.name)} Copy`,
  };
  // What knew the original by an old id must go on finding the original.
  delete data.formerIds;
  const files = new Map<string, Uint8Array>();

  const { pack } = splitPath(entry.path);
  for (const [key, value] of Object.entries(pack === undefined ? {} : data)) {
    const isAsset = typeof value === 'string' && mediaTypeOf(value);
    const bytes = isAsset && assetBytes(assetPath(entry.path, value));
    if (bytes) files.set((data[key] = freePath(...placeFor(value))), bytes);
  }
  const script = catalog.scriptPath(entry.path, data.script) ?? catalog.scriptPath('', data.script);
  const texts = script === undefined ? new Map<string, string>() : withImports(script);
  for (const [from, text] of texts) {
    // Scripts that import each other keep their places among themselves.
    const file = from.replace(pack === undefined ? '' : foreignPath(pack, ''), '');
    const to = texts.size > 1 ? `scripts/${id}/${file}` : freePath(`scripts/${id}`, file.slice(-3));
    files.set(to, textBytes(text));
    if (from === script) data.script = to;
  }
  const path = `${entry.kind}/${id}.json`;
  workspace.change(files.set(path, editedBytes(workspace.bytesAt(entry.path), data)));
  workspace.show(path);
}
