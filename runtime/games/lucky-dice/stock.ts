import type { Draw } from '../../../schemas/generated/lucky-dice.ts';
import { pickOne, pickPlace, type Stream } from '../../effects/random.ts';
import { entriesOfKind } from '../game.ts';
import type { Content, Of } from './content.ts';
import type { GoodsKind } from './state.ts';
import type { Ware } from './wares.ts';

/** The wares of one kind and pool, on a shelf for each rarity. */
type Shelves = readonly (readonly Ware[])[];

/** A draw, with all its names looked up. */
interface Plan {
  kinds: readonly Shelves[];
  kindWeights: readonly number[];
  rarityWeights: readonly number[];
  /** For each rarity: itself, and then those that it gives way to, the nearest first and the commoner on a tie. */
  standIns: readonly (readonly number[])[];
}

/** All that can be drawn, by kind, pool and rarity. */
export class Stock {
  readonly #shelves = new Map<string, Shelves>();
  readonly #plans = new WeakMap<Draw, Plan>();
  readonly #singles = new Map<string, Draw>();

  /** `rarities` has the commonest first. */
  constructor(
    private readonly content: Content,
    private readonly rarities: readonly Of<'rarities'>[],
  ) {}

  /** The draw of one thing. */
  single(kind: GoodsKind, rarity: string | null = null): Draw {
    return this.#singles.getOrInsertComputed(`${kind} ${rarity}`, () => ({
      count: 1,
      kinds: { [kind]: 1 },
      rarities: rarity === null ? undefined : { [rarity]: 1 },
      stays: true,
    }));
  }

  /** One thing that `isWanted`, or undefined if there is none. A kind with none left gives way to the others. */
  draw(random: Stream, draw: Draw, isWanted: (ware: Ware) => boolean): Ware | undefined {
    const { kinds, kindWeights, rarityWeights, standIns } = this.#plans.get(draw) ?? this.#plan(draw);
    for (let weights = kindWeights; ;) {
      const kind = pickPlace(random, weights);
      if (kind < 0) return undefined;
      const rarity = pickPlace(random, rarityWeights);
      for (const place of rarity < 0 ? [] : standIns[rarity]!) {
        const shelf = kinds[kind]![place]!;
        if (!shelf.some(isWanted)) continue;
        for (;;) {
          const ware = pickOne(random, shelf)!;
          if (isWanted(ware)) return ware;
        }
      }
      weights = weights.with(kind, 0);
    }
  }

  #plan(draw: Draw): Plan {
    const { kinds, pool, rarities: listed } = draw;
    const rarities = this.rarities.map(({ key, linked: { rank, weight } }, place) => {
      return { place, rank, usual: weight, weight: listed ? (listed[key] ?? 0) : weight };
    });
    const plan = {
      kinds: Object.keys(kinds).map((kind) => this.#shelvesOf(kind, pool)),
      kindWeights: Object.values(kinds),
      rarityWeights: rarities.map(({ weight }) => weight),
      standIns: rarities.map((drawn) => [
        drawn.place,
        ...rarities
          .filter((other) => other !== drawn && other.usual + other.weight > 0)
          .sort((a, b) => Math.abs(a.rank - drawn.rank) - Math.abs(b.rank - drawn.rank))
          .map(({ place }) => place),
      ]),
    };
    this.#plans.set(draw, plan);
    return plan;
  }

  #shelvesOf(kind: string, pool: string | undefined): Shelves {
    return this.#shelves.getOrInsertComputed(`${kind} ${pool}`, () => {
      const { content } = this;
      const wares = [...entriesOfKind(content.entries, kind).keys()]
        .map((key) => content.ware(kind, key))
        .filter(({ goods }) => goods.linked.pool === pool);
      return this.rarities.map((rarity) => wares.filter((ware) => ware.rarity === rarity));
    });
  }
}
