import valid from 'semver/functions/valid.js';
import validRange from 'semver/ranges/valid.js';
import fileTypes from '../../schemas/compiled/pack.js';
import type { Manifest } from '../../schemas/generated/pack.ts';
import { isObject, own, valueAt, type Json } from '../../schemas/json.ts';
import { checkFile, reporter } from './checked-file.ts';
import type { Document } from './document.ts';
import { quote, suggestion, type Finding } from './problems.ts';
import { MANIFEST, pathKey, type PackFiles, type PackSource } from './source.ts';
import type { PackFile } from './text-file.ts';

const FORMAT: Manifest['format'] = 1;
export const RANGE_KEYS = ['dependencies', 'optionalDependencies', 'conflicts'] as const;

export interface ManifestFile {
  document: Document;
  /** Undefined if it is too broken to tell which pack this is and what it builds on. */
  manifest?: Manifest;
  /** Known more often than the whole manifest, so that the other files can still be checked. */
  game?: string;
}

export function readManifest(file: PackFile, games: readonly string[], findings: Finding[]): ManifestFile {
  const checked = checkFile(file, fileTypes.pack);
  const { document, faulty } = checked;
  const report = reporter(document, findings);

  const format = valueAt(document.value, ['format']);
  if (typeof format === 'number' && format > FORMAT) {
    report(
      'newer-format',
      ['format'],
      `The pack has format ${format}, and this Pipwright reads ${FORMAT}. Update Pipwright.`,
    );
    return { document };
  }
  findings.push(...checked.findings);
  if (!isObject(document.value)) return { document };

  const { game, version } = document.value;
  if (typeof version === 'string' && valid(version) === null) {
    report(
      'bad-value',
      ['version'],
      `version must have three numbers, such as 1.0.0, not ${quote(version)}.`,
    );
  }
  for (const key of RANGE_KEYS) {
    const ranges = own(document.value, key);
    for (const [id, range] of Object.entries(isObject(ranges) ? ranges : {})) {
      if (typeof range !== 'string' || validRange(range) !== null) continue;
      report('bad-value', [key, id], `${quote(range)} is not a version range, such as ^1.0.0 or *.`);
    }
  }
  if (typeof game !== 'string') return { document };
  if (!games.includes(game)) {
    report('unknown-game', ['game'], `There is no game ${quote(game)}.${suggestion(game, games)}`);
    return { document };
  }

  const vital: readonly unknown[] = [undefined, 'id', ...RANGE_KEYS];
  if (faulty.some(([key]) => vital.includes(key))) return { document, game };
  const id = String(document.value.id);
  const text = (value: unknown, otherwise: string): string => (typeof value === 'string' ? value : otherwise);
  const sound = Object.entries(document.value).filter(([key]) => !faulty.some(([bad]) => bad === key));
  const manifest = { ...Object.fromEntries(sound), format: FORMAT, id, game };
  return {
    document,
    game,
    manifest: { ...manifest, name: text(document.value.name, id), version: text(version, '') },
  };
}

export function findManifest(files: PackFiles): PackFile | undefined {
  const path = files.has(MANIFEST)
    ? MANIFEST
    : [...files.keys()].filter((path) => pathKey(path) === MANIFEST).sort()[0];
  const bytes = path === undefined ? undefined : files.get(path);
  return path === undefined || !bytes ? undefined : { path, bytes };
}

/** As much of the manifest as can be read. */
export function manifestOf(files: PackFiles): Json | undefined {
  const file = findManifest(files);
  return file && checkFile(file, fileTypes.pack).document.value;
}

/** A field of a source's manifest, as far as it can be read, without loading the pack. */
export function manifestField(
  { files }: Pick<PackSource, 'files'>,
  key: 'id' | 'name' | 'version' | 'game',
): string | undefined {
  const value = valueAt(manifestOf(files), [key]);
  return typeof value === 'string' && value !== '' ? value : undefined;
}

/** The ids of the packs that one builds on, optional or not. */
export function neededBy(files: PackFiles): string[] {
  return ['dependencies', 'optionalDependencies'].flatMap((key) => {
    const ranges = valueAt(manifestOf(files), [key]);
    return isObject(ranges) ? Object.keys(ranges) : [];
  });
}
