import fileTypes from '../../schemas/compiled/pack.js';
import type { Manifest } from '../../schemas/generated/pack.ts';
import { own } from '../../schemas/json.ts';
import { checkFile, type CheckedFile } from './checked-file.ts';
import type { Document } from './document.ts';
import type { GameFormat } from './game-format.ts';
import { readManifest } from './manifest.ts';
import { nearMatch, placeAt, quote, suggestion, type Finding, type ProblemCode } from './problems.ts';
import { MANIFEST, isLitter, isScript, isShipped, pathKey, type PackSource } from './source.ts';
import type { PackFile } from './text-file.ts';

/** A pack whose files have each been parsed and validated by themselves. */
export interface Pack<Format extends GameFormat = GameFormat> {
  manifest: Manifest;
  manifestDocument: Document;
  format: Format;
  /** By `pathKey`. */
  files: ReadonlyMap<string, PackFile>;
  entries: { kind: string; file: CheckedFile }[];
  patches: CheckedFile[];
  tests: CheckedFile[];
  scripts: PackFile[];
  /** Kinds with a file whose id could not be read. A reference that may mean it is not a second problem. */
  incompleteKinds: Set<string>;
  /** The ids of the loaded packs that its references can reach, besides itself. */
  dependencies: string[];
  findings: Finding[];
}

const NOTES = /(^|\/)(readme|licen[cs]e|copying|changelog|credits|notice)[^/]*(?<!\.(json|js|ts))$|\.md$/;

/** Adds what it finds to `findings`. Returns no pack if it cannot tell which pack this is. */
export function readPack<Format extends GameFormat>(
  source: PackSource,
  formats: readonly Format[],
  findings: Finding[],
): Pack<Format> | undefined {
  const report = (code: ProblemCode, file: string, message: string): undefined =>
    void findings.push({ ...placeAt(file), code, message });
  if (source.refusal) return report(source.refusal.code, MANIFEST, source.refusal.message);

  const files = new Map<string, PackFile>();
  for (const [path, bytes] of [...source.files].sort(([a], [b]) => (a < b ? -1 : 1))) {
    if (isLitter(path)) continue;
    const twin = files.get(pathKey(path));
    if (twin)
      report('duplicate-file', path, `This path differs from ${quote(twin.path)} only in letter case.`);
    else files.set(pathKey(path), { path, bytes });
  }

  const manifestFile = files.get(MANIFEST);
  if (!manifestFile) return report('no-manifest', MANIFEST, missingManifest([...files.keys()]));
  const { manifest, document, game } = readManifest(
    manifestFile,
    formats.map(({ id }) => id),
    findings,
  );
  const format = formats.find(({ id }) => id === game);
  if (!format) return undefined;

  const contents = sortFiles(files, format, report);
  for (const file of [...contents.entries.map(({ file }) => file), ...contents.patches, ...contents.tests]) {
    for (const finding of file.findings) findings.push(finding);
  }
  return (
    manifest && {
      ...contents,
      manifest,
      manifestDocument: document,
      format,
      files,
      dependencies: [],
      findings,
    }
  );
}

function missingManifest(paths: string[]): string {
  const zip = paths.find((path) => path.endsWith('.zip'));
  if (zip)
    return `There is no pack.json, but there is another zip inside. Take ${quote(zip)} out and load that.`;
  const near = nearMatch(MANIFEST, paths) ?? paths.find((path) => path.includes(MANIFEST));
  return `There is no pack.json, so this is not a pack.${near ? ` Rename ${quote(near)}?` : ''}`;
}

type Contents = Pick<Pack, 'entries' | 'patches' | 'tests' | 'scripts' | 'incompleteKinds'>;

/** Gives each file the role that its top folder names. */
function sortFiles(
  files: ReadonlyMap<string, PackFile>,
  { kinds, tests }: GameFormat,
  report: (code: ProblemCode, file: string, message: string) => void,
): Contents {
  const contents: Contents = { entries: [], patches: [], tests: [], scripts: [], incompleteKinds: new Set() };
  const folders = [...Object.keys(kinds), 'patches', 'tests'];

  for (const [key, file] of [...files].sort(([a], [b]) => (a < b ? -1 : 1))) {
    const folder = key.slice(0, Math.max(0, key.indexOf('/')));
    if (key === MANIFEST || folder === 'assets' || NOTES.test(key) || !isShipped(key)) continue;
    const kind = own(kinds, folder);

    if (isScript(key)) contents.scripts.push(file);
    else if (folder === 'locales') report('unused-file', file.path, 'This Pipwright shows no translations.');
    else if (!key.endsWith('.json')) {
      const hint = folders.includes(folder)
        ? `Only .json files in ${folder}/ are read.`
        : 'Other files belong in assets/.';
      report('unused-file', file.path, `Nothing reads this file. ${hint}`);
    } else if (kind) contents.entries.push({ kind: folder, file: checkFile(file, kind) });
    else if (folder === 'patches') contents.patches.push(checkFile(file, fileTypes.patch));
    else if (folder === 'tests') contents.tests.push(checkFile(file, tests));
    else {
      const meant = nearMatch(folder, folders);
      for (const kind of meant ? [meant] : Object.keys(kinds)) contents.incompleteKinds.add(kind);
      const cause = folder
        ? `The game reads no folder ${quote(folder)}.`
        : 'A JSON file belongs in the folder of its kind.';
      report('unknown-folder', file.path, `${cause}${suggestion(folder, folders)}`);
    }
  }
  return contents;
}
