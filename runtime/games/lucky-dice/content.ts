import type { FileTypes, Item } from '../../../schemas/generated/lucky-dice.ts';
import type { Item as BaseItem } from '../../../schemas/generated/pack.ts';
import type { Playable } from '../../effects/program.ts';
import type { Cast } from '../../effects/roles.ts';
import { entriesOfKind, firstInMenu, inMenuOrder, need, type Entries, type EntryOf } from '../game.ts';
import { figuresOf, type Figures } from './modes.ts';
import { ScoringTable, patternsOf } from './scoring.ts';
import type { GoodsKind } from './state.ts';
import { Stock } from './stock.ts';
import { Ware } from './wares.ts';

export type Kind = Exclude<keyof FileTypes, 'tests'>;
export type Of<K extends Kind> = EntryOf<FileTypes[K]>;

/** Anything that the player can be offered. A modifier has only the fields that they all share. */
export type Goods = Of<'modifiers'> & { kind: GoodsKind };

/** These describe the game itself, so any rules that they have are in play for the whole run. */
const STANDING_KINDS = ['rarities', 'categories', 'pools', 'combinations'] as const;

/** What a run can hold, and a test's `given` can list. */
export const HELD_KINDS = ['trainings', 'vouchers', 'modifiers', 'tags', 'dice', 'consumables'] as const;
export const GOODS_KINDS: readonly GoodsKind[] = [...HELD_KINDS, 'shop-packs'];

/** The order in which entries act on an event. */
export const KINDS: readonly Kind[] = [
  'modes',
  'levels',
  'decks',
  'bonuses',
  ...STANDING_KINDS,
  'antes',
  'blinds',
  'bosses',
  ...GOODS_KINDS,
  'synergies',
  'achievements',
];

export function isGoods(entry: Playable): entry is Goods {
  return (GOODS_KINDS as readonly string[]).includes(entry.kind);
}

export function hasEffect({ program }: Playable): boolean {
  return program.reactions.size > 0;
}

let latest: { from: unknown[]; table: ScoringTable } | undefined;

/** A table remembers the rolls that it has read, which is worth keeping while other entries are edited. */
function tableOf(combinations: Of<'combinations'>[]): ScoringTable {
  const from = combinations.flatMap(({ key, linked }) => [key, linked]);
  if (latest?.from.length !== from.length || latest.from.some((part, at) => part !== from[at]))
    latest = {
      from,
      table: new ScoringTable(combinations.flatMap(({ key, linked }) => patternsOf(key, linked))),
    };
  return latest.table;
}

/** The loaded entries, arranged for play. */
export class Content implements Cast {
  readonly kinds = KINDS;
  readonly modes: Map<string, Of<'modes'>>;
  readonly antes: Map<string, Of<'antes'>>;
  readonly blinds: Map<string, Of<'blinds'>>;
  readonly bosses: Map<string, Of<'bosses'>>;
  readonly dice: Map<string, Of<'dice'>>;
  readonly synergies: Of<'synergies'>[];
  readonly actingSynergies: Of<'synergies'>[];
  readonly standing: Playable[];
  readonly table: ScoringTable;
  readonly stock: Stock;
  readonly #rarities: Of<'rarities'>[];
  readonly #firstMode: string;
  readonly #figures = new Map<string, Figures>();
  readonly #byKind = new Map<Kind, ReadonlyMap<string, Playable>>();
  readonly #wares = new Map<Goods, Ware>();
  /** Of the kinds that share a key, the one that was last asked for. */
  readonly #latestWares = new Map<string, Ware>();
  readonly #tiers = new Map<number, string[]>();

  constructor(readonly entries: Entries) {
    this.modes = entriesOfKind(entries, 'modes');
    const onMenu = new Map([...this.modes].filter(([, { linked }]) => linked.group === undefined));
    this.#firstMode = firstInMenu(onMenu.size > 0 ? onMenu : this.modes);
    this.antes = entriesOfKind(entries, 'antes');
    this.blinds = entriesOfKind(entries, 'blinds');
    this.bosses = entriesOfKind(entries, 'bosses');
    this.dice = entriesOfKind(entries, 'dice');
    this.synergies = this.all('synergies');
    this.actingSynergies = this.synergies.filter(hasEffect);
    this.standing = STANDING_KINDS.flatMap((kind): Playable[] => this.all(kind)).filter(hasEffect);
    this.table = tableOf(this.all('combinations'));
    this.#rarities = this.all('rarities').sort((a, b) => a.linked.rank - b.linked.rank);
    this.stock = new Stock(this, this.#rarities);
  }

  all<K extends Kind>(kind: K): Of<K>[] {
    return [...entriesOfKind<FileTypes[K]>(this.entries, kind).values()];
  }

  /** Without one of its own, the commonest. */
  rarityOf({ linked }: Goods): Of<'rarities'> {
    return this.#rarities.find(({ key }) => key === linked.rarity) ?? this.#rarities[0]!;
  }

  get<K extends Kind>(kind: K, key: string): Of<K> {
    let ofKind = this.#byKind.get(kind);
    if (!ofKind) this.#byKind.set(kind, (ofKind = entriesOfKind(this.entries, kind)));
    return need(ofKind, key) as Of<K>;
  }

  ware(kind: string, key: string): Ware {
    const latest = this.#latestWares.get(key);
    return latest?.kind === kind ? latest : this.#findWare(kind, key);
  }

  #findWare(kind: string, key: string): Ware {
    const goods = this.get(kind as GoodsKind, key) as Goods;
    const ware = this.#wares.getOrInsertComputed(goods, () => new Ware(goods, this));
    this.#latestWares.set(ware.entry, ware);
    return ware;
  }

  itemFields(entry: Playable): Omit<Item, keyof BaseItem> {
    if (!isGoods(entry)) return { category: null, rarity: null, rank: 0, mild: 'softens' in entry.data };
    const { key, linked } = this.rarityOf(entry);
    const category = entry.kind === 'dice' ? need(this.dice, entry.key).linked.category : null;
    return { category, rarity: key, rank: linked.rank, mild: false };
  }

  /** The named mode, or else the first on the title screen. */
  mode(key: string | undefined): Of<'modes'> {
    return need(this.modes, key ?? this.#firstMode);
  }

  /** What a player gets who chooses none. */
  get firstLevel(): Of<'levels'> | undefined {
    return inMenuOrder(this.all('levels'))[0] as Of<'levels'> | undefined;
  }

  figures(mode: string): Figures {
    let figures = this.#figures.get(mode);
    if (!figures) {
      const { linked } = need(this.modes, mode);
      this.#figures.set(mode, (figures = figuresOf(linked, this.modes.get(linked.like ?? mode)?.linked)));
    }
    return figures;
  }

  /** The bosses of a tier. An empty tier gives way to the nearest one, and the lower on a tie. */
  bossesOf(tier: number): string[] {
    const known = this.#tiers.get(tier);
    if (known) return known;
    const bosses = [...this.bosses.values()];
    const tiers = [...new Set(bosses.flatMap(({ linked }) => linked.tier ?? []))];
    const [nearest] = tiers.sort((a, b) => Math.abs(a - tier) - Math.abs(b - tier) || a - b);
    const keys = bosses.filter(({ linked }) => linked.tier === (nearest ?? 0)).map(({ key }) => key);
    this.#tiers.set(tier, keys);
    return keys;
  }
}
