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
  handful: Handful;
  faces: readonly number[];
  /** Each pattern that a reading can begin with, and the dice that it leaves. */
  ways: { pattern: Pattern; rest: Part | null }[];
}

export function handfulOf(faces: readonly number[]): Handful {
  let handful = 0;
  for (const face of faces) handful += DIGITS[face] ?? NaN;
  return handful;
}

function countOf(handful: Handful, face: number): number {
  return Math.floor(handful / (DIGITS[face] ?? NaN)) % BASE;
}

function facesOf(handful: Handful): number[] {
  return FACES.flatMap((face) => Array<number>(countOf(handful, face)).fill(face));
}

function fitsIn(pattern: Pattern & { handful: Handful }, handful: Handful): boolean {
  return pattern.faces.every((face) => countOf(pattern.handful, face) <= countOf(handful, face));
}

/** Each handful is worked out once. */
export class Splitter {
  readonly #patterns: (Pattern & { handful: Handful })[];
  readonly #parts = new Map<Handful, Part | null>();
  readonly #scores = new Map<Handful, boolean>();
  readonly #partsIn = new Map<Handful, readonly Part[]>();

  constructor(patterns: readonly Pattern[]) {
    // Larger combinations first: they win a tie, and they lead when a keep is named.
    this.#patterns = patterns
      .map((pattern) => ({ ...pattern, handful: handfulOf(pattern.faces) }))
      .sort((a, b) => b.faces.length - a.faces.length);
  }

  scores(roll: Handful): boolean {
    let scores = this.#scores.get(roll);
    if (scores === undefined)
      this.#scores.set(roll, (scores = this.#patterns.some((pattern) => fitsIn(pattern, roll))));
    return scores;
  }

  partsIn(roll: Handful): readonly Part[] {
    const known = this.#partsIn.get(roll);
    if (known) return known;
    let handfuls: Handful[] = [0];
    for (const face of FACES) {
      const counts = Array.from(
        { length: countOf(roll, face) + 1 },
        (_, count) => count * (DIGITS[face] ?? NaN),
      );
      if (counts.length > 1) handfuls = handfuls.flatMap((part) => counts.map((more) => part + more));
    }
    const parts = handfuls.slice(1).flatMap((handful) => this.#partOf(handful) ?? []);
    this.#partsIn.set(roll, parts);
    return parts;
  }

  /** Null if some die of the handful cannot score. */
  #partOf(handful: Handful): Part | null {
    let part = this.#parts.get(handful);
    if (part !== undefined) return part;
    const ways: Part['ways'] = [];
    for (const pattern of this.#patterns) {
      if (!fitsIn(pattern, handful)) continue;
      const rest = pattern.handful === handful ? null : this.#partOf(handful - pattern.handful);
      if (rest || pattern.handful === handful) ways.push({ pattern, rest });
    }
    this.#parts.set(handful, (part = ways.length > 0 ? { handful, faces: facesOf(handful), ways } : null));
    return part;
  }
}
