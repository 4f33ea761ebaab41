// A roll, from the throw until it is known to score or to be a Farkle.
import { stream } from '../../effects/random.ts';
import { ON } from './events.ts';
import { currentTable } from './keep.ts';
import type { Play } from './play.ts';
import { FACES, MAX_DICE } from './scoring.ts';
import { currentWeights, isFarkle, land, throwDie } from './sides.ts';
import { STREAMS } from './state.ts';
import { endTurn } from './turn.ts';

/** By size. A copy of one has just the room that a roll needs. */
const HANDS = Array.from({ length: MAX_DICE + 1 }, (_, size) => FACES.slice(0, size));

/** The dice depend on the seed, ante, blind, turn and roll alone, unless an entry changes their sides. */
export function throwDice(play: Play): void {
  const { run, blind, turn, effects } = play.state;
  const { seed } = effects;
  const random =
    blind.restarts > 0
      ? stream(seed, STREAMS.dice, run.ante, blind.index, blind.turn, turn.throws, blind.restarts)
      : stream(seed, STREAMS.dice, run.ante, blind.index, blind.turn, turn.throws);
  const weights = currentWeights(play);
  const faces = HANDS[turn.hand]!.slice();
  for (let die = 0; die < turn.hand; die++) faces[die] = turn.forced?.[die] ?? throwDie(random, weights);

  land(play, faces);
  play.trace?.push({ type: 'note', note: 'roll', faces, text: `Rolled ${faces.join(' ')}` });
  play.raise(ON.roll);
}

export function isOnTable({ state: { phase } }: Play): boolean {
  return phase === 'landed' || phase === 'keep' || phase === 'farkle';
}

/** Gives dice of the roll on the table new faces, after which it is judged again. False if there are none. */
export function changeDice(play: Play, wanted: readonly number[], newFace: () => number): boolean {
  const { state } = play;
  const places = [...state.roll.keys()].filter((place) => wanted.includes(place));
  if (!isOnTable(play) || places.length === 0) return false;
  state.roll = state.roll.map((face, place) => (places.includes(place) ? newFace() : face));
  state.turn.changed = [...new Set([...state.turn.changed, ...places])];
  state.phase = 'landed';
  return true;
}

export function takeBackRoll(play: Play): boolean {
  const { state } = play;
  if (!isOnTable(play)) return false;
  state.turn.rolls--;
  state.turn.thrown -= state.roll.length;
  state.turn.changed = [];
  state.phase = 'roll';
  return true;
}

export function judgeRoll(play: Play): void {
  const { state } = play;
  const { roll: faces, turn } = state;
  if (turn.changed.length > 0) {
    play.trace?.push({
      type: 'note',
      note: 'change',
      faces,
      places: turn.changed,
      text: `Now ${faces.join(' ')}`,
    });
    turn.changed = [];
  }
  const scores = currentTable(play).keepsIn(faces).length > 0;
  if (isFarkle(play, scores)) {
    state.phase = 'farkle';
    play.raise(ON.beforeFarkle);
  } else if (scores) {
    state.phase = 'keep';
    play.raise(ON.scoringRoll);
  } else spare(play);
}

/** The roll is no Farkle after all. */
export function spare(play: Play): void {
  play.state.phase = currentTable(play).scores(play.state.roll) ? 'keep' : 'roll';
  play.note?.('spared', 'No Farkle');
}

export function sufferFarkle(play: Play): void {
  const { state } = play;
  state.blind.farkles++;
  state.run.anteFarkles++;
  state.record.farkles++;
  state.turn.farkled = true;
  state.phase = 'roll';
  play.note?.('farkle', 'Farkle');
  play.raise(ON.farkle);
  state.turn.points = 0;
  endTurn(play);
}
