// Which dice of a roll can score. That depends on the patterns that count, and not on their points.
import type { Pattern } from './scoring.ts';

/** 0 is a blank. A plain die has 1 to 6. */
export const FACES: readonly number[] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
export const MAX_DICE = 10;

/** A handful of dice as one number, with a digit for the count of each face. */
export type Handful = number;
const BASE = MAX_DICE + 1;
const DIGITS = FACES.map((face) => BASE ** ((face || FACES.length) - 1));

/** Dice that all score. */
export interface Part {
  faces: readonly number[];
  /** Each pattern that a reading can begin with, the number of its combination, and the dice that it leaves. */
  ways: { pattern: Pattern; place: number; rest: Part | null }[];
  /** When it was last read, and which way was then best, for how many points. */
  readIn: number;
  way: number;
  points: number;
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

/** Each handful is worked out once. */
export class Splitter {
  readonly #shapes: Shape[];
  readonly #parts = new Map<Handful, Part | null>();
  readonly #scores = new Map<Handful, boolean>();

  /** `places` gives each combination a number. */
  constructor(patterns: readonly Pattern[], places: ReadonlyMap<string, number>) {
    // Larger combinations first: they win a tie, and they lead when a keep is named.
    this.#shapes = patterns
      .toSorted((a, b) => b.faces.length - a.faces.length)
      .map((pattern) => {
        const handful = handfulOf(pattern.faces);
        return { pattern, place: places.get(pattern.combination) ?? 0, handful, counts: countsOf(handful) };
      });
  }

  scores(roll: Handful): boolean {
    let scores = this.#scores.get(roll);
    if (scores === undefined) {
      const counts = countsOf(roll);
      this.#scores.set(roll, (scores = this.#shapes.some((shape) => fitsIn(shape, counts))));
    }
    return scores;
  }

  partsIn(roll: Handful): Part[] {
    let handfuls: Handful[] = [0];
    for (const [face, most] of countsOf(roll).entries()) {
      if (most === 0) continue;
      const more: Handful[] = [];
      for (const handful of handfuls)
        for (let count = 0; count <= most; count++) more.push(handful + count * DIGITS[face]!);
      handfuls = more;
    }
    return handfuls.map((handful) => this.#partOf(handful)).filter((part) => part !== null);
  }

  /** Null if some die of the handful cannot score. */
  #partOf(handful: Handful): Part | null {
    let part = this.#parts.get(handful);
    if (part !== undefined) return part;
    const counts = countsOf(handful);
    const ways: Part['ways'] = [];
    for (const shape of this.#shapes) {
      if (!fitsIn(shape, counts)) continue;
      const rest = shape.handful === handful ? null : this.#partOf(handful - shape.handful);
      if (rest || shape.handful === handful) ways.push({ pattern: shape.pattern, place: shape.place, rest });
    }
    const faces: number[] = [];
    for (const face of FACES) for (let count = counts[face]!; count > 0; count--) faces.push(face);
    part = ways.length > 0 ? { faces, ways, readIn: 0, way: 0, points: 0 } : null;
    this.#parts.set(handful, part);
    return part;
  }
}
