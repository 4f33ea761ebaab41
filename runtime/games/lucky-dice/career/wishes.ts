// Buying an unlock, and starting a run.
import type { JsonObject } from '../../../../schemas/json.ts';
import type { Playable } from '../../../effects/program.ts';
import { formerKeysOf } from '../../../packs/entry.ts';
import type { Grant, Standing } from '../../career.ts';
import { isGoods, type Content, type Of } from '../content.ts';
import { hasLoadout } from '../modes.ts';
import { findOpening, titleOf, type Opening } from './calendar.ts';
import {
  ATTEMPTS,
  gainsOf,
  isUnlocked,
  missingFor,
  refusePrice,
  totalOf,
  unlockOf,
  type Purse,
} from './ledger.ts';

/** What the lounge notes for the next run. It comes from storage, so any key may be stale. */
export interface Choices {
  deck?: string;
  level?: string;
  bonuses?: string[];
}

export function refuseUnlock(content: Content, standing: Standing, entry: Playable): string | undefined {
  const missing = missingFor(content, standing, entry);
  if (missing) return `Earn ${missing.program.name} first. ${missing.program.description}`;
  return refusePrice(content, standing, unlockOf(entry)?.price);
}

export function buy(content: Content, standing: Standing, address: string): Grant | string {
  const entry = content.entries.get(address);
  if (!entry || isUnlocked(content, standing, entry)) return 'There is nothing to unlock.';
  const gains = { ...gainsOf(unlockOf(entry)?.price, -1), [address]: 1 };
  return (
    refuseUnlock(content, standing, entry) ?? {
      deeds: [{ id: address, gains, text: `${entry.program.name} is unlocked` }],
    }
  );
}

export function priceOfAttempt(standing: Standing, { id, event }: Opening): Purse | undefined {
  return totalOf(standing, ATTEMPTS + id) < event.linked.attempts ? undefined : event.linked.attemptPrice;
}

export function refuseAttempt(content: Content, standing: Standing, opening: Opening): string | undefined {
  const { id, event, opens, closes } = opening;
  if (standing.time < opens || standing.time >= closes) return `${titleOf(opening)} is not open now.`;
  if (totalOf(standing, ATTEMPTS + id) < event.linked.attempts) return undefined;
  return event.linked.attemptPrice
    ? refusePrice(content, standing, event.linked.attemptPrice)
    : 'You have no attempt left.';
}

function attempt(content: Content, standing: Standing, opening: Opening): Grant | string {
  const { id, mode, seed } = opening;
  const gains = { ...gainsOf(priceOfAttempt(standing, opening), -1), [ATTEMPTS + id]: 1 };
  return (
    refuseAttempt(content, standing, opening) ?? {
      deeds: [{ id: `attempt ${totalOf(standing, ATTEMPTS + id) + 1} at ${id}`, gains }],
      start: {
        key: id,
        formerKeys: [],
        name: titleOf(opening),
        seed,
        given: { mode: mode.key, achievements: true },
      },
    }
  );
}

/** The deck, level and bonuses of a run. What is locked, gone or too dear is left out. */
function loadout(
  content: Content,
  standing: Standing,
  choices: Choices,
): { given: JsonObject; deeds: Grant['deeds'] } {
  const chosen = <Entry extends Playable>(entries: Entry[], keys: unknown[]): Entry[] =>
    entries.filter(
      (entry) =>
        [entry.key, ...formerKeysOf(entry)].some((key) => keys.includes(key)) &&
        isUnlocked(content, standing, entry),
    );
  const [deck] = chosen(content.all('decks'), [choices.deck]);
  const [level = content.firstLevel] = chosen(content.all('levels'), [choices.level]);
  const bonuses: Of<'bonuses'>[] = [];
  const cost: Record<string, number> = {};
  for (const bonus of chosen(content.all('bonuses'), [choices.bonuses].flat())) {
    const together = Object.entries(bonus.linked.cost ?? {}).map(
      ([key, amount = 0]) => [key, amount + (cost[key] ?? 0)] as const,
    );
    if (refusePrice(content, standing, Object.fromEntries(together))) continue;
    Object.assign(cost, Object.fromEntries(together));
    bonuses.push(bonus);
  }
  return {
    given: {
      ...(deck && { deck: deck.key }),
      ...(level && { level: level.key }),
      bonuses: bonuses.map(({ key }) => key),
    },
    deeds:
      Object.keys(cost).length > 0 ? [{ id: `bonuses at ${standing.time}`, gains: gainsOf(cost, -1) }] : [],
  };
}

export function start(
  content: Content,
  standing: Standing,
  key: string,
  choices: Choices,
  again = false,
): Grant | string {
  const opening = findOpening(content, key);
  if (opening && again && priceOfAttempt(standing, opening)) return 'You have no free attempt left.';
  if (opening) return attempt(content, standing, opening);
  const mode = content.modes.get(key);
  if (!mode || mode.linked.group === 'event') return 'That cannot be played now.';
  if (!isUnlocked(content, standing, mode))
    return `${mode.program.name} is locked. ${refuseUnlock(content, standing, mode) ?? 'Unlock it in the lounge.'}`;

  const locked = [...content.entries.values()].filter(
    (entry) => isGoods(entry) && !isUnlocked(content, standing, entry),
  );
  const { given = {}, deeds = [] } = hasLoadout(mode.linked) ? loadout(content, standing, choices) : {};
  const progress = { achievements: !mode.linked.duel, locked: locked.map((entry) => entry.key) };
  return {
    deeds,
    start: {
      key,
      formerKeys: formerKeysOf(mode),
      name: mode.program.name,
      given: { mode: key, ...progress, ...given },
    },
  };
}
