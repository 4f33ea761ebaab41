import type { Draw, PriceRange } from '../../../schemas/generated/lucky-dice.ts';
import { pickOne, pickWeighted, type Stream } from '../../effects/random.ts';
import { entriesOfKind } from '../game.ts';
import type { Content, Goods, Of } from './content.ts';

type Rarity = Of<'rarities'>;

type Weighted = [kind: string, weight: number];

interface Shelf {
  rarity: Rarity;
  goods: Goods[];
}

/** All that can be drawn, by kind, pool and rarity. */
export class Stock {
  readonly #shelves = new Map<string | undefined, Map<string, Shelf[]>>();

  readonly #kinds = new WeakMap<Draw['kinds'], Weighted[]>();

  /** `rarities` has the commonest first. */
  constructor(
    private readonly content: Content,
    private readonly rarities: readonly Rarity[],
  ) {}

  #shelvesOf(kind: string, pool: string | undefined): Shelf[] {
    let byKind = this.#shelves.get(pool);
    if (!byKind) this.#shelves.set(pool, (byKind = new Map<string, Shelf[]>()));
    let shelves = byKind.get(kind);
    if (!shelves) {
      const { content } = this;
      const all = [...entriesOfKind(content.entries, kind).values()] as Goods[];
      shelves = this.rarities.map((rarity) => ({
        rarity,
        goods: all.filter((goods) => goods.linked.pool === pool && content.rarityOf(goods) === rarity),
      }));
      byKind.set(kind, shelves);
    }
    return shelves;
  }

  priceRange(goods: Goods): PriceRange {
    const { price } = goods.linked;
    if (price !== undefined) return { min: price, max: price };
    const rarity = this.content.rarityOf(goods).linked;
    return (goods.kind === 'consumables' && rarity.consumablePrice) || rarity.price;
  }

  /** One thing that `isWanted`, or undefined if there is none. A kind with none left gives way to the others. */
  draw(random: Stream, draw: Omit<Draw, 'count'>, isWanted: (goods: Goods) => boolean): Goods | undefined {
    let kinds = this.#kinds.get(draw.kinds);
    if (!kinds) this.#kinds.set(draw.kinds, (kinds = Object.entries(draw.kinds)));
    for (;;) {
      const drawn: Weighted | undefined = pickWeighted(random, kinds, (kind) => kind[1]);
      if (!drawn) return undefined;
      const shelf = this.#drawShelf(random, drawn[0], draw, isWanted);
      while (shelf) {
        const goods = pickOne(random, shelf.goods);
        if (goods && isWanted(goods)) return goods;
      }
      kinds = kinds.filter((other) => other !== drawn);
    }
  }

  /** A rarity with nothing left gives way to the nearest one, and the commoner on a tie. */
  #drawShelf(
    random: Stream,
    kind: string,
    { pool, rarities }: Omit<Draw, 'count'>,
    isWanted: (goods: Goods) => boolean,
  ): Shelf | undefined {
    const shelves = this.#shelvesOf(kind, pool);
    const weightOf = ({ rarity }: Shelf): number =>
      rarities ? (rarities[rarity.key] ?? 0) : rarity.linked.weight;
    const drawn = pickWeighted(random, shelves, weightOf);
    if (!drawn || drawn.goods.some(isWanted)) return drawn;
    const apart = ({ rarity }: Shelf): number => Math.abs(rarity.linked.rank - drawn.rarity.linked.rank);
    return shelves
      .filter((shelf) => shelf.rarity.linked.weight + weightOf(shelf) > 0 && shelf.goods.some(isWanted))
      .sort((a, b) => apart(a) - apart(b))[0];
  }
}
