// The faces of the thrown dice, and the chance that they make a Farkle.
import { between, pickPlace, type Stream } from '../../effects/random.ts';
import { ON } from './events.ts';
import { currentTable } from './keep.ts';
import type { Play } from './play.ts';
import { FACES } from './scoring.ts';

const PLAIN_SIDES = 6;
/** By face, from 0. */
const PLAIN_WEIGHTS: readonly number[] = FACES.map((face) => Number(face >= 1 && face <= PLAIN_SIDES));
/** Past this many different rolls, the chance of a Farkle is not worked out. */
const MOST_ROLLS = 3_003;

/** A die with no weight left is blank. */
export function currentWeights(play: Play): readonly number[] {
  if (!play.effects.isHeard(ON.sides)) return PLAIN_WEIGHTS;
  const weights = (play.weights = PLAIN_WEIGHTS.slice());
  play.ask(ON.sides);
  for (let face = 0; face < weights.length; face++) if (weights[face]! < 0) weights[face] = 0;
  return weights.some((weight) => weight > 0) ? weights : weights.with(0, 1);
}

export function throwDie(random: Stream, weights: readonly number[]): number {
  if (weights === PLAIN_WEIGHTS) return between(random, 1, PLAIN_SIDES);
  return Math.max(0, pickPlace(random, weights));
}

/** `scores` is what the scoring table says of the roll. */
export function isFarkle(play: Play, scores: boolean): boolean {
  play.isFarkle = !scores;
  play.ask(ON.isFarkle);
  return play.isFarkle;
}

/** The chance that a throw of the dice in hand is a Farkle. Null if there are too many throws to go through. */
export function farkleChance(play: Play): number | null {
  const weights = currentWeights(play);
  const total = weights.reduce((sum, weight) => sum + weight);
  const faces = FACES.filter((face) => weights[face]);
  const table = currentTable(play);
  const isAsked = play.effects.isHeard(ON.isFarkle);
  const { hand } = play.state.turn;
  let rolls = 0;

  // Each roll is visited once, in rising order. `chance` allows for all the orders that it could fall in.
  function visit(roll: number[], chance: number, alike: number): number {
    if (rolls > MOST_ROLLS || (!isAsked && table.scores(roll))) return 0;
    if (roll.length === hand) return ++rolls && (!isAsked || wouldFarkle(play, roll)) ? chance : 0;
    const last = roll.at(-1) ?? -1;
    let sum = 0;
    for (const face of faces.filter((face) => face >= last)) {
      const run = face === last ? alike + 1 : 1;
      sum += visit([...roll, face], (chance * (weights[face] ?? 0) * (roll.length + 1)) / total / run, run);
    }
    return sum;
  }

  const chance = visit([], 1, 0);
  // Rounding makes six sixths exactly 1.
  return rolls > MOST_ROLLS ? null : Number(chance.toFixed(14));
}

function wouldFarkle(play: Play, roll: number[]): boolean {
  return play.rehearse(() => {
    land(play, roll);
    return isFarkle(play, currentTable(play).scores(roll));
  }).value;
}

export function land({ state }: Play, faces: readonly number[]): void {
  state.roll = faces;
  state.phase = 'landed';
  state.turn.rolls++;
  state.turn.throws++;
  state.turn.thrown += faces.length;
}
