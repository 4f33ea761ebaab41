// The code behind the operations of schemas/lucky-dice/vocabulary.json.
import type { Operations } from '../../../schemas/generated/lucky-dice.ts';
import type { OperationHandlers } from '../../effects/dialect.ts';
import { addChild } from '../../effects/lineup.ts';
import { addWhole, roundDown, saturate } from '../../effects/numbers.ts';
import { pose } from '../../effects/questions.ts';
import { placeAtShare, stream, type Stream } from '../../effects/random.ts';
import { plus } from '../../effects/lists.ts';
import { addressOf } from '../../packs/entry.ts';
import { quote } from '../../packs/problems.ts';
import { Misuse } from '../../sandbox/script.ts';
import { inItsPlace } from './blind.ts';
import { drawWares, gain, roomRefusal } from './inventory.ts';
import { replaceKeep } from './keep.ts';
import type { Play } from './play.ts';
import { changeDice, isOnTable, spare, takeBackRoll } from './roll.ts';
import { FACES, MAX_DICE } from './scoring.ts';
import { drawOffers, wareOnOffer } from './shop.ts';
import { currentWeights } from './sides.ts';
import { STREAMS, type GoodsKind } from './state.ts';
import type { Ware } from './wares.ts';

const MOST_SLOTS = 32;
const MOST_OFFERS = 128;

function checkFace(face: number): number {
  if (FACES.includes(face)) return face | 0;
  throw new Misuse(`A face is a whole number from 0 to ${FACES.at(-1)}, and not ${face}.`);
}

/** For draws that an entry asks for. It follows the luck that entries share. */
function giftStream({ effects, state }: Play): Stream {
  return stream(state.effects.seed, STREAMS.gift, effects.draw() * 2 ** 32);
}

function drawOne(play: Play, kind: GoodsKind, rarity: string | null): Ware | undefined {
  return drawWares(play, giftStream(play), play.content.stock.single(kind, rarity))[0];
}

function give(play: Play, ware: Ware | undefined): boolean {
  if (!ware || roomRefusal(play, ware)) return false;
  gain(play, ware);
  return true;
}

export const operations: OperationHandlers<Play, Operations> = {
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
    return run.money !== (run.money = addWhole(run.money, value, 0));
  },
  pay({ state: { blind } }, value, label) {
    const amount = roundDown(value);
    if (amount === 0) return false;
    blind.payout = plus(blind.payout, { label, amount });
  },
  addScore({ state: { blind } }, value) {
    return blind.score !== (blind.score = addWhole(blind.score, value, 0));
  },
  multiplyScore({ state: { blind } }, value) {
    return blind.score !== (blind.score = Math.max(0, roundDown(blind.score * value)));
  },
  addTurnPoints({ state: { turn } }, value) {
    return turn.points !== (turn.points = addWhole(turn.points, value, 0));
  },
  addTarget({ state: { blind } }, value) {
    return blind.target !== (blind.target = addWhole(blind.target, value, 1));
  },
  addTurns({ state: { blind } }, value) {
    blind.turnsLeft = addWhole(blind.turnsLeft, value, 0);
  },

  setHand(play, value) {
    if (isOnTable(play)) return false;
    play.state.turn.hand = Math.min(MAX_DICE, addWhole(0, value, 1));
  },
  setFace: (play, places, face) => changeDice(play, places, () => checkFace(face)),
  rethrow(play, places) {
    const weights = currentWeights(play);
    return changeDice(play, places, () => Math.max(0, placeAtShare(play.effects.draw(), weights)));
  },
  takeBackRoll,
  cancelFarkle(play) {
    if (play.state.phase !== 'farkle') return false;
    spare(play);
  },
  replaceKeep(play, faces) {
    if (faces.length > MAX_DICE) throw new Misuse(`A keep has at most ${MAX_DICE} dice.`);
    replaceKeep(play, faces.map(checkFace));
  },
  continueTurn(play) {
    play.turnGoesOn = true;
  },
  loseBlind(play, reason) {
    if (!play.inBlind) return false;
    play.state.blind.turnsLeft = 0;
    play.state.blind.lostTo = reason;
  },
  restartBlind(play, score) {
    if (!play.inBlind) return false;
    play.state.blind.restartWith = addWhole(0, score, 0);
  },
  includeBoss(play, tier) {
    const { effects, content } = play;
    const inPlay = effects.roster.items.filter(({ kind }) => kind === 'bosses');
    const caller = effects.actor.item.kind === 'bosses' ? effects.actor.item : inPlay[0];
    const free = content
      .bossesOf(tier)
      .map((boss) => inItsPlace(play, boss))
      .filter((boss) => !inPlay.some(({ entry }) => entry === boss));
    const boss = free[Math.floor(effects.draw() * free.length)];
    if (boss === undefined || !caller) return false;
    addChild(effects, caller.uid, 'bosses', boss, false);
  },
  copyRandomDie(play) {
    const { state, actor } = play.effects;
    const die = drawOne(play, 'dice', null);
    const old = state.instances.find(({ parent, isCopy }) => parent === actor.item.uid && isCopy);
    if (old) play.effects.remove(old.uid);
    if (!die) return false;
    addChild(play.effects, actor.item.uid, die.kind, die.entry, true);
  },
  steal({ state }, value) {
    const { duel, run } = state;
    const amount = Math.min(addWhole(0, value, 0), duel?.rival.run.money ?? 0);
    if (!duel || amount === 0) return false;
    run.money = saturate(run.money + amount);
    state.duel = {
      ...duel,
      rival: { ...duel.rival, run: { ...duel.rival.run, money: duel.rival.run.money - amount } },
    };
  },
  achieve({ effects, state: { record, run } }) {
    const { kind, entry } = effects.actor.item;
    const isKnown = record.achieved.some((other) => other.entry === entry && other.run === run.number);
    if (kind !== 'achievements' || isKnown) return false;
    record.achieved = [...record.achieved, { entry, run: run.number }];
  },

  addSlots({ state: { run } }, value, kind) {
    const field = kind === 'dice' ? 'slots' : 'consumableSlots';
    run[field] = Math.min(MOST_SLOTS, addWhole(run[field], value, 0));
  },
  gain(play, kind, entry) {
    if (!play.content.entries.has(addressOf(kind, entry)))
      throw new Misuse(`There is no ${quote(entry)} in ${kind}.`);
    return give(play, play.content.ware(kind, entry));
  },
  gainRandom: (play, kind, rarity) => give(play, drawOne(play, kind, rarity)),
  addOffer(play, kind, rarity) {
    const { shop, phase } = play.state;
    if ((phase !== 'shop' && phase !== 'pack') || shop.offers.length >= MOST_OFFERS) return false;
    const beside = shop.offers.map((offer) => wareOnOffer(play, offer));
    const added = drawOffers(play, giftStream(play), play.content.stock.single(kind, rarity), beside);
    play.state.shop = { offers: [...shop.offers, ...added], rerolls: shop.rerolls, opened: shop.opened };
    return added.length > 0;
  },
  askDice(play, prompt, min, max) {
    const dice = isOnTable(play)
      ? play.state.roll.map((face, value) => ({ value, label: String(face) }))
      : [];
    return pose(play.effects, 'dice', prompt, dice, addWhole(0, min, 0), roundDown(max));
  },
  askFace({ effects }, prompt, faces) {
    const options = [...new Set(faces.map(checkFace))].map((value) => ({ value, label: String(value) }));
    return pose(effects, 'face', prompt, options);
  },

  banFace({ tableDraft }, face) {
    tableDraft.switch(['banFace', face]);
  },
  banCombination({ tableDraft }, combination) {
    tableDraft.switch(['ban', combination]);
  },
  allowCombination({ tableDraft }, combination) {
    tableDraft.switch(['allow', combination]);
  },
  addTablePoints({ tableDraft }, value, combination) {
    tableDraft.addPoints(combination, roundDown(value));
  },
  addWeight({ weights }, face, value) {
    weights[checkFace(face)] = saturate((weights[face] ?? 0) + value);
  },
  replaceFace({ weights }, face, other) {
    const [moved = 0] = weights.splice(checkFace(face), 1, 0);
    weights[checkFace(other)] = (weights[other] ?? 0) + moved;
  },
  setFarkle(play, value) {
    play.isFarkle = value;
  },
  refuse(play, reason) {
    play.refuse(reason);
  },
  setPrice({ deal }, value) {
    deal.price = addWhole(0, value, 0);
  },
  setInterest(play, per, most) {
    play.interest = { per: addWhole(0, per, 1), most: addWhole(0, most, 0) };
  },
  hide(play) {
    play.hidden = true;
  },
  showCounter(play, value, label) {
    play.counter = { value, label };
  },
};
