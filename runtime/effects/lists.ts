// The lists in a state are replaced and never changed. These are the quickest ways to do that in V8.

/** A spread makes two copies, and `concat` is slower still. */
export function plus<Value>(list: readonly Value[], value: Value): Value[] {
  return list.toSpliced(list.length, 0, value);
}

/** `with` copies one element at a time. */
export function replaced<Value>(list: readonly Value[], at: number, value: Value): Value[] {
  const copy = list.slice();
  copy[at] = value;
  return copy;
}
