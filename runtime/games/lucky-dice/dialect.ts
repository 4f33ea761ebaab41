// The code behind schemas/lucky-dice/vocabulary.json.
import type { Facts, Item, Operations } from '../../../schemas/generated/lucky-dice.ts';
import vocabulary from '../../../schemas/lucky-dice/vocabulary.json';
import { defineDialect, type FactReaders, type OperationHandlers } from '../../effects/dialect.ts';
import { addWhole, roundDown, saturate } from '../../effects/numbers.ts';
import { KINDS } from './content.ts';
import { isHidden } from './keep.ts';
import type { Play } from './play.ts';
import { heldDice } from './shop.ts';

const facts: FactReaders<Play, Facts> = {
  'roll.faces': ({ state }) => state.roll,
  'keep.faces': ({ state }) => state.keep.faces,
  'keep.combinations': ({ state }) => state.keep.combinations,
  'keep.tablePoints': ({ state }) => state.keep.tablePoints,
  'keep.leftOut': ({ state }) => state.keep.leftOut,
  'keep.score': ({ state }) => state.keepScore,
  'turn.points': ({ state }) => state.turn.points,
  'turn.rolls': ({ state }) => state.turn.rolls,
  'turn.keeps': ({ state }) => state.turn.keeps,
  'turn.thrown': ({ state }) => state.turn.thrown,
  'turn.kept': ({ state }) => state.turn.kept,
  'turn.hand': ({ state }) => state.turn.hand,
  'turn.hidden': isHidden,
  'blind.score': ({ state }) => state.blind.score,
  'blind.target': ({ state }) => state.blind.target,
  'blind.overPercent': ({ state: { blind } }) => ((blind.score - blind.target) * 100) / blind.target,
  'blind.turnsLeft': ({ state }) => state.blind.turnsLeft,
  'blind.farkles': ({ state }) => state.blind.farkles,
  'blind.hotDice': ({ state }) => state.blind.hotDice,
  'blind.boss': ({ state }) => state.blind.boss,
  'run.money': ({ state }) => state.run.money,
  'run.ante': ({ state }) => state.run.ante,
  'run.slots': ({ state }) => state.run.slots,
  'run.bestScore': ({ state }) => state.run.bestScore,
  'run.dice': (play) => heldDice(play).map(({ entry }) => entry),
  'run.held': (play) => heldDice(play) as Item[],
  'run.phase': ({ state }) => state.phase,
  'sale.price': ({ sale }) => sale.price,
  'sale.die': ({ sale }) => sale.die,
  'shop.offers': ({ state }) => state.shop.offers.map(({ die }) => die),
};

const operations: OperationHandlers<Play, Operations> = {
  addPoints({ tally }, value) {
    tally.points = saturate(tally.points + value);
    return value !== 0;
  },
  addMult({ tally }, value) {
    tally.mult = saturate(tally.mult + value);
    return value !== 0;
  },
  multiply({ tally }, value) {
    tally.factor = saturate(tally.factor * value);
    return value !== 1;
  },
  addMoney({ state: { run } }, value) {
    run.money = addWhole(run.money, value, 0);
  },
  pay({ state: { blind } }, value, label) {
    const amount = roundDown(value);
    if (amount === 0) return false;
    blind.payout = [...blind.payout, { label, amount }];
  },
  addScore({ state: { blind } }, value) {
    blind.score = addWhole(blind.score, value, 0);
  },
  addTarget({ state: { blind } }, value) {
    blind.target = addWhole(blind.target, value, 1);
  },
  addTurns({ state: { blind } }, value) {
    blind.turnsLeft = addWhole(blind.turnsLeft, value, 0);
  },
  banFace({ tableChanges }, face) {
    tableChanges.banned.push(face);
  },
  addTablePoints({ tableChanges: { added } }, value, combination) {
    added.set(combination, addWhole(added.get(combination) ?? 0, value, -Infinity));
  },
  refuse(play, reason) {
    play.refuse(reason);
  },
  setPrice({ sale }, value) {
    sale.price = Math.max(0, roundDown(value));
  },
  hide(play) {
    play.hidden = true;
  },
};

export const dialect = defineDialect(vocabulary, KINDS, facts, operations);
