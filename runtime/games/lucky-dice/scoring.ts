import type { Combination } from '../../../schemas/generated/lucky-dice.ts';
import { sortFew } from '../../effects/lists.ts';
import { saturate } from '../../effects/numbers.ts';
import { FACES, NO_PART, Splitter, WAY, handfulOf, type Handful, type Parts } from './handfuls.ts';

export { FACES, MAX_DICE } from './handfuls.ts';

/** Dice that all score, read in the way that gives most table points. */
export interface Keep {
  readonly faces: readonly number[];
  readonly combinations: readonly string[];
  readonly tablePoints: number;
  /** How many more dice the largest keep of the same roll takes. */
  readonly leftOut: number;
}

export const NO_KEEP: Keep = { faces: [], combinations: [], tablePoints: 0, leftOut: 0 };

const NO_KEEPS: readonly Keep[] = [];

/** One way to make a combination, such as three 4s. */
export interface Pattern {
  combination: string;
  faces: readonly number[];
  points: number;
  dormant: boolean;
}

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

/** What a roll allows with no points added. */
interface PlainRoll extends Parts {
  /** For each part: where its best way stands in `ways`, and the keep that it is. */
  best: readonly number[];
  keeps: readonly Keep[];
  sorted: readonly Keep[];
}

/** Finds the keeps in a roll. */
export class ScoringTable {
  /** The table with the same patterns, and no points added. It remembers the rolls that it has read. */
  readonly plain: ScoringTable;
  readonly #splitter: Splitter;
  readonly #rolls: Map<Handful, PlainRoll>;
  #roll: readonly number[] | undefined;
  #keeps: readonly Keep[] = NO_KEEPS;

  /** `bonuses` has a number for each of the `combinations`. */
  constructor(
    readonly all: readonly Pattern[],
    readonly combinations: readonly string[] = [...new Set(all.map(({ combination }) => combination))],
    readonly bonuses: readonly number[] = combinations.map(() => 0),
    plain?: ScoringTable,
  ) {
    this.plain = plain ?? this;
    this.#splitter = plain
      ? plain.#splitter
      : new Splitter(
          all.filter(({ dormant }) => !dormant),
          combinations,
        );
    this.#rolls = plain ? plain.#rolls : new Map<Handful, PlainRoll>();
  }

  /** Those that score. */
  get patterns(): Pattern[] {
    const bonusOf = ({ combination }: Pattern): number =>
      this.bonuses[this.combinations.indexOf(combination)] ?? 0;
    return this.all.flatMap((pattern) =>
      pattern.dormant ? [] : { ...pattern, points: saturate(pattern.points + bonusOf(pattern)) },
    );
  }

  withBonuses(bonuses: readonly number[]): ScoringTable {
    return new ScoringTable(this.all, this.combinations, bonuses, this.plain);
  }

  /** Far less work than `keepsIn`, for a roll that has not been seen. */
  scores(roll: readonly number[]): boolean {
    return this.#splitter.usableIn(handfulOf(roll)) > 0;
  }

  /** The keeps that a roll allows, most table points first. None means a Farkle. */
  keepsIn(roll: readonly number[]): readonly Keep[] {
    if (roll === this.#roll) return this.#keeps;
    const handful = handfulOf(roll);
    const known = this.#rolls.get(handful) ?? this.plain.#learn(handful);
    this.#roll = roll;
    return (this.#keeps = this.plain === this ? known.sorted : sortKeeps(this.#read(known, known).keeps));
  }

  findKeep(roll: readonly number[], faces: readonly number[]): Keep | undefined {
    const keeps = this.keepsIn(roll);
    for (const keep of keeps) if (keep.faces === faces) return keep;
    const handful = handfulOf(faces);
    return keeps.find((keep) => keep.faces.length === faces.length && handfulOf(keep.faces) === handful);
  }

  #learn(roll: Handful): PlainRoll {
    const usable = this.#splitter.usableIn(roll);
    const known = this.#rolls.getOrInsertComputed(usable, () => {
      const { faces, ways } = this.#splitter.partsIn(usable);
      const read = this.#read({ faces, ways });
      // If what `#read` made were kept, V8 would put all that it makes among the long-lived objects, which is slow.
      const keeps = read.keeps.map(({ faces, combinations, tablePoints, leftOut }) => {
        return { faces, combinations, tablePoints, leftOut };
      });
      return { faces, ways, best: read.best.slice(), keeps, sorted: sortKeeps(keeps.slice()) };
    });
    this.#rolls.set(roll, known);
    return known;
  }

  /** For each part, the way to use every die that gives most points. What still holds is taken from `plain`. */
  #read({ faces, ways }: Parts, plain?: PlainRoll): { best: number[]; keeps: Keep[] } {
    const { bonuses } = this;
    const best = Array<number>(faces.length);
    const keeps = Array<Keep>(faces.length);
    const most = plain ? 0 : faces.reduce((most, { length }) => Math.max(most, length), 0);
    for (let part = 0, at = 0; part < faces.length; part++) {
      let way = -1;
      let tablePoints = 0;
      for (let left = ways[at++]!; left > 0; left--, at += WAY.size) {
        const rest = ways[at + WAY.rest]!;
        const own = saturate(ways[at + WAY.points]! + bonuses[ways[at + WAY.combination]!]!);
        const points = own + (rest === NO_PART ? 0 : keeps[rest]!.tablePoints);
        if (way >= 0 && points <= tablePoints) continue;
        way = at;
        tablePoints = saturate(points);
      }

      const rest = ways[way + WAY.rest]!;
      const after = rest === NO_PART ? NO_KEEP : keeps[rest]!;
      const usual = plain?.keeps[part];
      const isUsual =
        plain?.best[part] === way &&
        (rest === NO_PART || after.combinations === plain.keeps[rest]!.combinations);
      best[part] = way;
      keeps[part] = {
        faces: faces[part]!,
        combinations:
          usual && isUsual
            ? usual.combinations
            : after.combinations.toSpliced(0, 0, this.combinations[ways[way + WAY.combination]!]!),
        tablePoints,
        leftOut: usual ? usual.leftOut : most - faces[part]!.length,
      };
    }
    return { best, keeps };
  }
}

function sortKeeps(keeps: Keep[]): Keep[] {
  return sortFew(keeps, (a, b) => b.tablePoints - a.tablePoints || a.leftOut - b.leftOut);
}
