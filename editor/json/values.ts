import { isObject, type Json, type JsonPath } from '../../schemas/json.ts';

/** The order of keys does not count. */
export function isEqual(a: Json | undefined, b: Json | undefined): boolean {
  if (Array.isArray(a))
    return Array.isArray(b) && a.length === b.length && a.every((item, at) => isEqual(item, b[at]));
  if (!isObject(a) || !isObject(b)) return a === b;
  const keys = Object.keys(a);
  return (
    keys.length === Object.keys(b).length &&
    keys.every((key) => Object.hasOwn(b, key) && isEqual(a[key], b[key]))
  );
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

export function moved<Item>(list: readonly Item[], from: number, to: number): Item[] {
  return list.toSpliced(from, 1).toSpliced(to, 0, ...list.slice(from, from + 1));
}
