import type { PriceRange } from '../../../schemas/generated/lucky-dice.ts';
import type { Content, Goods, Of } from './content.ts';
import type { GoodsKind } from './state.ts';

const ONE_OF_EACH: readonly GoodsKind[] = ['dice', 'vouchers', 'modifiers'];

/** All that a shop needs to know of some goods, with the defaults filled in, and in one shape for every kind. */
export class Ware {
  readonly kind: GoodsKind;
  readonly entry: string;
  readonly address: string;
  /** The place of its kind among those that act. */
  readonly kindRank: number;
  readonly rarity: Of<'rarities'>;
  readonly price: PriceRange;
  /** For each copy that is held. */
  readonly priceFactor: number;
  readonly mostCopies: number;
  readonly slots: number;
  readonly mayBeLocked: boolean;
  /** When a consumable can be used. */
  readonly moments: readonly Of<'consumables'>['linked']['when'][number][];

  constructor(
    readonly goods: Goods,
    content: Content,
  ) {
    const { kind, key, address, linked } = goods;
    this.kind = kind;
    this.entry = key;
    this.address = address;
    this.kindRank = content.kinds.indexOf(kind);
    this.rarity = content.rarityOf(goods);
    const usual = (kind === 'consumables' && this.rarity.linked.consumablePrice) || this.rarity.linked.price;
    this.price = { min: linked.price ?? usual.min, max: linked.price ?? usual.max };
    this.priceFactor = linked.priceFactor ?? 1;
    this.mostCopies = linked.copies ?? (ONE_OF_EACH.includes(kind) ? 1 : Infinity);
    this.slots = kind === 'dice' ? (content.get(kind, key).linked.slots ?? 1) : 0;
    this.mayBeLocked = Boolean(linked.unlock);
    this.moments = kind === 'consumables' ? content.get(kind, key).linked.when : [];
  }
}
