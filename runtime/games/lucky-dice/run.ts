import type { Given } from '../../../schemas/generated/lucky-dice.ts';
import { newEffectState } from '../../effects/state.ts';
import type { TraceStep } from '../../effects/trace.ts';
import { addressOf } from '../../packs/entry.ts';
import { need, type Setup } from '../game.ts';
import { enterAnte, loseRun, newBlind, restartBlind, startBlind, winBlind } from './blind.ts';
import { discardUsed, usableConsumables } from './consumables.ts';
import { GOODS_KINDS, HELD_KINDS, type Content } from './content.ts';
import { gain, matchSynergies } from './inventory.ts';
import { currentTable, keepRefusal, legalKeeps } from './keep.ts';
import type { Play } from './play.ts';
import { judgeRoll, sufferFarkle, throwDice } from './roll.ts';
import { NO_KEEP } from './scoring.ts';
import { openPack } from './shop-pack.ts';
import { lowestPrice, openShop } from './shop.ts';
import type { LuckyState, Thing } from './state.ts';
import { endTurn, newTurn, startTurn } from './turn.ts';

function goodsCalled({ entries }: Content, entry: string): Thing | undefined {
  const kind = GOODS_KINDS.find((kind) => entries.has(addressOf(kind, entry)));
  return kind && { kind, entry };
}

export function refuseGiven(given: Given, content: Content): string | undefined {
  const { antes } = content.mode(given.mode).linked;
  const ante = antes[(given.ante ?? 1) - 1];
  if (ante === undefined) return `There is no ante ${given.ante}. The last is ${antes.length}.`;
  const unsold = given.shop?.find((entry) => !goodsCalled(content, entry));
  if (unsold !== undefined) return `${unsold} is not something that a shop sells.`;
  const { length } = need(content.antes, ante).linked.blinds;
  return (given.blind ?? 1) > length
    ? `There is no blind ${given.blind}. The ante has ${length}.`
    : undefined;
}

export function startRun(play: Play, setup: Setup, trace?: TraceStep[]): LuckyState {
  const { content, effects } = play;
  const given: Given = setup.given ?? {};
  const { key: mode, linked: figures } = content.mode(given.mode);
  const state: LuckyState = {
    effects: newEffectState(setup.seed, setup.broken ?? []),
    seed: setup.seed,
    phase: 'roll',
    run: {
      mode,
      money: given.money ?? figures.money,
      ante: 1,
      anteFarkles: 0,
      boss: null,
      slots: figures.slots,
      consumableSlots: figures.consumableSlots,
      bestScore: 0,
      paid: {},
      using: null,
      packs: [],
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
    },
    blind: newBlind(0, 1, 1, null),
    turn: newTurn(figures.dice),
    roll: [],
    keep: NO_KEEP,
    keepScore: 0,
    shop: { offers: [], rerolls: 0, opened: 0 },
    pack: null,
  };
  play.begin(state, trace);
  effects.add('modes', mode);
  for (const { kind, key } of content.standing) effects.add(kind, key);
  for (const kind of HELD_KINDS) for (const entry of given[kind] ?? []) gain(play, { kind, entry });

  enterAnte(play, given.ante ?? 1, given.boss ?? given.anteBoss);
  matchSynergies(play);
  if (given.shop) {
    const things = given.shop.flatMap((entry) => goodsCalled(content, entry) ?? []);
    state.blind = newBlind(0, play.ante.linked.blinds[0]?.target ?? 1, play.blind.linked.turns, null);
    effects.settle();
    openShop(
      play,
      things.map((thing) => ({ ...thing, price: lowestPrice(play, thing), stays: false })),
    );
  } else {
    const bossIndex = play.ante.linked.blinds.findIndex(
      ({ blind }) => need(content.blinds, blind).linked.boss,
    );
    startBlind(play, given.blind ? given.blind - 1 : given.boss ? Math.max(0, bossIndex) : 0, given);
  }
  proceed(play);
  return state;
}

/** Runs the game on until it needs the player. Any entry may have changed the score, the turns or the table. */
export function proceed(play: Play): void {
  do {
    discardUsed(play);
    matchSynergies(play);
  } while (play.inBlind ? stepBlind(play) : stepShop(play));
}

/** Each step is false if it is for the player to go on. */
function stepShop(play: Play): boolean {
  const { run, phase, effects } = play.state;
  const [waiting, ...rest] = run.packs;
  if (phase !== 'shop' || waiting === undefined || effects.questions.length > 0) return false;
  run.packs = rest;
  openPack(play, waiting);
  return true;
}

function stepBlind(play: Play): boolean {
  const { state } = play;
  const { blind, phase } = state;
  if (blind.restartWith !== null) restartBlind(play, blind.restartWith);
  else if (blind.score >= blind.target) winBlind(play);
  else if (blind.turnsLeft === 0 && phase !== 'loss') state.phase = 'loss';
  else if (state.effects.questions.length > 0 || phase === 'roll') return false;
  else if (phase === 'throw') throwDice(play);
  else if (phase === 'landed') judgeRoll(play);
  else if (phase === 'keep') return legalKeeps(play).length === 0 && forfeitTurn(play);
  else if (phase === 'loss' && blind.turnsLeft > 0) startTurn(play);
  else if (usableConsumables(play).length > 0) return false;
  else accept(play);
  return true;
}

/** Lets a Farkle or a loss take its course. */
export function accept(play: Play): void {
  if (play.state.phase === 'farkle') sufferFarkle(play);
  else loseRun(play);
}

function forfeitTurn(play: Play): true {
  const [best] = currentTable(play).keepsIn(play.state.roll);
  const cause = (best && keepRefusal(play, best)) ?? 'Nothing scores any more.';
  play.note('stuck', `No keep is allowed, so the turn ends. ${cause}`);
  play.state.turn.points = 0;
  endTurn(play);
  return true;
}
