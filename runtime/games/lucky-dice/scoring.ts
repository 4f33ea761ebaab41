import type { Combination } from '../../../schemas/generated/lucky-dice.ts';
import { saturate } from '../../effects/numbers.ts';

/** 0 is a blank. A plain die has 1 to 6. */
export const FACES: readonly number[] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
export const MAX_DICE = 10;

/** A handful of dice as one number, with a digit for the count of each face. */
type Handful = number;
const BASE = MAX_DICE + 1;
const DIGITS = FACES.map((face) => BASE ** ((face || FACES.length) - 1));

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
  dormant: boolean;
}

export type TableChanges = (
  | [change: 'banFace', face: number]
  | [change: 'ban' | 'allow', combination: string]
  | [change: 'add', combination: string, points: number]
)[];

type Reading = Pick<Keep, 'combinations' | 'tablePoints'>;

export function patternsOf(
  key: string,
  { faces, groups = [], points = 0, pointsByFace, dormant = false }: Combination,
): Pattern[] {
  const ways = faces ? [faces] : assignFaces(groups, [], pointsByFace ? 1 : 0);
  return ways.flatMap((way) => {
    const worth = pointsByFace ? pointsByFace[(way[0] ?? 0) - 1] : points;
    return worth === undefined ? [] : [{ combination: key, faces: way, points: worth, dormant }];
  });
}

/**
 * Every way to give each group a face of its own, after the `chosen` ones. Equal groups from the place
 * `alikeFrom` on could swap faces, so they get them in rising order.
 */
function assignFaces(groups: readonly number[], chosen: readonly number[], alikeFrom: number): number[][] {
  const size = groups[chosen.length];
  if (size === undefined) return [chosen.flatMap((face, at) => Array<number>(groups[at] ?? 0).fill(face))];
  const below = chosen.findLast((_, at) => at >= alikeFrom && groups[at] === size) ?? 0;
  return FACES.filter((face) => face > below && !chosen.includes(face)).flatMap((face) =>
    assignFaces(groups, [...chosen, face], alikeFrom),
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

function fitsIn(pattern: Pattern & { handful: Handful }, handful: Handful): boolean {
  return pattern.faces.every((face) => countOf(pattern.handful, face) <= countOf(handful, face));
}

/** Finds the keeps in a roll. Each handful is worked out once. */
export class ScoringTable {
  readonly #patterns: (Pattern & { handful: Handful })[];
  readonly #readings = new Map<Handful, Reading | null>([[0, NO_KEEP]]);
  readonly #scores = new Map<Handful, boolean>();
  readonly #keeps = new Map<Handful, readonly Keep[]>();

  /** Those that score. */
  readonly patterns: readonly Pattern[];

  constructor(private readonly all: readonly Pattern[]) {
    this.patterns = all.filter(({ dormant }) => !dormant);
    // Larger combinations first: they win a tie, and they lead when a keep is named.
    this.#patterns = this.patterns
      .map((pattern) => ({ ...pattern, handful: handfulOf(pattern.faces) }))
      .sort((a, b) => b.faces.length - a.faces.length);
  }

  /** A ban outweighs an allowance, whichever came first. */
  adjusted(changes: TableChanges): ScoringTable {
    const patterns = this.all.map((pattern) => {
      const mine = changes.filter(([change, subject]) =>
        change === 'banFace' ? pattern.faces.includes(subject) : subject === pattern.combination,
      );
      const has = (wanted: string): boolean => mine.some(([change]) => change === wanted);
      return {
        ...pattern,
        points: mine.reduce((points, [, , more = 0]) => saturate(points + more), pattern.points),
        dormant: has('banFace') || has('ban') || (pattern.dormant && !has('allow')),
      };
    });
    return new ScoringTable(patterns);
  }

  scores(roll: readonly number[]): boolean {
    const handful = handfulOf(roll);
    let scores = this.#scores.get(handful);
    if (scores === undefined)
      this.#scores.set(handful, (scores = this.#patterns.some((pattern) => fitsIn(pattern, handful))));
    return scores;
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
      if (!fitsIn(pattern, handful)) continue;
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
