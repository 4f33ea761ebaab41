// What each path of a pack is for.
import type { GameFormat } from './game-format.ts';
import { nearMatch, placeAt, quote, suggestion, type Finding, type ProblemCode } from './problems.ts';
import { MANIFEST, isLitter, isScript, isShipped, pathKey, type PackFiles } from './source.ts';

export interface Layout {
  /** Without litter, and in order of `key`, which is the `pathKey`. `role` is a folder, or `scripts`. */
  files: { path: string; key: string; role: string | undefined }[];
  /** Kinds that may have been meant by a folder that does not exist. */
  incompleteKinds: string[];
  findings: Finding[];
}

const NOTES = /(^|\/)(readme|licen[cs]e|copying|changelog|credits|notice)[^/]*(?<!\.(json|js|ts))$|\.md$/;

/** By the bytes of the manifest. An edit within any other file leaves the layout as it was. */
const cache = new WeakMap<Uint8Array, { paths: string[]; kinds: GameFormat['kinds']; layout: Layout }>();

export function layoutOf(files: PackFiles, manifest: Uint8Array, kinds: GameFormat['kinds']): Layout {
  const known = cache.get(manifest);
  if (
    known?.kinds === kinds &&
    known.paths.length === files.size &&
    known.paths.every((path) => files.has(path))
  )
    return known.layout;
  const paths = [...files.keys()].sort();
  const layout = layOut(paths, kinds);
  cache.set(manifest, { paths, kinds, layout });
  return layout;
}

function layOut(paths: readonly string[], kinds: GameFormat['kinds']): Layout {
  const layout: Layout = { files: [], incompleteKinds: [], findings: [] };
  const report = (code: ProblemCode, file: string, message: string): undefined =>
    void layout.findings.push({ ...placeAt(file), code, message });
  const folders = [...Object.keys(kinds), 'patches', 'locales', 'tests'];

  function roleOf(key: string, path: string): string | undefined {
    const folder = key.slice(0, Math.max(0, key.indexOf('/')));
    if (key === MANIFEST || folder === 'assets' || NOTES.test(key) || !isShipped(key)) return undefined;
    if (isScript(key)) return 'scripts';
    if (!key.endsWith('.json')) {
      const hint = folders.includes(folder)
        ? `Only .json files in ${folder}/ are read.`
        : 'Other files belong in assets/.';
      return report('unused-file', path, `Nothing reads this file. ${hint}`);
    }
    if (folders.includes(folder)) return folder;
    const meant = nearMatch(folder, folders);
    layout.incompleteKinds = [
      ...new Set([...layout.incompleteKinds, ...(meant ? [meant] : Object.keys(kinds))]),
    ];
    const cause = folder
      ? `The game reads no folder ${quote(folder)}.`
      : 'A JSON file belongs in the folder of its kind.';
    return report('unknown-folder', path, `${cause}${suggestion(folder, folders)}`);
  }

  const byKey = new Map<string, string>();
  for (const path of paths.filter((path) => !isLitter(path))) {
    const twin = byKey.get(pathKey(path));
    if (twin) report('duplicate-file', path, `This path differs from ${quote(twin)} only in letter case.`);
    else byKey.set(pathKey(path), path);
  }
  layout.files = [...byKey]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([key, path]) => ({ path, key, role: roleOf(key, path) }));
  return layout;
}
