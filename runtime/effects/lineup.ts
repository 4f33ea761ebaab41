import { Misuse } from '../sandbox/script.ts';
import { EFFECT_LIMITS } from './limits.ts';
import { inserted, removed } from './lists.ts';
import type { Roster } from './roster.ts';
import { familyEnd, placeOf, withoutUid, type EffectState, type Instance } from './state.ts';

/** A state, and the roster that is up to date with it. Each change here keeps it so. */
export interface Company {
  readonly state: EffectState;
  readonly roster: Roster;
}

const NOBODY: readonly number[] = [];

function adopt({ state, roster }: Company, instances: readonly Instance[]): void {
  state.instances = instances;
  roster.follow(state);
}

function newInstance(
  state: EffectState,
  kind: string,
  entry: string,
  parent: number | null,
  isCopy: boolean,
  asleep = false,
): Instance {
  return { uid: state.nextUid++, kind, entry, parent, isCopy, hasCopied: false, asleep, offBy: NOBODY };
}

/** Puts an entry in play after the others of its kind, and returns its uid. */
export function addHeld(company: Company, kind: string, entry: string, asleep: boolean): number {
  const { state, roster } = company;
  const instance = newInstance(state, kind, entry, null, false, asleep);
  adopt(company, inserted(state.instances, roster.placeFor(kind), instance));
  return instance.uid;
}

/** As `addHeld` for each, in one change of the lineup. */
export function addAllHeld(company: Company, kind: string, entries: readonly string[]): void {
  const { state, roster } = company;
  const added = entries.map((entry) => newInstance(state, kind, entry, null, false));
  if (added.length > 0) adopt(company, state.instances.toSpliced(roster.placeFor(kind), 0, ...added));
}

/** Puts an entry in play under another, to act right after it. Cycles and deep chains are cut. */
export function addChild(
  company: Company,
  parent: number,
  kind: string,
  entry: string,
  isCopy: boolean,
): void {
  const { state } = company;
  const { instances } = state;
  const place = placeOf(instances, parent);
  if (place < 0) return;
  for (let at = place, depth = 1; at >= 0; at = placeOf(instances, instances[at]!.parent), depth++)
    if (depth > EFFECT_LIMITS.depth || isOf(instances[at]!, kind, entry)) return;
  const end = familyEnd(instances, place);
  for (let at = place + 1; at < end; at++) {
    const other = instances[at]!;
    if (other.parent === parent && other.isCopy === isCopy && isOf(other, kind, entry)) return;
  }
  if (instances.length >= EFFECT_LIMITS.items)
    throw new Misuse(`More than ${EFFECT_LIMITS.items} items would be in play.`);
  adopt(company, inserted(instances, end, newInstance(state, kind, entry, parent, isCopy)));
}

/** Takes an item out of play, with all that it brought in, and undoes their switching off. */
export function remove(company: Company, uid: number): void {
  const { state } = company;
  const { instances } = state;
  const place = placeOf(instances, uid);
  if (place < 0) return;
  const end = familyEnd(instances, place);
  const left = removed(instances, place, end - place);
  for (let at = place; at < end; at++) state.memory = withoutUid(state.memory, instances[at]!.uid);
  for (let at = 0; at < left.length; at++) {
    const other = left[at]!;
    if (other.offBy.length === 0) continue;
    const offBy = other.offBy.filter((by) => placeOf(left, by) >= 0);
    if (offBy.length < other.offBy.length) left[at] = { ...other, offBy };
  }
  adopt(company, left);
}

/** Moves a held item, with all that it brought in, to the place of another. */
export function move(company: Company, uid: number, other: number): void {
  const { instances } = company.state;
  const [from, to] = [placeOf(instances, uid), placeOf(instances, other)];
  const family = instances.slice(from, familyEnd(instances, from));
  const place = from < to ? familyEnd(instances, to) - family.length : to;
  adopt(company, instances.toSpliced(from, family.length).toSpliced(place, 0, ...family));
}

/** Changes some items. The lineup keeps its identity if `change` returns each of them as it was. */
export function update(
  company: Company,
  uids: readonly number[],
  change: (instance: Instance) => Instance,
): void {
  const { instances } = company.state;
  const updated = instances.map((instance) => (uids.includes(instance.uid) ? change(instance) : instance));
  if (updated.some((instance, index) => instance !== instances[index])) adopt(company, updated);
}

function isOf(instance: Instance, kind: string, entry: string): boolean {
  return instance.entry === entry && instance.kind === kind;
}
