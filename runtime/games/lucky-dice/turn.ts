import { numberText, saturate } from '../../effects/numbers.ts';
import { between, stream } from '../../effects/random.ts';
import { currentTable } from './keep.ts';
import type { Play } from './play.ts';
import { FACES } from './scoring.ts';
import { STREAMS, type LuckyState } from './state.ts';

export function newTurn(hand: number): LuckyState['turn'] {
  return { points: 0, rolls: 0, keeps: 0, thrown: 0, hand, kept: [], forced: null };
}

export function startTurn(play: Play): void {
  const { state } = play;
  state.turn = newTurn(play.mode.dice);
  state.blind.turn++;
  state.phase = 'roll';
  play.raise('turnStart');
}

/** The dice depend on the seed, ante, blind, turn and roll alone, whatever the player holds. */
export function throwDice(play: Play): void {
  const { state } = play;
  const { run, blind, turn } = state;
  const random = stream(state.effects.seed, STREAMS.dice, run.ante, blind.index, blind.turn, turn.rolls);
  const faces: number[] = [];
  for (let die = 0; die < turn.hand; die++)
    faces.push(turn.forced?.[die] ?? between(random, 1, FACES.length));

  state.roll = faces;
  state.phase = 'keep';
  turn.rolls++;
  turn.thrown += faces.length;
  play.trace?.push({ type: 'note', note: 'roll', faces, text: `Rolled ${faces.join(' ')}` });
  play.raise('roll');
  if (currentTable(play).keepsIn(faces).length > 0) return;

  blind.farkles++;
  play.trace?.push({ type: 'note', note: 'farkle', text: 'Farkle' });
  play.raise('farkle');
  turn.points = 0;
  endTurn(play);
}

export function bankRefusal(play: Play): string | undefined {
  return play.state.turn.keeps === 0 ? 'There is nothing to bank yet.' : play.objection('mayBank');
}

export function bank(play: Play): void {
  const { blind, turn } = play.state;
  blind.score = Math.max(0, saturate(blind.score + turn.points));
  play.trace?.push({
    type: 'note',
    note: 'bank',
    points: turn.points,
    text: `Banked ${numberText(turn.points)}`,
  });
  play.raise('bank');
  endTurn(play);
}

export function endTurn(play: Play): void {
  const { state } = play;
  const { run, blind } = state;
  run.turns++;
  blind.turnsLeft = Math.max(0, blind.turnsLeft - 1);
  play.raise('turnEnd');
  state.turn.points = 0;
  state.phase = 'roll';
  if (blind.score < blind.target && blind.turnsLeft > 0) startTurn(play);
}
