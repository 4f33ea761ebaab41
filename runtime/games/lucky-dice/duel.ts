// Each player of a duel has a whole state of their own. The two change places, so the rest of the game sees a
// run like any other.
import { saturate } from '../../effects/numbers.ts';
import { startBlind } from './blind.ts';
import { ON } from './events.ts';
import type { Figures } from './modes.ts';
import type { Play } from './play.ts';
import { closePack } from './shop-pack.ts';
import type { LuckyState, Seat } from './state.ts';

export function totalOf({ blind, run }: Seat, { duel }: Figures): number {
  return saturate(blind.score + run.money * (duel?.pointsPerDollar ?? 0));
}

/** The first player's, and then the second's. */
export function seatsOf(state: LuckyState): Seat[] {
  const { duel } = state;
  if (!duel) return [state];
  return duel.seat === 0 ? [state, duel.rival] : [duel.rival, state];
}

function changePlaces(play: Play): void {
  const { duel, ...own } = play.state;
  if (!duel) return;
  const { turns, farkles } = duel.rival.record;
  Object.assign(play.state, duel.rival, { duel: { seat: 1 - duel.seat, rival: own, turns, farkles } });
  play.begin(play.state, play.trace);
}

/** The player has taken a die, or passed. */
export function passDraft(play: Play): void {
  const { state } = play;
  const { pack } = state;
  const isOver = !pack || pack.picks <= 0;
  closePack(play);
  if (isOver) startBlind(play, 0);
  changePlaces(play);
  if (isOver) return startBlind(play, 0);
  Object.assign(state, { pack, phase: 'pack' } satisfies Partial<LuckyState>);
  play.bringIn(play.content.get('shop-packs', pack.entry));
  play.effects.settle();
}

export function handOver(play: Play): void {
  const { state } = play;
  const farkled = state.record.farkles > (state.duel?.farkles ?? 0);
  state.phase = 'roll';
  changePlaces(play);
  if (farkled) play.raise(ON.rivalFarkle);
}

/** True if the player's turn is over, and the duel has been moved on. */
export function stepDuel(play: Play): boolean {
  const { state } = play;
  const { duel, blind, record } = state;
  if (!duel || (record.turns === duel.turns && blind.turnsLeft > 0)) return false;
  if (record.turns > duel.turns || duel.rival.blind.turnsLeft > 0) state.phase = 'handover';
  else {
    const [first = 0, second = 0] = seatsOf(state).map((seat) => totalOf(seat, play.mode));
    state.phase = first > second ? 'victory' : 'defeat';
    state.effects.questions = [];
  }
  return true;
}
