import type { JsonObject } from '../../schemas/json.ts';
import { plus, removed, replaced } from './lists.ts';
import type { Question } from './questions.ts';
import { hashSeed, type Seed } from './random.ts';

/** One entry in play. */
export interface Instance {
  readonly uid: number;
  readonly kind: string;
  /** `pack:id`. */
  readonly entry: string;
  /** The uid of the item that copied or included it. */
  readonly parent: number | null;
  readonly isCopy: boolean;
  readonly hasCopied: boolean;
  readonly asleep: boolean;
  /** The uids of the items that have switched it off. */
  readonly offBy: readonly number[];
}

/** A value for each of some items. Uids lie far apart, so a record of them would be slow to copy. */
export type ByUid<Value> = readonly { readonly uid: number; readonly value: Value }[];

/**
 * The effect engine's part of a game's state. Lists in it are replaced and never changed, so a
 * shallow copy is a full snapshot, and an unchanged lineup is known by identity.
 */
export interface EffectState {
  seed: Seed;
  /** How many random numbers entries have drawn. */
  draws: number;
  nextUid: number;
  /** In the order that they act. */
  instances: readonly Instance[];
  /** The state of each item that has changed it. */
  memory: ByUid<JsonObject>;
  /** Waiting for the player, oldest first. */
  questions: readonly Question[];
  /** The addresses of entries that are off for the run because they faulted. */
  broken: readonly string[];
}

export function newEffectState(seed: string, broken: readonly string[]): EffectState {
  return { seed: hashSeed(seed), draws: 0, nextUid: 1, instances: [], memory: [], questions: [], broken };
}

export function placeOf(list: readonly { readonly uid: number }[], uid: number | null): number {
  for (let at = 0; at < list.length; at++) if (list[at]!.uid === uid) return at;
  return -1;
}

export function valueAtUid<Value>(list: ByUid<Value>, uid: number): Value | undefined {
  const at = placeOf(list, uid);
  return at < 0 ? undefined : list[at]!.value;
}

export function withUid<Value>(list: ByUid<Value>, uid: number, value: Value): ByUid<Value> {
  const at = placeOf(list, uid);
  return at < 0 ? plus(list, { uid, value }) : replaced(list, at, { uid, value });
}

export function withoutUid<Value>(list: ByUid<Value>, uid: number): ByUid<Value> {
  const at = placeOf(list, uid);
  return at < 0 ? list : removed(list, at);
}

/** All that an item brought in stands right after it, and came later. Whatever follows that has an older parent, or none. */
export function familyEnd(instances: readonly Instance[], place: number): number {
  const { uid } = instances[place]!;
  let end = place + 1;
  while (end < instances.length && (instances[end]!.parent ?? 0) >= uid) end++;
  return end;
}
