import { isObject, type Json, type JsonObject } from '../../schemas/json.ts';
import { manifestField } from '../packs/manifest.ts';
import { MANIFEST, textSource, type PackSource } from '../packs/source.ts';
import type { Version } from './job.ts';

function pathsToNumbers(value: Json | undefined, path: string[]): string[][] {
  if (!isObject(value)) return typeof value === 'number' ? [path] : [];
  return Object.entries(value).flatMap(([key, part]) => pathsToNumbers(part, [...path, key]));
}

/** The numbers of an entry that a patch can set, with the path to each. A param goes by its own name, and comes first. */
export function numbersOf({ params, ...fields }: JsonObject): Map<string, string[]> {
  const numbers = new Map<string, string[]>();
  for (const path of pathsToNumbers(params, [])) numbers.set(path.join('.'), ['params', ...path]);
  for (const path of pathsToNumbers(fields, [])) numbers.getOrInsert(path.join('.'), path);
  return numbers;
}

/** One version for each value of an entry's number. The value is set by a patch, as a modder would set it. */
export function sweepVersions(
  game: string,
  sources: readonly PackSource[],
  { kind, key, param, path }: { kind: string; key: string; param: string; path: readonly string[] },
  values: readonly number[],
): Version[] {
  const manifest = {
    format: 1,
    id: 'balance-sweep',
    name: 'Sweep',
    version: '1.0.0',
    game,
    dependencies: Object.fromEntries(
      sources.flatMap((source) => {
        const id = manifestField(source, 'id') ?? game;
        return id === game ? [] : [[id, manifestField(source, 'version')]];
      }),
    ),
  };
  return values.map((value) => {
    const patch = {
      kind,
      target: key,
      merge: path.reduceRight<Json>((inner, step) => ({ [step]: inner }), value),
    };
    const texts = { [MANIFEST]: JSON.stringify(manifest), 'patches/sweep.json': JSON.stringify(patch) };
    return { label: `${param} = ${value}`, sources: [...sources, textSource('the sweep', texts)] };
  });
}

/** The packs as they are, after the same with `others` standing in for those that have their ids. */
export function comparedVersions(sources: readonly PackSource[], others: readonly PackSource[]): Version[] {
  const idOf = (source: PackSource): string | undefined => manifestField(source, 'id');
  const swapped = sources.map((source) => others.find((other) => idOf(other) === idOf(source)) ?? source);
  const before = others.length > 0 ? [...new Set([...swapped, ...others])] : [];
  return [
    { label: 'before', sources: before },
    { label: 'after', sources },
  ];
}
