import type { FileTypes, Item } from '../../../schemas/generated/lucky-dice.ts';
import type { Item as BaseItem } from '../../../schemas/generated/pack.ts';
import type { JsonObject } from '../../../schemas/json.ts';
import type { Playable } from '../../effects/program.ts';
import type { Cast } from '../../effects/roster.ts';
import type { Site } from '../../packs/game-format.ts';
import { entriesOfKind, firstInMenu, need, type Entries, type EntryOf } from '../game.ts';
import { MAX_DICE, ScoringTable, patternsOf } from './scoring.ts';

export type Kind = Exclude<keyof FileTypes, 'tests'>;
export type Of<K extends Kind> = EntryOf<FileTypes[K]>;

/** These describe the game itself, so any rules that they have are in play for the whole run. */
const STANDING_KINDS = ['rarities', 'categories', 'combinations'] as const;

/** The order in which entries act on an event. */
export const KINDS: readonly Kind[] = ['modes', ...STANDING_KINDS, 'antes', 'blinds', 'bosses', 'dice'];

/** The loaded entries, arranged for play. */
export class Content implements Cast {
  readonly kinds = KINDS;
  readonly modes: Map<string, Of<'modes'>>;
  readonly antes: Map<string, Of<'antes'>>;
  readonly blinds: Map<string, Of<'blinds'>>;
  readonly bosses: Map<string, Of<'bosses'>>;
  readonly dice: Map<string, Of<'dice'>>;
  readonly rarities: Map<string, Of<'rarities'>>;
  readonly categories: Map<string, Of<'categories'>>;
  readonly combinations: Map<string, Of<'combinations'>>;
  readonly standing: Playable[];
  readonly table: ScoringTable;
  /** The rarities that the shop sells, commonest first, each with the keys of its dice. */
  readonly shelves: { rarity: Of<'rarities'>; dice: string[] }[];
  readonly #tiers = new Map<number, string[]>();

  constructor(readonly entries: Entries) {
    this.modes = entriesOfKind(entries, 'modes');
    this.antes = entriesOfKind(entries, 'antes');
    this.blinds = entriesOfKind(entries, 'blinds');
    this.bosses = entriesOfKind(entries, 'bosses');
    this.dice = entriesOfKind(entries, 'dice');
    this.rarities = entriesOfKind(entries, 'rarities');
    this.categories = entriesOfKind(entries, 'categories');
    this.combinations = entriesOfKind(entries, 'combinations');
    this.standing = STANDING_KINDS.flatMap((kind): Playable[] => [...this[kind].values()]).filter(
      ({ program }) => program.reactions.size > 0,
    );
    this.table = new ScoringTable(
      [...this.combinations].flatMap(([key, { linked }]) => patternsOf(key, linked)),
    );

    const shelves = new Map(
      [...this.rarities].map(([key, rarity]) => [key, { rarity, dice: [] as string[] }]),
    );
    for (const [key, die] of this.dice) need(shelves, die.linked.rarity).dice.push(key);
    this.shelves = [...shelves.values()]
      .filter(({ rarity }) => rarity.linked.weight > 0)
      .sort((a, b) => a.rarity.linked.rank - b.rarity.linked.rank);
  }

  itemFields({ kind, key }: Playable): Omit<Item, keyof BaseItem> {
    if (kind !== 'dice') return { category: null, rarity: null, rank: 0 };
    const { category, rarity } = need(this.dice, key).linked;
    return { category, rarity, rank: need(this.rarities, rarity).linked.rank };
  }

  /** The named mode, or else the first. */
  mode(key: string | undefined): Of<'modes'> {
    return need(this.modes, key ?? firstInMenu(this.modes));
  }

  /** The bosses of a tier. An empty tier gives way to the nearest one, and the lower on a tie. */
  bossesOf(tier: number): string[] {
    const known = this.#tiers.get(tier);
    if (known) return known;
    const bosses = [...this.bosses.values()];
    const tiers = [...new Set(bosses.map(({ linked }) => linked.tier))];
    const [nearest] = tiers.sort((a, b) => Math.abs(a - tier) - Math.abs(b - tier) || a - b);
    const keys = bosses.filter(({ linked }) => linked.tier === nearest).map(({ key }) => key);
    this.#tiers.set(tier, keys);
    return keys;
  }
}

export function checkEntry(kind: string, data: JsonObject, site: Site): void {
  if (kind === 'combinations') checkCombination(data as unknown as FileTypes['combinations'], site);
  if (kind === 'rarities') {
    const { min, max } = (data as unknown as FileTypes['rarities']).price;
    if (max < min)
      site.report('bad-value', ['price', 'max'], `price.max must be at least price.min, which is ${min}.`);
  }
}

function checkCombination(combination: FileTypes['combinations'], site: Site): void {
  for (const [first, second] of [
    ['faces', 'groups'],
    ['points', 'pointsByFace'],
  ] as const) {
    if (first in combination && second in combination) {
      site.report('bad-value', [second], `A combination has "${first}" or "${second}", but not both.`, 'key');
    } else if (!(first in combination || second in combination)) {
      site.report('missing-key', [], `A combination needs "${first}" or "${second}".`);
    }
  }
  const size = (combination.groups ?? []).reduce((sum, group) => sum + group, 0);
  if (size > MAX_DICE)
    site.report(
      'bad-value',
      ['groups'],
      `These groups take ${size} dice, and a roll has at most ${MAX_DICE}.`,
    );
}
