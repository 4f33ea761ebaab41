import type { Difficulty } from '../../../schemas/generated/dicetrix.ts';
import { hashSeed, stream } from '../../effects/random.ts';
import type { Content } from './content.ts';
import { drawPiece } from './generate.ts';
import type { Placed } from './state.ts';
import { looksOf, type Looks } from './view.ts';

const SAMPLES = 6;

export interface DifficultyInsight {
  samples: (readonly Placed[])[];
  /** The share of dice that each type has, fewest sides first. */
  mix: { type: string; share: number }[];
  boosterShare: number;
  looks: Looks;
}

export function difficultyInsight(content: Content, difficulty: Difficulty): DifficultyInsight {
  const random = stream(hashSeed('samples'));
  const samples = Array.from({ length: SAMPLES }, () => drawPiece(random, content, difficulty, 0).dice);
  const { types, boosters } = content.mixOf(difficulty);
  const total = types.weights.reduce((sum, weight) => sum + weight, 0);
  const looks = looksOf(
    content,
    types.keys,
    samples.flat().flatMap(({ die }) => die.booster ?? []),
  );
  const sides = (type: string): number => (looks.types[type]?.sides ?? 0) + Number(looks.types[type]?.wild);
  return {
    samples,
    mix: types.keys
      .map((type, at) => ({ type, share: types.weights[at]! / total }))
      .sort((a, b) => sides(a.type) - sides(b.type)),
    boosterShare: boosters.keys.length > 0 ? difficulty.boosterChance : 0,
    looks,
  };
}
