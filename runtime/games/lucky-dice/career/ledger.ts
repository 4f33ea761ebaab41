// How Lucky Dice reads and writes the ledger. An entry is counted under its address: a currency by how much
// the player has, and anything else by how often it was earned or bought.
import type { Unlock } from '../../../../schemas/generated/lucky-dice.ts';
import type { Deed } from '../../../../schemas/generated/pack.ts';
import { own } from '../../../../schemas/json.ts';
import { numberText } from '../../../effects/numbers.ts';
import type { Playable } from '../../../effects/program.ts';
import { addressOf, formerKeysOf } from '../../../packs/entry.ts';
import type { Standing } from '../../career.ts';
import type { Content } from '../content.ts';

/** By currency. */
export type Purse = Readonly<Record<string, number | undefined>>;

export const FOUND = 'found ';
export const TOTAL = 'total ';
export const ATTEMPTS = 'attempts ';

export function totalOf({ totals }: Standing, name: string): number {
  return own(totals, name) ?? 0;
}

/** Under any of the ids that it has had. */
export function countOf(standing: Standing, entry: Playable, prefix = ''): number {
  const keys = [entry.key, ...formerKeysOf(entry)];
  return keys.reduce((sum, key) => sum + totalOf(standing, prefix + addressOf(entry.kind, key)), 0);
}

export function gainsOf(purse: Purse = {}, sign = 1): Deed['gains'] {
  return Object.fromEntries(
    Object.entries(purse).map(([key, amount = 0]) => [addressOf('currencies', key), sign * amount]),
  );
}

/** Such as "Coins +5, Tickets +1". */
export function purseText(content: Content, purse: Purse = {}): string {
  return Object.entries(purse)
    .map(([key, amount = 0]) => `${content.get('currencies', key).program.name} +${numberText(amount)}`)
    .join(', ');
}

export function refusePrice(content: Content, standing: Standing, price: Purse = {}): string | undefined {
  for (const [key, amount = 0] of Object.entries(price)) {
    const currency = content.get('currencies', key);
    const has = countOf(standing, currency);
    if (has < amount)
      return `${currency.program.name}: it costs ${numberText(amount)}, and you have ${numberText(has)}.`;
  }
  return undefined;
}

export function unlockOf({ linked }: Playable): Unlock | undefined {
  return (linked as { unlock?: Unlock }).unlock;
}

/** The achievement that it waits for, if the player lacks that. */
export function missingFor(content: Content, standing: Standing, entry: Playable): Playable | undefined {
  const key = unlockOf(entry)?.achievement;
  const achievement = key === undefined ? undefined : content.get('achievements', key);
  return achievement && countOf(standing, achievement) === 0 ? achievement : undefined;
}

export function isUnlocked(content: Content, standing: Standing, entry: Playable): boolean {
  const unlock = unlockOf(entry);
  if (!unlock || standing.unlockAll || countOf(standing, entry) > 0) return true;
  return !unlock.price && !missingFor(content, standing, entry);
}
