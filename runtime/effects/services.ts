// The facts and operations that every game has. schemas/vocabulary.json declares them.
import type { Facts, Item, Operations } from '../../schemas/generated/pack.ts';
import { own, type Json } from '../../schemas/json.ts';
import { addressOf } from '../packs/entry.ts';
import { quote } from '../packs/problems.ts';
import { describeValue } from '../packs/validate.ts';
import { Misuse } from '../sandbox/script.ts';
import type { FactReaders, OperationHandlers } from './dialect.ts';
import { EFFECT_LIMITS } from './limits.ts';
import { addChild, remove, update } from './lineup.ts';
import { numberText, roundDown, saturate } from './numbers.ts';
import { steady, type Host } from './program.ts';
import { checkChoiceCount, pose, type Option } from './questions.ts';
import { withUid } from './state.ts';
import { describeType, typeOfJson } from './value-types.ts';

export const engineFacts: FactReaders<Host, Facts> = {
  self: steady(({ effects }) => effects.roster.actor(effects.actor.item.uid)?.item ?? effects.actor.item),
  items: steady(({ effects }) => effects.roster.items),
  'op.name': ({ effects }) => effects.adjustment.name,
  'op.value': ({ effects }) => effects.adjustment.value,
  'op.source': ({ effects }) => effects.adjustment.source,
  'answer.type': ({ effects }) => effects.answered.type,
  'answer.value': ({ effects }) => effects.answered.values[0] ?? -1,
  'answer.values': ({ effects }) => effects.answered.values,
  'answer.item': ({ effects }) => effects.roster.actors.get(effects.answered.uid ?? 0)?.item ?? null,
};

export const engineOperations: OperationHandlers<Host, Operations> = {
  setState({ effects }, key, value) {
    const before = effects.memory;
    const old = own(before, key);
    if (old === value) return;
    // A number or a truth that replaces another passes every check that the other did.
    const mayGrow = typeof value !== typeof old || typeof value === 'object' || typeof value === 'string';
    if (mayGrow) checkStateValue(key, value, own(effects.actor.program.state, key));
    const memory = Object.assign({}, before);
    memory[key] = value === 0 ? 0 : value;
    if (mayGrow && JSON.stringify(memory).length > EFFECT_LIMITS.stateLength) {
      throw new Misuse(`Its state would be more than ${EFFECT_LIMITS.stateLength} characters of JSON.`);
    }
    effects.state.memory = withUid(effects.state.memory, effects.actor.item.uid, memory);
  },

  include({ effects }, entry) {
    const { uid, kind } = effects.actor.item;
    if (!effects.cast.entries.has(addressOf(kind, entry)))
      throw new Misuse(`There is no ${quote(entry)} in ${kind}.`);
    addChild(effects, uid, kind, entry, false);
  },

  copy({ effects }, item) {
    const { state } = effects;
    const { uid, copier } = effects.actor.item;
    if (!copier) update(effects, [uid], (self) => (self.hasCopied ? self : { ...self, hasCopied: true }));
    const before = state.instances;
    const old = before.find(({ parent, isCopy }) => parent === uid && isCopy);
    if (old && old.kind === item?.kind && old.entry === item.entry) return false;
    if (old) remove(effects, old.uid);
    if (item) addChild(effects, uid, item.kind, item.entry, true);
    return state.instances !== before;
  },

  switchOff({ effects }, items) {
    const { uid } = effects.actor.item;
    if (!effects.roster.actor(uid)) return false;
    update(effects, uidsOf(items), (other) =>
      other.offBy.includes(uid) ? other : { ...other, offBy: [...other.offBy, uid] },
    );
  },

  switchOn({ effects }, items) {
    const { uid } = effects.actor.item;
    update(effects, uidsOf(items), (other) =>
      other.offBy.includes(uid) ? { ...other, offBy: other.offBy.filter((by) => by !== uid) } : other,
    );
  },

  destroy({ effects }, item) {
    if (!item) return false;
    effects.remove(item.uid);
  },

  askAmount({ effects }, prompt, lowest, highest) {
    const min = 0 - roundDown(-lowest);
    const length = roundDown(highest) - min + 1;
    checkChoiceCount(length);
    const amounts: Option[] = [];
    for (let at = 0; at < length; at++) amounts.push({ value: min + at, label: numberText(min + at) });
    return pose(effects, 'amount', prompt, amounts);
  },

  askChoice({ effects }, prompt, choices) {
    const options = choices.map((label, value) => ({ value, label }));
    return pose(effects, 'choice', prompt, options);
  },

  askItem({ effects }, prompt, items) {
    const options = items.map(({ name, uid }, value) => ({ value, label: name, uid }));
    return pose(effects, 'item', prompt, options);
  },

  shift({ effects: { adjustment } }, value) {
    adjustment.shift = saturate(adjustment.shift + value);
  },

  scale({ effects: { adjustment } }, value) {
    adjustment.scale = saturate(adjustment.scale * value);
  },

  repeat({ effects: { adjustment } }, value) {
    adjustment.repeats += roundDown(value);
    if (adjustment.repeats > EFFECT_LIMITS.repeats) {
      throw new Misuse(`An operation is repeated at most ${EFFECT_LIMITS.repeats} times.`);
    }
  },
};

function uidsOf(items: Item[]): number[] {
  return items.map(({ uid }) => uid);
}

/** Rules are type-checked against the starting state, so a script may not change a key's type under them. */
function checkStateValue(key: string, value: Json, starting: Json | undefined): void {
  if (key === '__proto__') throw new Misuse('A key of state cannot be called "__proto__".');
  if (starting === undefined || typeOfJson(starting) === 'json') return;
  if (Array.isArray(starting) ? Array.isArray(value) : typeof value === typeof starting) return;
  throw new Misuse(
    `state.${key} starts as ${describeType(typeOfJson(starting))}, and cannot become ${describeValue(value)}.`,
  );
}
