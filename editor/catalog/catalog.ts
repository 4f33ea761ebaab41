import { defineStore } from 'pinia';
import { computed } from 'vue';
import { manifestField } from '../../runtime/packs/manifest.ts';
import { isLitter, pathKey, tidyPath, type PackFiles } from '../../runtime/packs/source.ts';
import type { JsonObject } from '../../schemas/json.ts';
import { dataOf } from '../json/documents.ts';
import { foreignPath, roleOf, splitPath } from '../workspace/paths.ts';
import { useWorkspace } from '../workspace/workspace.ts';
import { withPatch } from './override.ts';

/** An entry as its file has it. */
export interface Listed {
  pack: string;
  kind: string;
  id: string;
  /** `pack:id`. */
  key: string;
  /** Where the editor opens it. */
  path: string;
  data: JsonObject;
}

export interface Patching {
  path: string;
  patch: JsonObject;
}

const listings = new WeakMap<Uint8Array, Listed>();

function listed(pack: string, kind: string, path: string, bytes: Uint8Array): Listed {
  let known = listings.get(bytes);
  if (known?.pack !== pack || known.path !== path) {
    const data = dataOf(bytes);
    const id = typeof data.id === 'string' ? data.id : '';
    listings.set(bytes, (known = { pack, kind, id, key: `${pack}:${id}`, path, data }));
  }
  return known;
}

function byRole(paths: Iterable<string>): Map<string, string[]> {
  const groups = new Map<string, string[]>();
  for (const path of paths) {
    const role = isLitter(path) ? '' : roleOf(path);
    if (!groups.has(role)) groups.set(role, []);
    groups.get(role)?.push(path);
  }
  return groups;
}

/**
 * What the pack and its dependencies hold, read straight from their files. Unlike the loader's library, it
 * is there while the pack has errors, which is when pickers and navigation are needed most.
 */
export const useCatalog = defineStore('catalog', () => {
  const workspace = useWorkspace();
  const ownId = computed(() => workspace.field('id') ?? '');
  const ownPaths = computed(() => byRole(workspace.paths));
  const foreign = computed(() =>
    workspace.foreign.map(({ files }) => ({
      id: manifestField({ files }, 'id') ?? '',
      files,
      paths: byRole(files.keys()),
    })),
  );
  const kinds = computed(() => Object.keys(workspace.game?.kinds ?? {}));

  function inFolder(role: string): Listed[] {
    const list = (pack: string, files: PackFiles, paths: string[] = [], isOwn = false): Listed[] =>
      paths.flatMap((path) => {
        const bytes = files.get(path);
        return bytes ? listed(pack, role, isOwn ? path : foreignPath(pack, path), bytes) : [];
      });
    return [
      ...list(ownId.value, workspace.files, ownPaths.value.get(role), true),
      ...foreign.value.flatMap(({ id, files, paths }) => list(id, files, paths.get(role))),
    ];
  }

  /** The pack's own come first. The kind may be `any`. */
  function entries(kind: string): Listed[] {
    return kinds.value
      .filter((other) => kind === 'any' || other === kind)
      .flatMap(inFolder)
      .filter(({ id }) => id !== '');
  }

  /** What a reference means in the pack `from`. */
  function resolve(kind: string, reference: string, from = ownId.value): Listed | undefined {
    const found = entries(kind).filter(({ id, key }) => key === reference || id === reference);
    return (
      found.find(({ pack }) => pack === from) ?? found.find(({ pack }) => pack !== ownId.value) ?? found[0]
    );
  }

  /** The shortest way for this pack to refer to each of some entries of one kind. */
  function referencesTo(peers: readonly Listed[]): string[] {
    const counts = new Map<string, number>();
    for (const { id } of peers) counts.set(id, (counts.get(id) ?? 0) + 1);
    return peers.map(({ id, key, pack }) => (pack === ownId.value || counts.get(id) === 1 ? id : key));
  }

  /** By the path of each patched entry: its patches, in the order that they apply. */
  const patches = computed(() => {
    const found = new Map<string, Patching[]>();
    const all = inFolder('patches');
    for (const { path, pack, data } of [
      ...all.filter(({ pack }) => pack !== ownId.value),
      ...all.filter(({ pack }) => pack === ownId.value),
    ]) {
      const target = resolve(String(data.kind), String(data.target), pack);
      if (target) found.set(target.path, [...(found.get(target.path) ?? []), { path, patch: data }]);
    }
    return found;
  });

  /** An entry's data after its patches, as far as the one at `before`. */
  function dataAfterPatches({ path, data }: Listed, before?: string): JsonObject {
    const all = patches.value.get(path) ?? [];
    const end = all.findIndex((patching) => patching.path === before);
    return all
      .slice(0, end < 0 ? undefined : end)
      .reduce((result, { patch }) => withPatch(result, patch), data);
  }

  /** The last of this pack's patches of an entry. */
  function overrideOf({ path }: Listed): Patching | undefined {
    return patches.value.get(path)?.findLast((patching) => !splitPath(patching.path).pack);
  }

  /** The entry that a file defines or patches. */
  function entryAt(path: string): Listed | undefined {
    const bytes = workspace.bytesAt(path);
    const { pack = ownId.value, file } = splitPath(path);
    const role = roleOf(file);
    if (bytes && kinds.value.includes(role)) return listed(pack, role, path, bytes);
    const { kind, target } = dataOf(role === 'patches' ? bytes : undefined);
    return typeof kind === 'string' && typeof target === 'string' ? resolve(kind, target, pack) : undefined;
  }

  /** The path of the script that a file of the same pack names. */
  function scriptPath(from: string, written: unknown): string | undefined {
    if (typeof written !== 'string') return undefined;
    const { pack } = splitPath(from);
    const wanted = pathKey(tidyPath(written));
    const paths = pack === undefined ? ownPaths.value : foreign.value.find(({ id }) => id === pack)?.paths;
    const file = paths?.get('scripts')?.find((path) => pathKey(path) === wanted);
    return file === undefined || pack === undefined ? file : foreignPath(pack, file);
  }

  /** The entries, and the patches, that name a script. */
  function usersOf(script: string): Listed[] {
    const name = pathKey(script.slice(script.lastIndexOf('/') + 1));
    return [...kinds.value, 'patches'].flatMap(inFolder).filter(({ path, data }) => {
      const written = data.script ?? (data.merge as JsonObject | null | undefined)?.script;
      return (
        typeof written === 'string' && pathKey(written).endsWith(name) && scriptPath(path, written) === script
      );
    });
  }

  const scripts = computed(() => ownPaths.value.get('scripts') ?? []);
  return {
    ownId,
    kinds,
    scripts,
    entries,
    resolve,
    referencesTo,
    dataAfterPatches,
    overrideOf,
    entryAt,
    scriptPath,
    usersOf,
  };
});
