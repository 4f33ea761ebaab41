export type Json = null | boolean | number | string | Json[] | JsonObject;

export interface JsonObject {
  [key: string]: Json;
}

export type JsonPath = readonly (string | number)[];

export function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Looks up a key that came from a pack, so never on the prototype. */
export function own<Value>(
  record: Readonly<Record<string, Value>> | undefined,
  key: string,
): Value | undefined {
  return record && Object.hasOwn(record, key) ? record[key] : undefined;
}

export function valueAt(value: Json | undefined, path: JsonPath): Json | undefined {
  return path.reduce((parent, step) => {
    if (Array.isArray(parent)) return parent[Number(step)];
    return isObject(parent) ? own(parent, String(step)) : undefined;
  }, value);
}

/** A copy with another value at a path. Undefined deletes, and missing parents are made. */
export function withValue(
  root: Json | undefined,
  [step, ...rest]: JsonPath,
  value: Json | undefined,
): Json | undefined {
  if (step === undefined) return value;
  if (typeof step === 'number') {
    const list = Array.isArray(root) ? root : [];
    const child = withValue(list[step], rest, value);
    return child === undefined ? list.toSpliced(step, 1) : list.toSpliced(step, 1, child);
  }
  const entries = new Map(Object.entries(isObject(root) ? root : {}));
  const child = withValue(entries.get(step), rest, value);
  if (child === undefined) entries.delete(step);
  else entries.set(step, child);
  return Object.fromEntries(entries);
}

export function startsWith(path: JsonPath, prefix: JsonPath): boolean {
  return prefix.every((step, index) => step === path[index]);
}

/** The other way round from `pathText`. */
export function readPath(text: string): JsonPath {
  return (text.match(/\[\d+\]|[^.[\]]+/g) ?? []).map((step) =>
    step.startsWith('[') ? Number(step.slice(1, -1)) : step,
  );
}

/** A path as an author would write it: `rules[0].if`. */
export function pathText(path: JsonPath): string {
  return path
    .map((step) => (typeof step === 'number' ? `[${step}]` : `.${step}`))
    .join('')
    .replace(/^\./, '');
}
