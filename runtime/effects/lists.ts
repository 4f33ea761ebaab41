// What the engine does with short lists on every move, in the ways that are quickest in V8.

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

/** Sorts in place, and keeps equals in order. `sort` takes longer to get ready than this takes for a handful. */
export function sortFew<Value>(list: Value[], compare: (a: Value, b: Value) => number): Value[] {
  for (let next = 1; next < list.length; next++) {
    const value = list[next]!;
    let at = next;
    for (; at > 0 && compare(list[at - 1]!, value) > 0; at--) list[at] = list[at - 1]!;
    list[at] = value;
  }
  return list;
}
