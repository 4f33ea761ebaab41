import fileTypes from '../../schemas/compiled/pack.js';
import type { Manifest } from '../../schemas/generated/pack.ts';
import type { FileType } from '../../schemas/schema.ts';
import { checkFile, type CheckedFile } from './checked-file.ts';
import type { Document } from './document.ts';
import type { GameFormat } from './game-format.ts';
import { layoutOf } from './layout.ts';
import { findManifest, readManifest } from './manifest.ts';
import { nearMatch, placeAt, quote, type Finding, type ProblemCode } from './problems.ts';
import type { SettingReport } from './settings.ts';
import { MANIFEST, isLitter, pathKey, type PackSource } from './source.ts';
import type { PackFile } from './text-file.ts';

/** A pack whose files have each been parsed and validated by themselves. */
export interface Pack<Format extends GameFormat = GameFormat> {
  manifest: Manifest;
  manifestDocument: Document;
  choices: Pick<PackSource, 'settings' | 'language'>;
  /** Filled in as it is built. */
  settings: SettingReport[];
  /** Likewise: the addresses of the entries whose data a setting or a translation was checked against. */
  consulted: Set<string>;
  format: Format;
  /** By `pathKey`: the scripts, and the other files that entries can name. */
  files: ReadonlyMap<string, PackFile>;
  entries: { kind: string; file: CheckedFile }[];
  patches: CheckedFile[];
  locales: CheckedFile[];
  tests: CheckedFile[];
  scripts: PackFile[];
  /** Kinds with a file whose id could not be read. A reference that may mean it is not a second problem. */
  incompleteKinds: Set<string>;
  /** The ids of the loaded packs that its references can reach, besides itself. */
  dependencies: string[];
  findings: Finding[];
}

/** Adds what it finds to `findings`. Returns no pack if it cannot tell which pack this is. */
export function readPack<Format extends GameFormat>(
  source: PackSource,
  formats: readonly Format[],
  findings: Finding[],
): Pack<Format> | undefined {
  const report = (code: ProblemCode, file: string, message: string): undefined =>
    void findings.push({ ...placeAt(file), code, message });
  if (source.refusal) return report(source.refusal.code, MANIFEST, source.refusal.message);

  const manifestFile = findManifest(source.files);
  if (!manifestFile) {
    const keys = [...source.files.keys()].filter((path) => !isLitter(path)).map(pathKey);
    return report('no-manifest', MANIFEST, missingManifest(keys.sort()));
  }
  const { manifest, document, game } = readManifest(
    manifestFile,
    formats.map(({ id }) => id),
    findings,
  );
  const format = formats.find(({ id }) => id === game);
  if (!format) return undefined;

  const layout = layoutOf(source.files, manifestFile.bytes, format.kinds);
  const files = new Map<string, PackFile>();
  const contents: Pick<Pack, 'entries' | 'patches' | 'locales' | 'tests' | 'scripts'> = {
    entries: [],
    patches: [],
    locales: [],
    tests: [],
    scripts: [],
  };
  for (const finding of layout.findings) findings.push(finding);
  for (const { path, key, role } of layout.files) {
    const file = { path, bytes: source.files.get(path)! };
    if (role === 'scripts') contents.scripts.push(file);
    if (role === 'scripts' || role === undefined) {
      files.set(key, file);
      continue;
    }
    const checked = checkFile(file, typeOfRole(format, role), source.proven);
    if (role === 'patches' || role === 'locales' || role === 'tests') contents[role].push(checked);
    else contents.entries.push({ kind: role, file: checked });
    for (const finding of checked.findings) findings.push(finding);
  }
  const incompleteKinds = new Set(layout.incompleteKinds);
  return (
    manifest && {
      ...contents,
      manifest,
      manifestDocument: document,
      choices: { settings: source.settings, language: source.language },
      settings: [],
      consulted: new Set(),
      format,
      files,
      incompleteKinds,
      dependencies: [],
      findings,
    }
  );
}

/** The type of the JSON files in one of the folders that a game reads. */
export function typeOfRole({ kinds, tests }: Pick<GameFormat, 'kinds' | 'tests'>, folder: string): FileType {
  return (
    kinds[folder] ?? (folder === 'tests' ? tests : folder === 'locales' ? fileTypes.locale : fileTypes.patch)
  );
}

function missingManifest(paths: string[]): string {
  const zip = paths.find((path) => path.endsWith('.zip'));
  if (zip)
    return `There is no pack.json, but there is another zip inside. Take ${quote(zip)} out and load that.`;
  const near = nearMatch(MANIFEST, paths) ?? paths.find((path) => path.includes(MANIFEST));
  return `There is no pack.json, so this is not a pack.${near ? ` Rename ${quote(near)}?` : ''}`;
}
