import { isObject, own, pathText, readPath, valueAt, withValue } from '../../schemas/json.ts';
import type { Json, JsonObject, JsonPath } from '../../schemas/json.ts';
import type { Schema } from '../../schemas/schema.ts';
import { manifestField } from '../packs/manifest.ts';
import { MANIFEST, textSource, type PackSource } from '../packs/source.ts';
import { BadRequest, type Version } from './job.ts';

/** A number of an entry. */
export interface Swept {
  kind: string;
  key: string;
  data: JsonObject;
  path: JsonPath;
}

function pathsToNumbers(value: Json | undefined, path: JsonPath): JsonPath[] {
  const parts = Array.isArray(value) ? [...value.entries()] : Object.entries(isObject(value) ? value : {});
  return typeof value === 'number'
    ? [path]
    : parts.flatMap(([step, part]) => pathsToNumbers(part, [...path, step]));
}

/** Where an entry has the number with this name, or could have it. A param goes by its own name, and comes first. */
export function pathToNumber(name: string, { params, ...fields }: JsonObject, schema: Schema): JsonPath {
  const written = new Map<string, JsonPath>();
  for (const path of pathsToNumbers(params, [])) written.set(pathText(path), ['params', ...path]);
  for (const path of pathsToNumbers(fields, [])) written.getOrInsert(pathText(path), path);
  const path = written.get(name) ?? readPath(name);
  const value = valueAt({ ...fields, params: params ?? {} }, path);
  // A field that is left at its default is not in the entry.
  const field = path.reduce<Schema | undefined>((above, step) => own(above?.properties, `${step}`), schema);
  if (typeof value === 'number' || (value === undefined && field)) return path;
  const names = [...written.keys()].join(', ') || 'none';
  throw new BadRequest(`${fields.id} has no number called ${name}. It has ${names}.`);
}

/** A merge patch replaces a list as a whole. */
function mergeOf({ data, path }: Swept, value: number): Json | undefined {
  const inList = path.findIndex((step) => typeof step === 'number');
  const outer = inList < 0 ? path : path.slice(0, inList);
  return withValue({}, outer, valueAt(withValue(data, path, value), outer));
}

/** One version for each value of an entry's number. The value is set by a patch, as a modder would set it. */
export function sweepVersions(
  game: string,
  sources: readonly PackSource[],
  swept: Swept,
  name: string,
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
    const patch = { kind: swept.kind, target: swept.key, merge: mergeOf(swept, value) };
    const texts = { [MANIFEST]: JSON.stringify(manifest), 'patches/sweep.json': JSON.stringify(patch) };
    return { label: `${name} = ${value}`, sources: [...sources, textSource('the sweep', texts)] };
  });
}

/** The packs as they are, after `others`. If those are all other versions of some of the packs, the rest stay. */
export function comparedVersions(sources: readonly PackSource[], others: readonly PackSource[]): Version[] {
  const idOf = (source: PackSource): string | undefined => manifestField(source, 'id');
  const swapped = sources.map((source) => others.find((other) => idOf(other) === idOf(source)) ?? source);
  const standIn = others.length > 0 && others.every((other) => swapped.includes(other));
  return [
    { label: 'before', sources: standIn ? swapped : others },
    { label: 'after', sources },
  ];
}
