import { patched } from '../../runtime/packs/patch.ts';
import { isObject, own, valueAt, type Json, type JsonObject } from '../../schemas/json.ts';
import { isEqual } from '../json/values.ts';

const ignore = (): void => {};

/** The loader reports what is wrong with a patch. Here, as much of it applies as can. */
export function withPatch(data: JsonObject, { merge, append }: JsonObject): JsonObject {
  const parts = { merge: isObject(merge) ? merge : undefined, append: isObject(append) ? append : undefined };
  return patched(data, parts, ignore, ignore);
}

function differences(
  base: JsonObject,
  wanted: JsonObject,
  kept: Json | undefined,
): { merge: JsonObject; append: JsonObject } {
  const [merge, append] = [new Map<string, Json>(), new Map<string, Json>()];
  for (const key of Object.keys(base)) if (!Object.hasOwn(wanted, key)) merge.set(key, null);
  for (const [key, value] of Object.entries(wanted)) {
    const old = own(base, key);
    const written = valueAt(kept, [key]);
    if (isEqual(old, value) && (written === undefined || Array.isArray(value))) continue;
    if (isObject(old) && isObject(value)) {
      const inner = differences(old, value, written);
      if (Object.keys(inner.merge).length > 0) merge.set(key, inner.merge);
      if (Object.keys(inner.append).length > 0) append.set(key, inner.append);
    } else if (Array.isArray(value) && value.length > 0 && (old === undefined || isPrefix(old, value))) {
      append.set(key, value.slice(Array.isArray(old) ? old.length : 0));
    } else merge.set(key, value);
  }
  return { merge: Object.fromEntries(merge), append: Object.fromEntries(append) };
}

function isPrefix(old: Json, list: Json[]): boolean {
  return Array.isArray(old) && isEqual(old, list.slice(0, old.length));
}

/**
 * The smallest patch that makes `wanted` of `base`. Lists are appended to where they can be, so that mods stack.
 * With `keepsKeys`, a value that the patch sets stays in it though it has become the same as the base's.
 */
export function smallestPatch(
  patch: JsonObject,
  base: JsonObject,
  wanted: JsonObject,
  keepsKeys = false,
): JsonObject {
  const { merge: before, append: _append, ...rest } = patch;
  const { merge, append } = differences(base, wanted, keepsKeys ? before : undefined);
  const hasAppend = Object.keys(append).length > 0;
  return {
    ...rest,
    ...((!hasAppend || Object.keys(merge).length > 0) && { merge }),
    ...(hasAppend && { append }),
  };
}
