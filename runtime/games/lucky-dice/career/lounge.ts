// What the player sees between runs.
import type { Cosmetic } from '../../../../schemas/generated/lucky-dice.ts';
import type { Playable } from '../../../effects/program.ts';
import { isShipped } from '../../../packs/entry.ts';
import { cardOf, type Card } from '../../card.ts';
import type { Standing } from '../../career.ts';
import { inMenuOrder } from '../../game.ts';
import { GOODS_KINDS, type Content, type Kind, type Of } from '../content.ts';
import { openingsAt, type Opening } from './calendar.ts';
import {
  ATTEMPTS,
  FOUND,
  TOTAL,
  countOf,
  isUnlocked,
  missingFor,
  totalOf,
  unlockOf,
  type Purse,
} from './ledger.ts';
import { priceOfAttempt, refuseAttempt, refuseUnlock } from './wishes.ts';

export type Amount = Card & { color: string; amount: number };

export interface Unlockable extends Card {
  kind: string;
  address: string;
  /** Null once it is unlocked. `needs` is the achievement that it waits for. */
  lock: { price: Amount[]; needs: Card | null; refusal: string | null } | null;
}

export interface EventView extends Card, Pick<Opening, 'id' | 'opens' | 'closes'> {
  shipped: boolean;
  mode: Card;
  attemptsLeft: number;
  price: Amount[];
  refusal: string | null;
  rewards: { name: string; reward: Amount[] }[];
}

export interface LoungeView {
  purse: Amount[];
  events: EventView[];
  challenges: Unlockable[];
  duels: Unlockable[];
  decks: Unlockable[];
  levels: Unlockable[];
  bonuses: (Unlockable & { cost: Amount[] })[];
  cosmetics: (Unlockable & Pick<Cosmetic, 'slot' | 'color' | 'trim'>)[];
  /** All that has a price, apart from cosmetics. */
  shop: Unlockable[];
  achievements: (Card & { count: number; repeats: boolean; reward: Amount[]; unlocks: string[] })[];
  /** Null for what has not been found. */
  collection: { kind: string; cards: (Card | null)[] }[];
  totals: Record<string, number>;
}

export function loungeOf(content: Content, standing: Standing): LoungeView {
  const listed = <K extends Kind>(kind: K): Of<K>[] => inMenuOrder(content.all(kind)) as Of<K>[];
  const amounts = (purse: Purse = {}): Amount[] =>
    Object.entries(purse).map(([key, amount = 0]) => {
      const currency = content.get('currencies', key);
      return { ...cardOf(currency), color: currency.linked.color, amount };
    });

  function unlockable(entry: Playable): Unlockable {
    const missing = missingFor(content, standing, entry);
    const lock = {
      price: amounts(unlockOf(entry)?.price),
      needs: missing ? cardOf(missing) : null,
      refusal: refuseUnlock(content, standing, entry) ?? null,
    };
    return {
      ...cardOf(entry),
      kind: entry.kind,
      address: entry.address,
      lock: isUnlocked(content, standing, entry) ? null : lock,
    };
  }

  function eventView(opening: Opening): EventView {
    const { event, id, opens, closes } = opening;
    const { attempts, reward, prizes = [] } = event.linked;
    return {
      ...cardOf(event),
      id,
      opens,
      closes,
      shipped: isShipped(event),
      mode: cardOf(opening.mode),
      attemptsLeft: Math.max(0, attempts - totalOf(standing, ATTEMPTS + id)),
      price: amounts(priceOfAttempt(standing, opening)),
      refusal: refuseAttempt(content, standing, opening) ?? null,
      rewards: [...(reward ? [{ name: 'Taking part', reward }] : []), ...prizes.toReversed()].map(
        (prize) => ({ name: prize.name, reward: amounts(prize.reward) }),
      ),
    };
  }

  const lockable = [...content.entries.values()].filter(unlockOf);
  const modes = (group: string): Unlockable[] =>
    listed('modes')
      .filter(({ linked }) => linked.group === group)
      .map(unlockable);
  const priceOf = (entry: Playable): number => Number(Object.values(unlockOf(entry)?.price ?? {})[0]);
  return {
    purse: amounts(
      Object.fromEntries(listed('currencies').map((currency) => [currency.key, countOf(standing, currency)])),
    ),
    events: openingsAt(content, standing.time).map(eventView),
    challenges: modes('challenge'),
    duels: modes('duel'),
    decks: listed('decks').map(unlockable),
    levels: listed('levels').map(unlockable),
    bonuses: listed('bonuses').map((bonus) => ({ ...unlockable(bonus), cost: amounts(bonus.linked.cost) })),
    cosmetics: listed('cosmetics').map((cosmetic) => {
      const { slot, color, trim } = cosmetic.linked;
      return { ...unlockable(cosmetic), slot, color, trim };
    }),
    shop: lockable
      .filter((entry) => unlockOf(entry)?.price && entry.kind !== 'cosmetics')
      .sort((a, b) => priceOf(a) - priceOf(b))
      .map(unlockable),
    achievements: listed('achievements').map((achievement) => ({
      ...cardOf(achievement),
      count: countOf(standing, achievement),
      repeats: achievement.linked.repeats ?? false,
      reward: amounts(achievement.linked.reward),
      unlocks: lockable
        .filter((entry) => unlockOf(entry)?.achievement === achievement.key)
        .map(({ program }) => program.name),
    })),
    collection: collectionOf(content, standing),
    totals: Object.fromEntries(
      Object.entries(standing.totals).flatMap(([name, total]) =>
        name.startsWith(TOTAL) ? [[name.slice(TOTAL.length), total]] : [],
      ),
    ),
  };
}

function collectionOf(content: Content, standing: Standing): LoungeView['collection'] {
  const isMet = (entry: Playable): boolean => entry.kind !== 'bosses' || entry.data.tier !== undefined;
  return [...GOODS_KINDS, 'bosses' as const]
    .map((kind) => ({
      kind,
      cards: (content.all(kind) as Playable[])
        .filter(isMet)
        .map((entry) => (standing.unlockAll || countOf(standing, entry, FOUND) > 0 ? cardOf(entry) : null)),
    }))
    .sort((a, b) => b.cards.length - a.cards.length);
}
