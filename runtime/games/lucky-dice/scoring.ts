import type { Combination } from '../../../schemas/generated/lucky-dice.ts';
import { saturate } from '../../effects/numbers.ts';
import { FACES, Splitter, handfulOf, type Handful, type Part } from './handfuls.ts';

export { FACES, MAX_DICE } from './handfuls.ts';

const MOST_VARIANTS = 64;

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

/** Finds the keeps in a roll, and remembers them. */
export class ScoringTable {
  /** The table with the same bans and allowances, and no points added. */
  readonly plain: ScoringTable;
  readonly #splitter: Splitter;
  readonly #readings = new Map<Part, Reading>();
  readonly #keeps = new Map<Handful, readonly Keep[]>();
  /** The plain tables that bans and allowances have made of this one. */
  #variants: Map<string, ScoringTable> | undefined;
  #latest: { roll: readonly number[]; keeps: readonly Keep[] } | undefined;

  /** `bonuses` are by combination. Tables that differ only in them share most of the work, through `plain`. */
  constructor(
    private readonly all: readonly Pattern[],
    private readonly bonuses: ReadonlyMap<string, number> = new Map(),
    plain?: ScoringTable,
  ) {
    this.plain = plain ?? this;
    this.#splitter = plain ? plain.#splitter : new Splitter(all.filter(({ dormant }) => !dormant));
  }

  /** Those that score. */
  get patterns(): Pattern[] {
    return this.all.flatMap((pattern) =>
      pattern.dormant ? [] : { ...pattern, points: this.#pointsOf(pattern) },
    );
  }

  adjusted(changes: TableChanges): ScoringTable {
    const bonuses = new Map<string, number>();
    for (const [change, subject, points] of changes)
      if (change === 'add') bonuses.set(subject, saturate((bonuses.get(subject) ?? 0) + points));
    const plain = this.#variant(changes.filter(([change]) => change !== 'add'));
    return bonuses.size > 0 ? new ScoringTable(plain.all, bonuses, plain) : plain;
  }

  scores(roll: readonly number[]): boolean {
    return this.#splitter.scores(handfulOf(roll));
  }

  /** The keeps that a roll allows, most table points first. None means a Farkle. */
  keepsIn(roll: readonly number[]): readonly Keep[] {
    if (roll === this.#latest?.roll) return this.#latest.keeps;
    const handful = handfulOf(roll);
    let keeps = this.#keeps.get(handful);
    if (!keeps) this.#keeps.set(handful, (keeps = this.#findKeeps(handful)));
    this.#latest = { roll, keeps };
    return keeps;
  }

  findKeep(roll: readonly number[], faces: readonly number[]): Keep | undefined {
    const keeps = this.keepsIn(roll);
    for (const keep of keeps) if (keep.faces === faces) return keep;
    const handful = handfulOf(faces);
    return keeps.find((keep) => keep.faces.length === faces.length && handfulOf(keep.faces) === handful);
  }

  /** A ban outweighs an allowance, whichever came first. */
  #variant(changes: TableChanges): ScoringTable {
    if (changes.length === 0) return this;
    const id = [...new Set(changes.map(String))].sort().join();
    const known = this.#variants?.get(id);
    if (known) return known;
    const patterns = this.all.map((pattern) => {
      const mine = changes.filter(([change, subject]) =>
        change === 'banFace' ? pattern.faces.includes(subject) : subject === pattern.combination,
      );
      const has = (wanted: string): boolean => mine.some(([change]) => change === wanted);
      return { ...pattern, dormant: has('banFace') || has('ban') || (pattern.dormant && !has('allow')) };
    });
    if (!this.#variants || this.#variants.size >= MOST_VARIANTS) this.#variants = new Map();
    const variant = new ScoringTable(patterns);
    this.#variants.set(id, variant);
    return variant;
  }

  #pointsOf({ combination, points }: Pattern): number {
    return saturate(points + (this.bonuses.get(combination) ?? 0));
  }

  #findKeeps(roll: Handful): Keep[] {
    const parts = this.#splitter.partsIn(roll);
    const most = parts.reduce((most, { faces }) => Math.max(most, faces.length), 0);
    const keeps = parts.map((part): Keep => {
      const { combinations, tablePoints } = this.#read(part);
      return { faces: part.faces, combinations, tablePoints, leftOut: most - part.faces.length };
    });
    return keeps.sort((a, b) => b.tablePoints - a.tablePoints || a.leftOut - b.leftOut);
  }

  /** The way to use every die that gives most points. */
  #read(part: Part): Reading {
    let best = this.#readings.get(part);
    if (best) return best;
    for (const { pattern, rest } of part.ways) {
      const after = rest ? this.#read(rest) : NO_KEEP;
      const points = this.#pointsOf(pattern) + after.tablePoints;
      if (best && points <= best.tablePoints) continue;
      best = { combinations: [pattern.combination, ...after.combinations], tablePoints: saturate(points) };
    }
    this.#readings.set(part, (best ??= NO_KEEP));
    return best;
  }
}
