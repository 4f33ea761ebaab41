import { numberText, saturate } from '../../effects/numbers.ts';
import { ON } from './events.ts';
import type { Play } from './play.ts';
import type { LuckyState } from './state.ts';

const NONE: readonly number[] = [];

export function newTurn(hand: number): LuckyState['turn'] {
  return {
    points: 0,
    banked: 0,
    rolls: 0,
    throws: 0,
    keeps: 0,
    thrown: 0,
    hand,
    kept: NONE,
    farkled: false,
    forced: null,
    changed: NONE,
  };
}

export function startTurn(play: Play): void {
  const { state } = play;
  state.turn = newTurn(play.mode.dice);
  state.blind.turn++;
  state.phase = 'roll';
  play.raise(ON.turnStart);
}

/** After a roll that was spared there may be nothing to bank, but nothing else would end a turn in which no roll can score. */
export function bankRefusal(play: Play): string | undefined {
  return play.state.turn.rolls === 0 ? 'There is nothing to bank yet.' : play.objection(ON.mayBank);
}

export function bank(play: Play): void {
  const { blind, turn } = play.state;
  const { points } = turn;
  blind.score = Math.max(0, saturate(blind.score + points));
  turn.banked = saturate(turn.banked + points);
  play.trace?.push({ type: 'note', note: 'bank', points, text: `Banked ${numberText(points)}` });
  play.turnGoesOn = false;
  play.raise(ON.bank);
  if (!play.turnGoesOn || points === 0 || blind.score >= blind.target) return endTurn(play);
  turn.points = 0;
  turn.kept = NONE;
}

export function endTurn(play: Play): void {
  const { state } = play;
  const { blind } = state;
  state.record.turns++;
  blind.turnsLeft = Math.max(0, blind.turnsLeft - 1);
  state.phase = 'roll';
  play.raise(ON.turnEnd);
  state.turn.points = 0;
  if (blind.score < blind.target && blind.turnsLeft > 0 && blind.restartWith === null) startTurn(play);
}
