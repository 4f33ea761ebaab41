// Which dice of a roll can score. That depends on the patterns that count, and not on their points.
import type { Pattern } from './scoring.ts';

/** 0 is a blank. A plain die has 1 to 6. */
export const FACES: readonly number[] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
export const MAX_DICE = 10;

/** A handful of dice as one number, with a digit for the count of each face. */
export type Handful = number;
const BASE = MAX_DICE + 1;
const DIGITS = FACES.map((face) => BASE ** ((face || FACES.length) - 1));

/** The numbers that make up a way: its pattern's points and combination, and the part that it leaves. */
export const WAY = { points: 0, combination: 1, rest: 2, size: 3 } as const;
/** For a rest. */
export const NO_PART = -1;

/** The choices of dice in one roll that all score, each after those that it contains. */
export interface Parts {
  faces: readonly (readonly number[])[];
  /** For each part in turn: how many ways a reading of it can begin, and then each. Flat, since reading it is hot. */
  ways: readonly number[];
}

export function handfulOf(faces: readonly number[]): Handful {
  let handful = 0;
  for (let at = 0; at < faces.length; at++) handful += DIGITS[faces[at]!] ?? NaN;
  return handful;
}

/** By face. */
function countsOf(handful: Handful): number[] {
  return DIGITS.map((digit) => Math.floor(handful / digit) % BASE);
}

function facesOf(counts: readonly number[]): number[] {
  const faces: number[] = [];
  for (const face of FACES) for (let count = counts[face]!; count > 0; count--) faces.push(face);
  return faces.slice();
}

interface Shape {
  pattern: Pattern;
  place: number;
  handful: Handful;
  counts: number[];
}

function fitsIn(shape: Shape, counts: readonly number[]): boolean {
  for (const face of shape.pattern.faces) if (shape.counts[face]! > counts[face]!) return false;
  return true;
}

export class Splitter {
  readonly #shapes: Shape[];
  readonly #faces = new Map<Handful, readonly number[]>();
  readonly #usable = new Map<Handful, Handful>();

  constructor(patterns: readonly Pattern[], combinations: readonly string[]) {
    // Larger combinations first: they win a tie, and they lead when a keep is named.
    this.#shapes = patterns
      .toSorted((a, b) => b.faces.length - a.faces.length)
      .map((pattern) => {
        const handful = handfulOf(pattern.faces);
        return {
          pattern,
          place: combinations.indexOf(pattern.combination),
          handful,
          counts: countsOf(handful),
        };
      });
  }

  /** The dice of a roll whose faces could score in it. The others have no bearing on its keeps. */
  usableIn(roll: Handful): Handful {
    return this.#usable.get(roll) ?? this.#findUsable(roll);
  }

  #findUsable(roll: Handful): Handful {
    const counts = countsOf(roll);
    const isUsable = FACES.map(() => false);
    for (const shape of this.#shapes)
      if (fitsIn(shape, counts)) for (const face of shape.pattern.faces) isUsable[face] = true;
    const usable = counts.reduce(
      (sum, count, face) => (isUsable[face] ? sum + count * DIGITS[face]! : sum),
      0,
    );
    this.#usable.set(roll, usable);
    return usable;
  }

  partsIn(roll: Handful): Parts {
    const most = countsOf(roll);
    const shapes = this.#shapes.filter((shape) => fitsIn(shape, most));
    let handfuls: Handful[] = [0];
    for (const face of FACES) {
      if (most[face] === 0) continue;
      const more: Handful[] = [];
      for (const handful of handfuls)
        for (let count = 0; count <= most[face]!; count++) more.push(handful + count * DIGITS[face]!);
      handfuls = more;
    }

    const places = new Map([[0, NO_PART]]);
    const faces: (readonly number[])[] = [];
    const ways: number[] = [];
    for (const handful of handfuls) {
      const counts = countsOf(handful);
      const fitting = shapes.filter((shape) => fitsIn(shape, counts) && places.has(handful - shape.handful));
      if (fitting.length === 0) continue;
      ways.push(fitting.length);
      for (const shape of fitting)
        ways.push(shape.pattern.points, shape.place, places.get(handful - shape.handful)!);
      places.set(handful, faces.length);
      faces.push(this.#faces.getOrInsertComputed(handful, () => facesOf(counts)));
    }
    // A copy has no room to spare.
    return { faces, ways: ways.slice() };
  }
}
