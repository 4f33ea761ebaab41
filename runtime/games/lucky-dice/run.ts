import type { Given } from '../../../schemas/generated/lucky-dice.ts';
import { numberText, saturate } from '../../effects/numbers.ts';
import { pickOne, stream } from '../../effects/random.ts';
import { newEffectState } from '../../effects/state.ts';
import type { TraceStep } from '../../effects/trace.ts';
import { need, type Setup } from '../game.ts';
import type { Content } from './content.ts';
import { currentTable, keepRefusal, legalKeeps } from './keep.ts';
import type { Play } from './play.ts';
import { NO_KEEP } from './scoring.ts';
import { gainDie, lowestPrice, openShop } from './shop.ts';
import { STREAMS, type LuckyState } from './state.ts';
import { endTurn, newTurn, startTurn, throwDice } from './turn.ts';

export function refuseGiven(given: Given, content: Content): string | undefined {
  const { antes } = content.mode(given.mode).linked;
  const ante = antes[(given.ante ?? 1) - 1];
  if (ante === undefined) return `There is no ante ${given.ante}. The last is ${antes.length}.`;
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
      boss: null,
      slots: figures.slots,
      bestScore: 0,
      turns: 0,
      paid: {},
    },
    blind: newBlind(0, 1, 1, null),
    turn: newTurn(figures.dice),
    roll: [],
    keep: NO_KEEP,
    keepScore: 0,
    shop: { offers: [], rerolls: 0 },
  };
  play.begin(state, trace);
  effects.add('modes', mode);
  for (const { kind, key } of content.standing) effects.add(kind, key);
  for (const die of given.dice ?? []) gainDie(play, die, lowestPrice(play, die));

  enterAnte(play, given.ante ?? 1, given.boss);
  if (given.shop) {
    effects.settle();
    openShop(
      play,
      given.shop.map((die) => ({ die, price: lowestPrice(play, die) })),
    );
    return state;
  }
  const bossIndex = play.ante.linked.blinds.findIndex(({ blind }) => need(content.blinds, blind).linked.boss);
  startBlind(play, given.blind ? given.blind - 1 : given.boss ? Math.max(0, bossIndex) : 0, given);
  proceed(play);
  return state;
}

function newBlind(
  index: number,
  target: number,
  turnsLeft: number,
  boss: string | null,
): LuckyState['blind'] {
  return { index, boss, target, score: 0, turn: 0, turnsLeft, farkles: 0, hotDice: 0, payout: [] };
}

function enterAnte(play: Play, ante: number, boss?: string): void {
  const { run, effects } = play.state;
  run.ante = ante;
  const tier = play.content.bossesOf(play.ante.linked.bossTier);
  const fresh = tier.length > 1 ? tier.filter((other) => other !== run.boss) : tier;
  run.boss = boss ?? pickOne(stream(effects.seed, STREAMS.boss, ante), fresh) ?? null;
  play.dismiss('antes');
  play.effects.add('antes', play.ante.key);
}

function startBlind(play: Play, index: number, given: Given = {}): void {
  const { state, effects } = play;
  state.blind.index = index;
  const { key, linked, program } = play.blind;
  const target = given.target ?? play.ante.linked.blinds[index]?.target ?? 1;
  const boss = linked.boss || given.boss ? state.run.boss : null;
  state.blind = newBlind(index, target, linked.turns, boss);
  state.blind.score = given.score ?? 0;
  state.turn = newTurn(play.mode.dice);
  state.phase = 'roll';
  state.roll = [];
  play.trace?.push({ type: 'note', note: 'blind', text: `${program.name}: score ${numberText(target)}` });

  effects.add('blinds', key);
  if (boss !== null) effects.add('bosses', boss);
  effects.settle();
  play.raise('blindStart');
  startTurn(play);
}

function isLastBlind(play: Play): boolean {
  return play.state.blind.index === play.ante.linked.blinds.length - 1;
}

/** Goes on from the payout or the shop. */
export function next(play: Play): void {
  const { state } = play;
  if (state.phase === 'payout' && play.blind.linked.shop) return openShop(play);
  if (!isLastBlind(play)) return startBlind(play, state.blind.index + 1);
  enterAnte(play, state.run.ante + 1);
  startBlind(play, 0);
}

/** Runs the game on until it needs the player. Any entry may have changed the score, the turns or the table. */
export function proceed(play: Play): void {
  const { state } = play;
  while (play.inBlind) {
    if (state.blind.score >= state.blind.target) return winBlind(play);
    if (state.blind.turnsLeft === 0) {
      play.trace?.push({ type: 'note', note: 'lost', text: 'Out of turns' });
      return endRun(play, 'defeat');
    }
    if (state.effects.questions.length > 0) return;
    if (state.phase === 'throw') throwDice(play);
    else if (state.phase === 'keep' && legalKeeps(play).length === 0) forfeitTurn(play);
    else return;
  }
}

function forfeitTurn(play: Play): void {
  const [best] = currentTable(play).keepsIn(play.state.roll);
  const cause = (best && keepRefusal(play, best)) ?? 'Nothing scores any more.';
  play.trace?.push({ type: 'note', note: 'stuck', text: `No keep is allowed, so the turn ends. ${cause}` });
  play.state.turn.points = 0;
  endTurn(play);
}

function winBlind(play: Play): void {
  const { state } = play;
  const { run, blind } = state;
  state.phase = 'payout';
  run.bestScore = Math.max(run.bestScore, blind.score);
  play.trace?.push({ type: 'note', note: 'won', text: `Blind won with ${numberText(blind.score)}` });
  play.raise('payout');
  run.money = Math.max(0, saturate(blind.payout.reduce((money, { amount }) => money + amount, run.money)));

  play.dismiss('bosses');
  play.dismiss('blinds');
  play.effects.settle();
  if (isLastBlind(play) && run.ante === play.mode.antes.length) endRun(play, 'victory');
}

function endRun({ state }: Play, phase: 'victory' | 'defeat'): void {
  state.phase = phase;
  state.effects.questions = [];
}
