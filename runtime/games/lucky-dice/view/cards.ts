// Entries and items as the player sees them.
import type { Category, Rarity } from '../../../../schemas/generated/lucky-dice.ts';
import type { Item } from '../../../../schemas/generated/pack.ts';
import { valueAtUid } from '../../../effects/state.ts';
import { cardOf, type Card } from '../../card.ts';
import { need } from '../../game.ts';
import { useRefusal } from '../consumables.ts';
import { ON } from '../events.ts';
import { wareOf } from '../inventory.ts';
import type { Play } from '../play.ts';
import { sellPrice } from '../shop.ts';
import type { GoodsKind, Thing } from '../state.ts';

interface Mark {
  name: string;
  color: string;
}

export interface GoodsCard extends Card {
  kind: GoodsKind;
  /** Null unless it names one. */
  rarity: (Mark & { look: NonNullable<Rarity['look']> }) | null;
  category: (Mark & { theme: NonNullable<Category['theme']> }) | null;
  pool: Mark | null;
  slots: number;
}

/** What an entry shows while it is in play. */
export interface Presence {
  uid: number;
  description: string;
  off: boolean;
  counter: { value: number; label: string } | null;
  /** What it copies or includes. */
  parts: (Card & Pick<Presence, 'counter'>)[];
}

export interface HeldCard extends GoodsCard, Presence {
  /** Null where it cannot be sold now. */
  sellPrice: number | null;
  /** For a consumable that has not been used. */
  use: { refusal: string | null } | null;
}

export type BossCard = Card & Presence;

export function goodsCard(play: Play, thing: Thing): GoodsCard {
  const { content } = play;
  const { goods, slots } = content.ware(thing.kind, thing.entry);
  const isDie = thing.kind === 'dice';
  const rarity = goods.linked.rarity === undefined ? null : content.rarityOf(goods);
  const category = isDie ? content.get('categories', need(content.dice, thing.entry).linked.category) : null;
  const pool = goods.linked.pool === undefined ? null : content.get('pools', goods.linked.pool);
  const markOf = (entry: NonNullable<typeof pool>): Mark => ({
    name: entry.program.name,
    color: entry.linked.color,
  });
  return {
    ...cardOf(goods),
    kind: thing.kind,
    icon: goods.program.icon ?? category?.program.icon ?? null,
    rarity: rarity && { ...markOf(rarity), look: rarity.linked.look ?? 'plain' },
    category: category && { ...markOf(category), theme: category.linked.theme ?? 'shimmer' },
    pool: pool && markOf(pool),
    slots: isDie ? slots : 1,
  };
}

function liveFields(play: Play, { uid }: Item): Pick<Presence, 'description' | 'counter'> {
  const { roster, state } = play.effects;
  const program = roster.actors.get(uid)?.program;
  play.counter = null;
  play.ask(ON.counter, uid);
  return {
    description: program?.describe(valueAtUid(state.memory, uid) ?? program.state) ?? '',
    counter: play.counter,
  };
}

function presenceOf(play: Play, item: Item): Presence {
  const { uid, off } = item;
  const parts = play.effects.roster.items
    .filter((other) => other.holder === uid && other.uid !== uid)
    .map((part) => ({
      ...cardOf(play.content.get(part.kind as GoodsKind, part.entry)),
      ...liveFields(play, part),
    }));
  return { uid, off, parts, ...liveFields(play, item) };
}

export function heldCard(play: Play, item: Item): HeldCard {
  const { phase } = play.state;
  const isForSale = (phase === 'shop' || phase === 'pack') && (item.kind === 'dice' || item.asleep);
  return {
    ...goodsCard(play, wareOf(play, item)),
    ...presenceOf(play, item),
    sellPrice: isForSale ? sellPrice(play, item) : null,
    use: item.asleep ? { refusal: useRefusal(play, item) ?? null } : null,
  };
}

export function bossCard(play: Play, key: string): BossCard {
  const card = cardOf(play.content.get('bosses', key));
  const item = play.effects.roster.held('bosses').find(({ entry }) => entry === key);
  return { ...card, uid: 0, off: false, counter: null, parts: [], ...(item && presenceOf(play, item)) };
}
