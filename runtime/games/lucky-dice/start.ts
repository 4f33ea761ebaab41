// How a run begins.
import type { Given } from '../../../schemas/generated/lucky-dice.ts';
import type { JsonObject } from '../../../schemas/json.ts';
import { newEffectState } from '../../effects/state.ts';
import type { TraceStep } from '../../effects/trace.ts';
import { addressOf } from '../../packs/entry.ts';
import { need, type Setup } from '../game.ts';
import { enterAnte, newBlind, startBlind, targetOf } from './blind.ts';
import { GOODS_KINDS, HELD_KINDS, hasEffect, type Content } from './content.ts';
import { stagesAround } from './endless.ts';
import { ON } from './events.ts';
import { gain, matchSynergies } from './inventory.ts';
import { hasLoadout } from './modes.ts';
import type { Play } from './play.ts';
import { proceed } from './run.ts';
import { NO_KEEP } from './scoring.ts';
import { openPack } from './shop-pack.ts';
import { openShop } from './shop.ts';
import type { LuckyState } from './state.ts';
import { newTurn } from './turn.ts';
import type { Ware } from './wares.ts';

function goodsCalled(content: Content, entry: string): Ware | undefined {
  const kind = GOODS_KINDS.find((kind) => content.entries.has(addressOf(kind, entry)));
  return kind && content.ware(kind, entry);
}

export function refuseGiven(given: Given, content: Content): string | undefined {
  const mode = content.figures(content.mode(given.mode).key);
  const number = given.ante ?? 1;
  const ante = mode.antes[number - 1] ?? stagesAround(mode, number)[0]?.ante;
  if (ante === undefined) return `There is no ante ${number}. The last is ${mode.antes.length}.`;
  const unsold = given.shop?.find((entry) => !goodsCalled(content, entry));
  if (unsold !== undefined) return `${unsold} is not something that a shop sells.`;
  const { length } = need(content.antes, ante).linked.blinds;
  return (given.blind ?? 1) > length
    ? `There is no blind ${given.blind}. The ante has ${length}.`
    : undefined;
}

function newState(content: Content, { seed, given: written = {}, broken = [] }: Setup): LuckyState {
  const given: Given = written;
  const { key: mode } = content.mode(given.mode);
  const figures = content.figures(mode);
  const level = given.level === undefined ? undefined : content.get('levels', given.level);
  return {
    effects: newEffectState(seed, broken),
    seed,
    given: written,
    phase: 'roll',
    run: {
      mode,
      number: 1,
      won: (given.ante ?? 1) > figures.antes.length,
      targetFactor: (figures.targetFactor ?? 1) * (level?.linked.targetFactor ?? 1),
      money: given.money ?? figures.money,
      ante: 1,
      anteFarkles: 0,
      bosses: [],
      slots: figures.slots,
      consumableSlots: figures.consumableSlots,
      bestScore: 0,
      paid: [],
      using: null,
      packs: [],
      synergies: [],
    },
    record: {
      turns: 0,
      blinds: 0,
      bosses: 0,
      skips: 0,
      farkles: 0,
      hotDice: 0,
      bestKeep: 0,
      points: 0,
      spent: 0,
      found: [],
      achieved: [],
    },
    blind: newBlind(0, 1, 1, null),
    turn: newTurn(figures.dice),
    roll: [],
    keep: NO_KEEP,
    keepScore: 0,
    shop: { offers: [], rerolls: 0, opened: 0 },
    pack: null,
    clock: { seconds: 0, waited: 0 },
    duel: null,
  };
}

/** Puts in play all that the run starts with, and enters its first ante. */
function setOut(play: Play): void {
  const { content, effects, state, mode } = play;
  const given: Given = state.given;
  if (mode.like !== undefined) effects.add('modes', mode.like);
  effects.add('modes', state.run.mode);
  if (given.level !== undefined) effects.add('levels', given.level);
  if (given.deck !== undefined) effects.add('decks', given.deck);
  for (const bonus of new Set(given.bonuses)) effects.add('bonuses', bonus);
  for (const { kind, key } of content.standing) effects.add(kind, key);
  if (given.achievements)
    for (const { kind, key } of content.all('achievements').filter(hasEffect)) effects.add(kind, key);
  for (const kind of HELD_KINDS) for (const entry of given[kind] ?? []) gain(play, content.ware(kind, entry));
  enterAnte(play, given.ante ?? 1, given.boss ?? given.anteBoss);
  matchSynergies(play);
}

/** Goes to the first blind, or wherever a test wants to be. */
function takePlace(play: Play): void {
  const { content, state } = play;
  const given: Given = state.given;
  if (!given.shop) {
    const bossIndex = Math.max(
      0,
      play.ante.linked.blinds.findIndex(({ blind }) => need(content.blinds, blind).linked.boss),
    );
    return startBlind(play, given.blind ? given.blind - 1 : given.boss ? bossIndex : 0, given);
  }
  const things = given.shop.flatMap((entry) => goodsCalled(content, entry) ?? []);
  state.blind = newBlind(0, targetOf(play, 0), play.blind.linked.turns, null);
  play.effects.settle();
  openShop(
    play,
    things.map(({ kind, entry, price }) => ({ kind, entry, price: price.min, stays: false })),
  );
}

/** No other entry hears of these purchases, and a consumable hears nothing until it is used. */
function tellOfPurchases(play: Play): void {
  const given: Given = play.state.given;
  for (const kind of given.bought ? HELD_KINDS : []) {
    for (const { uid, entry, asleep } of play.effects.roster.held(kind)) {
      if (asleep || !given[kind]?.includes(entry)) continue;
      play.deal = { kind, entry, price: 0 };
      play.raise(ON.buy, uid);
    }
  }
}

/** For a duelist, whose blind starts after the draft. */
function takeSeat(play: Play): void {
  setOut(play);
  play.state.blind.turnsLeft = play.blind.linked.turns;
  play.effects.settle();
}

export function startRun(play: Play, setup: Setup, trace?: TraceStep[]): LuckyState {
  const state = newState(play.content, setup);
  const mode = play.content.figures(state.run.mode);
  const { duel } = mode;
  if (duel) {
    // What a test or the lab puts in the player's hands is the first player's. What players choose is for both.
    const own: readonly string[] = [...HELD_KINDS, ...(hasLoadout(mode) ? [] : ['deck', 'bonuses'])];
    const given = Object.fromEntries(Object.entries(state.given).filter(([field]) => !own.includes(field)));
    const second = newState(play.content, { ...setup, given, seed: `${setup.seed} 2` });
    takeSeat(play.begin(second));
    const { duel: _none, ...rival } = second;
    state.duel = { seat: 0, rival: { ...rival, seed: setup.seed }, turns: 0, farkles: 0 };
  }
  play.begin(state, trace);
  if (duel) {
    takeSeat(play);
    openPack(play, duel.draft);
  } else {
    setOut(play);
    takePlace(play);
  }
  tellOfPurchases(play);
  proceed(play);
  return state;
}

export function hasRunsLeft({ run }: LuckyState, content: Content): boolean {
  return run.number < (content.figures(run.mode).runs ?? 1);
}

/** Only the record, the clock and the faults carry over. */
export function startNextRun(play: Play): void {
  const { state } = play;
  const { seed, given, record, clock, effects, run } = state;
  const fresh = newState(play.content, {
    seed: `${seed} ${run.number + 1}`,
    given: given as JsonObject,
    broken: effects.broken,
  });
  Object.assign(state, fresh, {
    seed,
    record,
    clock,
    run: { ...fresh.run, number: run.number + 1, bestScore: run.bestScore },
  });
  setOut(play.begin(state, play.trace));
  takePlace(play);
  tellOfPurchases(play);
}
