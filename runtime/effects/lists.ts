// What the engine does with short lists on every move, in the ways that are quickest in V8.

/** `toSpliced`, a spread and `concat` all take longer to get ready than this takes for a handful. */
export function inserted<Value>(list: readonly Value[], place: number, value: Value): Value[] {
  const longer = Array<Value>(list.length + 1);
  for (let at = 0; at < place; at++) longer[at] = list[at]!;
  longer[place] = value;
  for (let at = place; at < list.length; at++) longer[at + 1] = list[at]!;
  return longer;
}

export function plus<Value>(list: readonly Value[], value: Value): Value[] {
  return inserted(list, list.length, value);
}

export function removed<Value>(list: readonly Value[], place: number, count = 1): Value[] {
  const shorter = Array<Value>(list.length - count);
  for (let at = 0; at < place; at++) shorter[at] = list[at]!;
  for (let at = place; at < shorter.length; at++) shorter[at] = list[at + count]!;
  return shorter;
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
