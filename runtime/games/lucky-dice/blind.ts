// Antes and blinds, from their start to the payout.
import type { Given } from '../../../schemas/generated/lucky-dice.ts';
import { numberText, roundDown, saturate } from '../../effects/numbers.ts';
import { pickOne, stream } from '../../effects/random.ts';
import { plus } from '../../effects/lists.ts';
import { endlessTarget, isEndless, renewEndlessModifiers } from './endless.ts';
import { ON } from './events.ts';
import { discover, drawWares, gain, roomRefusal } from './inventory.ts';
import type { Play } from './play.ts';
import { closeShop, openShop } from './shop.ts';
import { STREAMS, type LuckyState } from './state.ts';
import { newTurn, startTurn } from './turn.ts';
import type { Ware } from './wares.ts';

export function newBlind(
  index: number,
  target: number,
  turnsLeft: number,
  boss: string | null,
): LuckyState['blind'] {
  return {
    index,
    boss,
    target,
    firstTarget: target,
    score: 0,
    turn: 0,
    turnsLeft,
    farkles: 0,
    hotDice: 0,
    payout: [],
    restarts: 0,
    restartWith: null,
    lostTo: null,
  };
}

/** The boss itself, or in a mode with mild bosses the one that softens it. */
export function inItsPlace({ content, mode }: Pick<Play, 'content' | 'mode'>, boss: string): string {
  return (
    (mode.mildBosses && content.all('bosses').find(({ linked }) => linked.softens === boss)?.key) || boss
  );
}

function without(bosses: readonly string[], met: readonly (string | null)[]): readonly string[] {
  return met.reduce((left, boss) => (boss === null ? left : left.filter((other) => other !== boss)), bosses);
}

/** No boss comes twice in an ante, or in two antes running, while there are others. `first` is for tests. */
function drawBosses(play: Play, first: string | undefined): (string | null)[] {
  const { content, state, ante } = play;
  const random = stream(state.effects.seed, STREAMS.boss, state.run.ante);
  const listed = content.bossesOf(ante.linked.bossTier);
  const tier = play.mode.mildBosses ? listed.map((boss) => inItsPlace(play, boss)) : listed;
  const bosses: (string | null)[] = [];
  for (const { blind, boss } of ante.linked.blinds) {
    if (!content.get('blinds', blind).linked.boss) {
      bosses.push(null);
      continue;
    }
    const unmet = without(tier, bosses);
    const fresh = without(unmet, state.run.bosses);
    const fixed = (bosses.some(Boolean) ? undefined : first) ?? boss;
    const choices = [fresh, unmet].find(({ length }) => length > 0) ?? tier;
    bosses.push(fixed === undefined ? (pickOne(random, choices) ?? null) : inItsPlace(play, fixed));
  }
  return bosses;
}

export function enterAnte(play: Play, ante: number, boss?: string): void {
  const { run } = play.state;
  run.ante = ante;
  run.anteFarkles = 0;
  run.bosses = drawBosses(play, boss);
  play.dismiss('antes');
  play.bringIn(play.ante);
  if (isEndless(play)) renewEndlessModifiers(play);
}

export function targetOf(play: Play, index: number): number {
  const listed = play.ante.linked.blinds[index]?.target;
  if (listed === undefined || play.mode.duel) return saturate(Infinity);
  const target = isEndless(play) ? endlessTarget(play, index, listed) : listed;
  return Math.max(1, roundDown(target * play.state.run.targetFactor));
}

export function startBlind(play: Play, index: number, given: Given = {}, restarts = 0): void {
  const { state, effects } = play;
  state.blind.index = index;
  const { blind } = play;
  const target = given.target ?? targetOf(play, index);
  const boss = given.boss === undefined ? (state.run.bosses[index] ?? null) : inItsPlace(play, given.boss);
  state.blind = newBlind(index, target, blind.linked.turns, boss);
  state.blind.score = given.score ?? 0;
  state.blind.restarts = restarts;
  state.turn = newTurn(play.mode.dice);
  state.phase = 'roll';
  state.roll = [];
  play.trace?.push({
    type: 'note',
    note: 'blind',
    text: `${blind.program.name}: score ${numberText(target)}`,
  });

  play.bringIn(blind);
  if (boss !== null) {
    effects.add('bosses', boss);
    discover(play, play.content.get('bosses', boss).address);
  }
  effects.settle();
  play.raise(ON.blindStart);
  startTurn(play);
}

function leaveBlind(play: Play): void {
  play.dismiss('bosses');
  play.dismiss('blinds');
  play.effects.settle();
}

export function restartBlind(play: Play, score: number): void {
  const { index, firstTarget: target, boss, restarts, farkles, hotDice } = play.state.blind;
  leaveBlind(play);
  startBlind(play, index, { target, score, boss: boss ?? undefined }, restarts + 1);
  Object.assign(play.state.blind, { farkles, hotDice });
}

export function isLastBlind(play: Play): boolean {
  return play.state.blind.index === play.ante.linked.blinds.length - 1;
}

function isFinalBlind(play: Play): boolean {
  return isLastBlind(play) && play.state.run.ante === play.mode.antes.length && !play.state.run.won;
}

/** Goes on from the payout, the shop or a skipped blind. */
export function next(play: Play): void {
  const { state } = play;
  if (state.phase === 'payout' && play.blind.linked.shop) return openShop(play);
  if (state.phase === 'shop') closeShop(play);
  if (!isLastBlind(play)) return startBlind(play, state.blind.index + 1);
  enterAnte(play, state.run.ante + 1);
  startBlind(play, 0);
}

export function skipRefusal(play: Play): string | undefined {
  const { blind, turn, phase } = play.state;
  if (!play.blind.linked.skippable || blind.boss !== null || isFinalBlind(play))
    return 'This blind must be played.';
  const isUntouched = phase === 'roll' && blind.turn === 1 && turn.throws === 0 && blind.restarts === 0;
  return isUntouched ? undefined : 'A blind can be skipped only before its first roll.';
}

/** The tag that a skip of this blind gives. */
export function tagOnOffer(play: Play): Ware | undefined {
  const { run, blind, effects } = play.state;
  const random = stream(effects.seed, STREAMS.tag, run.ante, blind.index);
  return drawWares(play, random, play.content.stock.single('tags')).find((tag) => !roomRefusal(play, tag));
}

export function skipBlind(play: Play): void {
  const tag = tagOnOffer(play);
  play.state.record.skips++;
  play.note?.('skip', tag ? `Skipped for ${tag.goods.program.name}` : 'Skipped');
  if (tag) gain(play, tag);
  play.effects.settle();
  play.raise(ON.skip);
  leaveBlind(play);
  next(play);
}

export function currentInterest(play: Play): Play['interest'] {
  const { per, most } = play.mode.interest;
  play.interest = { per, most };
  play.ask(ON.interest);
  return play.interest;
}

export function winBlind(play: Play): void {
  const { state } = play;
  const { run, blind, record } = state;
  const { per, most } = currentInterest(play);
  const interest = Math.min(most, roundDown(run.money / per));
  state.phase = 'payout';
  run.bestScore = Math.max(run.bestScore, blind.score);
  record.blinds++;
  record.bosses += Number(blind.boss !== null);
  record.points = saturate(record.points + blind.score);
  play.trace?.push({ type: 'note', note: 'won', text: `Blind won with ${numberText(blind.score)}` });
  play.raise(ON.payout);
  if (interest > 0)
    blind.payout = plus(blind.payout, { label: `Interest: $1 for each $${per} held`, amount: interest });
  run.money = Math.max(0, saturate(blind.payout.reduce((money, { amount }) => money + amount, run.money)));

  leaveBlind(play);
  if (!isFinalBlind(play)) return;
  run.won = true;
  endRun(play, 'victory');
}

export function loseRun(play: Play): void {
  const { blind, record } = play.state;
  if (play.inBlind) record.points = saturate(record.points + blind.score);
  play.note?.('lost', blind.lostTo ?? 'Out of turns');
  endRun(play, 'defeat');
}

function endRun(play: Play, phase: 'victory' | 'defeat'): void {
  const { state } = play;
  state.phase = phase;
  play.raise(ON.runEnd);
  state.effects.questions = [];
}
