// Best play with plain dice, worked out from a scoring table. Points are counted in whole steps.
import type { ScoringTable } from '../scoring.ts';

const SIDES = 6;
/** A target that is further off than this is played for the most points on average. */
const MOST_STEPS = 160;
const MOST_TURNS = 4;
/** With so many steps in a turn, no roll is worth the risk. */
const SURE_BANK = 500;
/** Keeps the values for a far target below those for any near one. */
const FAR = 1e-4;

/** The keeps that a roll offers: one of them, and the place of the menu with the others. Many share their rest. */
interface Menu {
  steps: number;
  hand: number;
  rest: number;
}

/** The place of the menu with nothing on it. */
const FARKLE = 0;

/** The rolls of a hand that have the same menu. */
interface Outcome {
  chance: number;
  menu: number;
}

/** Each roll in rising order, with the chance of all the orders that it could fall in. */
function* rollsOf(hand: number, roll: number[] = [], chance = 1): Generator<[number[], number]> {
  if (roll.length === hand) return yield [roll, chance];
  for (let face = roll.at(-1) ?? 1; face <= SIDES; face++) {
    const alike = roll.filter((other) => other === face).length + 1;
    yield* rollsOf(hand, [...roll, face], (chance * (roll.length + 1)) / SIDES / alike);
  }
}

/** The cheapest combination, unless that is tiny beside a usual roll. */
function stepOf(table: ScoringTable, dice: number): number {
  let usual = 0;
  for (const [roll, chance] of rollsOf(dice)) usual += chance * (table.keepsIn(roll)[0]?.tablePoints ?? 0);
  const least = table.patterns.reduce((least, { points }) => Math.min(least, points), usual);
  return Math.max(1, least, usual / 12);
}

export class Odds {
  /** In table points. */
  readonly step: number;
  /** By hand. */
  readonly farkleChances: number[] = [];
  readonly #menus: Menu[] = [{ steps: 0, hand: 0, rest: FARKLE }];
  readonly #outcomes: Outcome[][] = [];
  readonly #width: number;
  /** By steps in the turn and hand: the steps that the turn ends with on average, if the hand is rolled. */
  readonly #means: Float64Array;
  /** By turns and steps needed, then as above: the chance of winning the blind. Filled as they are asked for. */
  readonly #chances = Array.from({ length: MOST_TURNS + 1 }, () =>
    Array<Float64Array | null>(MOST_STEPS + 1).fill(null),
  );

  constructor(
    table: ScoringTable,
    private readonly dice: number,
  ) {
    this.step = stepOf(table, dice);
    this.#width = dice + 1;
    const places = new Map<string, number>();
    for (let hand = 0; hand <= dice; hand++) this.#learnHand(table, hand, places);
    this.#means = this.#solve(SURE_BANK, 0, Infinity, (steps) => steps);
  }

  /** How good it is to roll `hand` with `have` of the `need` steps in this turn. At best 1, for a sure win. */
  ifRolled(turns: number, need: number, have: number, hand: number): number {
    const steps = Math.max(0, Math.min(have, need - 1));
    const column = Math.min(hand, this.dice);
    if (need <= MOST_STEPS) return this.#row(turns, need)[steps * this.#width + column] ?? 0;
    return this.#far(turns, need, this.#means[steps * this.#width + column] ?? 1);
  }

  /** The same for ending the turn with `have` steps. */
  ifBanked(turns: number, need: number, have: number): number {
    if (have >= need) return 1;
    if (need > MOST_STEPS) return turns > 1 ? this.#far(turns, need, have) : 0;
    return this.#fresh(Math.min(turns, MOST_TURNS) - 1, Math.min(MOST_STEPS, need - have));
  }

  #far(turns: number, need: number, steps: number): number {
    return (FAR * (steps + (turns - 1) * (this.#means[this.dice] ?? 0))) / need;
  }

  #fresh(turns: number, need: number): number {
    return turns > 0 ? (this.#row(turns, need)[this.dice] ?? 0) : 0;
  }

  #row(turnsLeft: number, need: number): Float64Array {
    const turns = Math.max(1, Math.min(turnsLeft, MOST_TURNS));
    return (this.#chances[turns]![need] ??= this.#solveRow(turns, need));
  }

  #solveRow(turns: number, need: number): Float64Array {
    return this.#solve(need, this.#fresh(turns - 1, need), 1, (steps) => this.ifBanked(turns, need, steps));
  }

  /** Works back from `limit` steps, since every keep adds at least one. More are worth their number, up to `top`. */
  #solve(limit: number, ifFarkled: number, top: number, ifBanked: (steps: number) => number): Float64Array {
    const width = this.#width;
    const rolled = new Float64Array(limit * width);
    const best = new Float64Array(limit * width);
    const menus = this.#menus;
    const worths = new Float64Array(menus.length);
    for (let have = limit - 1; have >= 0; have--) {
      for (let at = FARKLE + 1; at < menus.length; at++) {
        const { steps: gain, hand, rest } = menus[at]!;
        const steps = have + gain;
        const worth = steps < limit ? best[steps * width + hand]! : Math.min(steps, top);
        worths[at] = worth > worths[rest]! ? worth : worths[rest]!;
      }
      const banked = have > 0 ? ifBanked(have) : 0;
      for (let hand = 1; hand < width; hand++) {
        const outcomes = this.#outcomes[hand]!;
        let value = this.farkleChances[hand]! * ifFarkled;
        for (let at = 0; at < outcomes.length; at++)
          value += outcomes[at]!.chance * worths[outcomes[at]!.menu]!;
        rolled[have * width + hand] = value;
        best[have * width + hand] = Math.max(value, banked);
      }
    }
    return rolled;
  }

  /** `places` has the place of each menu so far, by its JSON. */
  #learnHand(table: ScoringTable, hand: number, places: Map<string, number>): void {
    const chances = new Map<number, number>();
    for (const [roll, chance] of rollsOf(hand)) {
      const menu = table
        .keepsIn(roll)
        .filter(({ faces }, at, all) => all.findIndex((other) => other.faces.length === faces.length) === at)
        .reduceRight((rest, { faces, tablePoints }) => {
          const steps = Math.max(1, Math.round(tablePoints / this.step));
          const longer = { steps, hand: hand - faces.length || this.dice, rest };
          return places.getOrInsertComputed(JSON.stringify(longer), () => this.#menus.push(longer) - 1);
        }, FARKLE);
      chances.set(menu, chance + (chances.get(menu) ?? 0));
    }
    this.farkleChances[hand] = chances.get(FARKLE) ?? 0;
    chances.delete(FARKLE);
    this.#outcomes[hand] = Array.from(chances, ([menu, chance]) => ({ chance, menu }));
  }
}

const known = new WeakMap<ScoringTable, Odds[]>();

export function oddsOf(table: ScoringTable, dice: number): Odds {
  let byDice = known.get(table);
  if (!byDice) known.set(table, (byDice = []));
  return (byDice[dice] ??= new Odds(table, dice));
}
