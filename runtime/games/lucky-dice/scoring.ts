import type { Combination } from '../../../schemas/generated/lucky-dice.ts';
import { saturate } from '../../effects/numbers.ts';

export const FACES = [1, 2, 3, 4, 5, 6] as const;
export const MAX_DICE = 10;

/** A handful of dice as one number, with a digit for the count of each face. */
type Handful = number;
const BASE = MAX_DICE + 1;
const DIGITS = [0, ...FACES.map((face) => BASE ** (face - 1))];

/** Dice that all score, read in the way that gives most table points. */
export interface Keep {
  readonly faces: readonly number[];
  readonly combinations: readonly string[];
  readonly tablePoints: number;
  /** How many more dice the largest keep of the same roll takes. */
  readonly leftOut: number;
}

export const NO_KEEP: Keep = { faces: [], combinations: [], tablePoints: 0, leftOut: 0 };

/** One way to make a combination, such as three 4s. */
export interface Pattern {
  combination: string;
  faces: readonly number[];
  points: number;
}

type Reading = Pick<Keep, 'combinations' | 'tablePoints'>;

export function patternsOf(
  key: string,
  { faces, groups = [], points = 0, pointsByFace }: Combination,
): Pattern[] {
  const ways = faces ? [faces] : assignFaces(groups, []);
  const patterns = new Map<string, Pattern>();
  for (const way of ways) {
    const pattern = { combination: key, faces: way, points: pointsByFace?.[(way[0] ?? 1) - 1] ?? points };
    const id = `${handfulOf(way)} ${pattern.points}`;
    if (!patterns.has(id)) patterns.set(id, pattern);
  }
  return [...patterns.values()];
}

/** Every way to give each group a face of its own. */
function assignFaces([size, ...rest]: readonly number[], used: readonly number[]): number[][] {
  if (size === undefined) return [[...used]];
  return FACES.filter((face) => !used.includes(face)).flatMap((face) =>
    assignFaces(rest, [...used, ...Array<number>(size).fill(face)]),
  );
}

function handfulOf(faces: readonly number[]): Handful {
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

/** Finds the keeps in a roll. Each handful is worked out once. */
export class ScoringTable {
  readonly #patterns: (Pattern & { handful: Handful })[];
  readonly #readings = new Map<Handful, Reading | null>([[0, NO_KEEP]]);
  readonly #keeps = new Map<Handful, readonly Keep[]>();

  constructor(readonly patterns: readonly Pattern[]) {
    // Larger combinations first: they win a tie, and they lead when a keep is named.
    this.#patterns = patterns
      .map((pattern) => ({ ...pattern, handful: handfulOf(pattern.faces) }))
      .sort((a, b) => b.faces.length - a.faces.length);
  }

  /** A table without the banned faces, and with points added to some combinations. */
  adjusted(banned: readonly number[], added: ReadonlyMap<string, number>): ScoringTable {
    const allowed = this.patterns.filter(({ faces }) => !faces.some((face) => banned.includes(face)));
    return new ScoringTable(
      allowed.map((pattern) => ({
        ...pattern,
        points: pattern.points + (added.get(pattern.combination) ?? 0),
      })),
    );
  }

  /** The keeps that a roll allows, most table points first. None means a Farkle. */
  keepsIn(roll: readonly number[]): readonly Keep[] {
    const handful = handfulOf(roll);
    let keeps = this.#keeps.get(handful);
    if (!keeps) this.#keeps.set(handful, (keeps = this.#findKeeps(handful)));
    return keeps;
  }

  findKeep(roll: readonly number[], faces: readonly number[]): Keep | undefined {
    const handful = handfulOf(faces);
    return this.keepsIn(roll).find(
      (keep) => keep.faces.length === faces.length && handfulOf(keep.faces) === handful,
    );
  }

  #findKeeps(roll: Handful): Keep[] {
    let parts: Handful[] = [0];
    for (const face of FACES) {
      const counts = Array.from(
        { length: countOf(roll, face) + 1 },
        (_, count) => count * (DIGITS[face] ?? NaN),
      );
      parts = parts.flatMap((part) => counts.map((more) => part + more));
    }
    const scoring = parts.slice(1).flatMap((part) => {
      const reading = this.#read(part);
      return reading ? [{ faces: facesOf(part), ...reading }] : [];
    });
    const most = Math.max(...scoring.map(({ faces }) => faces.length));
    return scoring
      .map((keep) => ({ ...keep, leftOut: most - keep.faces.length }))
      .sort((a, b) => b.tablePoints - a.tablePoints || a.leftOut - b.leftOut);
  }

  /** The best way to use every die of a handful, or null if there is none. */
  #read(handful: Handful): Reading | null {
    const known = this.#readings.get(handful);
    if (known !== undefined) return known;
    let best: Reading | null = null;
    for (const pattern of this.#patterns) {
      if (pattern.faces.some((face) => countOf(pattern.handful, face) > countOf(handful, face))) continue;
      const rest = this.#read(handful - pattern.handful);
      if (!rest || (best && pattern.points + rest.tablePoints <= best.tablePoints)) continue;
      best = {
        combinations: [pattern.combination, ...rest.combinations],
        tablePoints: saturate(pattern.points + rest.tablePoints),
      };
    }
    this.#readings.set(handful, best);
    return best;
  }
}
