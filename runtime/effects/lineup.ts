import { Misuse } from '../sandbox/script.ts';
import { EFFECT_LIMITS } from './limits.ts';
import { withoutUid, type EffectState, type Instance } from './state.ts';

const NOBODY: readonly number[] = [];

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

/** Puts an entry in play at a place in the lineup, and returns its uid. */
export function addHeld(
  state: EffectState,
  place: number,
  kind: string,
  entry: string,
  asleep: boolean,
): number {
  const instance = newInstance(state, kind, entry, null, false, asleep);
  state.instances = state.instances.toSpliced(place, 0, instance);
  return instance.uid;
}

/** Puts an entry in play under another, to act right after it. Cycles and deep chains are cut. */
export function addChild(
  state: EffectState,
  parent: number,
  kind: string,
  entry: string,
  isCopy: boolean,
): void {
  const { instances } = state;
  const chain = ancestry(instances, parent);
  const isSame = (other: Instance): boolean => other.kind === kind && other.entry === entry;
  if (chain.length === 0 || chain.length > EFFECT_LIMITS.depth || chain.some(isSame)) return;
  if (instances.some((other) => other.parent === parent && other.isCopy === isCopy && isSame(other))) return;
  if (instances.length >= EFFECT_LIMITS.items)
    throw new Misuse(`More than ${EFFECT_LIMITS.items} items would be in play.`);

  const family = familyOf(instances, parent);
  const last = instances.findLastIndex(({ uid }) => family.has(uid));
  state.instances = instances.toSpliced(last + 1, 0, newInstance(state, kind, entry, parent, isCopy));
}

/** Takes an item out of play, with all that it brought in, and undoes their switching off. */
export function remove(state: EffectState, uid: number): void {
  const { instances, memory } = state;
  let place = -1;
  let isAlone = true;
  for (let at = 0; at < instances.length; at++) {
    const other = instances[at]!;
    if (other.uid === uid) place = at;
    if (other.parent === uid || other.offBy.length > 0) isAlone = false;
  }
  if (place < 0) return;
  if (!isAlone) return removeFamily(state, uid);
  state.instances = instances.toSpliced(place, 1);
  state.memory = withoutUid(memory, uid);
}

function removeFamily(state: EffectState, uid: number): void {
  const gone = familyOf(state.instances, uid);
  const left = state.instances.filter((instance) => !gone.has(instance.uid));
  state.instances = left.map((instance) =>
    instance.offBy.length === 0
      ? instance
      : { ...instance, offBy: instance.offBy.filter((by) => !gone.has(by)) },
  );
  state.memory = state.memory.filter((owner) => !gone.has(owner.uid));
}

/** Moves a held item, with all that it brought in, to the place of another. */
export function move(state: EffectState, uid: number, other: number): void {
  const { instances } = state;
  const [moving, passed] = [familyOf(instances, uid), familyOf(instances, other)];
  const rest = instances.filter((instance) => !moving.has(instance.uid));
  const isRightward =
    instances.findIndex((at) => at.uid === uid) < instances.findIndex((at) => at.uid === other);
  const place = isRightward
    ? rest.findLastIndex((at) => passed.has(at.uid)) + 1
    : rest.findIndex((at) => at.uid === other);
  state.instances = rest.toSpliced(place, 0, ...instances.filter((instance) => moving.has(instance.uid)));
}

/** Changes some items. The lineup keeps its identity if `change` returns each of them as it was. */
export function update(
  state: EffectState,
  uids: readonly number[],
  change: (instance: Instance) => Instance,
): void {
  const updated = state.instances.map((instance) =>
    uids.includes(instance.uid) ? change(instance) : instance,
  );
  if (updated.some((instance, index) => instance !== state.instances[index])) state.instances = updated;
}

function ancestry(instances: readonly Instance[], uid: number | null): Instance[] {
  const instance = instances.find((other) => other.uid === uid);
  return instance ? [instance, ...ancestry(instances, instance.parent)] : [];
}

/** Children follow their parents, so one pass finds them all. */
function familyOf(instances: readonly Instance[], uid: number): Set<number> {
  const family = new Set([uid]);
  for (const instance of instances)
    if (instance.parent !== null && family.has(instance.parent)) family.add(instance.uid);
  return family;
}
