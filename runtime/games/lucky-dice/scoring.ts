import type { Combination } from '../../../schemas/generated/lucky-dice.ts';
import { saturate } from '../../effects/numbers.ts';
import { FACES, Splitter, handfulOf, type Handful, type Part } from './handfuls.ts';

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
interface PlainRoll {
  parts: readonly Part[];
  /** One for each part, and the same with most table points first. */
  keeps: readonly Keep[];
  sorted: readonly Keep[];
}

/** Counts the rolls that have been read. Tables share their parts, so a part's reading holds for one roll. */
let reading = 0;

/** Finds the keeps in a roll. */
export class ScoringTable {
  /** The table with the same patterns, and no points added. It remembers the rolls that it has read. */
  readonly plain: ScoringTable;
  readonly #splitter: Splitter;
  readonly #rolls: Map<Handful, PlainRoll>;
  #roll: readonly number[] | undefined;
  #keeps: readonly Keep[] = NO_KEEPS;

  /** `places` gives each combination a number, and `bonuses` are by that. */
  constructor(
    readonly all: readonly Pattern[],
    readonly places: ReadonlyMap<string, number> = placesOf(all),
    readonly bonuses: readonly number[] = Array<number>(places.size).fill(0),
    plain?: ScoringTable,
  ) {
    this.plain = plain ?? this;
    this.#splitter = plain
      ? plain.#splitter
      : new Splitter(
          all.filter(({ dormant }) => !dormant),
          places,
        );
    this.#rolls = plain ? plain.#rolls : new Map<Handful, PlainRoll>();
  }

  /** Those that score. */
  get patterns(): Pattern[] {
    return this.all.flatMap((pattern) =>
      pattern.dormant
        ? []
        : { ...pattern, points: this.#pointsOf(pattern, this.places.get(pattern.combination) ?? 0) },
    );
  }

  withBonuses(bonuses: readonly number[]): ScoringTable {
    return new ScoringTable(this.all, this.places, bonuses, this.plain);
  }

  scores(roll: readonly number[]): boolean {
    return roll === this.#roll ? this.#keeps.length > 0 : this.#splitter.scores(handfulOf(roll));
  }

  /** The keeps that a roll allows, most table points first. None means a Farkle. */
  keepsIn(roll: readonly number[]): readonly Keep[] {
    if (roll === this.#roll) return this.#keeps;
    const handful = handfulOf(roll);
    const known = this.#rolls.get(handful) ?? this.plain.#learn(handful);
    this.#roll = roll;
    return (this.#keeps = this.plain === this ? known.sorted : this.#reprice(known));
  }

  findKeep(roll: readonly number[], faces: readonly number[]): Keep | undefined {
    const keeps = this.keepsIn(roll);
    for (const keep of keeps) if (keep.faces === faces) return keep;
    const handful = handfulOf(faces);
    return keeps.find((keep) => keep.faces.length === faces.length && handfulOf(keep.faces) === handful);
  }

  #pointsOf({ points }: Pattern, place: number): number {
    return saturate(points + this.bonuses[place]!);
  }

  #learn(roll: Handful): PlainRoll {
    const parts = this.#splitter.partsIn(roll);
    reading++;
    const most = parts.reduce((most, { faces }) => Math.max(most, faces.length), 0);
    const keeps = parts.map((part) => this.#keepOf(part, NO_KEEP.combinations, most - part.faces.length));
    const sorted: Keep[] = [];
    for (const keep of keeps) insert(sorted, keep);
    const known = { parts, keeps, sorted };
    this.#rolls.set(roll, known);
    return known;
  }

  #reprice({ parts, keeps }: PlainRoll): Keep[] {
    const sorted: Keep[] = [];
    reading++;
    for (let at = 0; at < parts.length; at++) {
      const { combinations, leftOut } = keeps[at]!;
      insert(sorted, this.#keepOf(parts[at]!, combinations, leftOut));
    }
    return sorted;
  }

  /** `likely` is used for the combinations if it is right. */
  #keepOf(part: Part, likely: readonly string[], leftOut: number): Keep {
    const tablePoints = this.#read(part);
    const combinations = isReadAs(part, likely) ? likely : readingOf(part);
    return { faces: part.faces, combinations, tablePoints, leftOut };
  }

  /** Marks the way to use every die that gives most points, and returns those. */
  #read(part: Part): number {
    if (part.readIn === reading) return part.points;
    const { ways } = part;
    for (let at = 0; at < ways.length; at++) {
      const { pattern, place, rest } = ways[at]!;
      const points = this.#pointsOf(pattern, place) + (rest ? this.#read(rest) : 0);
      if (at > 0 && points <= part.points) continue;
      part.points = saturate(points);
      part.way = at;
    }
    part.readIn = reading;
    return part.points;
  }
}

function placesOf(patterns: readonly Pattern[]): Map<string, number> {
  const combinations = new Set(patterns.map(({ combination }) => combination));
  return new Map([...combinations].map((combination, place) => [combination, place]));
}

function readingOf({ ways, way }: Part): string[] {
  const { pattern, rest } = ways[way]!;
  return [pattern.combination, ...(rest ? readingOf(rest) : [])];
}

function isReadAs(first: Part, combinations: readonly string[]): boolean {
  let at = 0;
  for (let part: Part | null = first; part; part = part.ways[part.way]!.rest)
    if (at === combinations.length || part.ways[part.way]!.pattern.combination !== combinations[at++])
      return false;
  return at === combinations.length;
}

/** Keeps the most table points first, and then the most dice. So few are quicker to sort this way. */
function insert(keeps: Keep[], keep: Keep): void {
  let at = keeps.push(keep) - 1;
  for (; at > 0; at--) {
    const other = keeps[at - 1]!;
    if ((keep.tablePoints - other.tablePoints || other.leftOut - keep.leftOut) <= 0) break;
    keeps[at] = other;
  }
  keeps[at] = keep;
}
