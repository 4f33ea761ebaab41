import type { JsonObject } from '../../schemas/json.ts';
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

/**
 * The effect engine's part of a game's state. Lists and records in it are replaced and never changed, so a
 * shallow copy is a full snapshot, and an unchanged lineup is known by identity.
 */
export interface EffectState {
  seed: Seed;
  /** How many random numbers entries have drawn. */
  draws: number;
  nextUid: number;
  /** In the order that they act. */
  instances: readonly Instance[];
  /** By uid: the state of each item that has changed it. */
  memory: Readonly<Record<number, JsonObject>>;
  /** Waiting for the player, oldest first. */
  questions: readonly Question[];
  /** The addresses of entries that are off for the run because they faulted. */
  broken: readonly string[];
}

export function newEffectState(seed: string, broken: readonly string[]): EffectState {
  return { seed: hashSeed(seed), draws: 0, nextUid: 1, instances: [], memory: {}, questions: [], broken };
}

/** Up to here, counting through the uids is far quicker than a spread of a record with numbers for keys. */
const FEW_UIDS = 512;

/** A copy of a record by uid, with one value set, or without it. */
export function withUid<Value>(
  record: Readonly<Record<number, Value>>,
  uid: number,
  value: Value | undefined,
  nextUid: number,
): Record<number, Value> {
  const copy: Record<number, Value> = {};
  const owners = nextUid > FEW_UIDS ? Object.keys(record).map(Number) : undefined;
  for (let at = 0; at < (owners?.length ?? nextUid); at++) {
    const owner = owners?.[at] ?? at;
    const kept = record[owner];
    if (kept !== undefined && owner !== uid) copy[owner] = kept;
  }
  if (value !== undefined) copy[uid] = value;
  return copy;
}
