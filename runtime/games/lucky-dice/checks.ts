// What the schemas of Lucky Dice cannot say.
import type { Combination, FileTypes, Rarity, ShopPack } from '../../../schemas/generated/lucky-dice.ts';
import type { JsonObject } from '../../../schemas/json.ts';
import type { Site } from '../../packs/game-format.ts';
import { MAX_DICE } from './scoring.ts';

export function checkEntry(kind: string, data: JsonObject, site: Site): void {
  const typed = data as unknown;
  if (kind === 'combinations') checkCombination(typed as FileTypes['combinations'], site);
  if (kind === 'rarities') checkRarity(typed as FileTypes['rarities'], site);
  if (kind === 'shop-packs') checkShopPack(typed as FileTypes['shop-packs'], site);
}

function checkRarity(rarity: Rarity, site: Site): void {
  for (const field of ['price', 'consumablePrice'] as const) {
    const { min = 0, max = 0 } = rarity[field] ?? {};
    if (max < min)
      site.report(
        'bad-value',
        [field, 'max'],
        `${field}.max must be at least ${field}.min, which is ${min}.`,
      );
  }
}

function checkShopPack({ draws, choose = 0 }: ShopPack, site: Site): void {
  const size = draws.reduce((sum, { count }) => sum + count, 0);
  if (choose > size) site.report('bad-value', ['choose'], `The pack holds only ${size} to choose from.`);
}

function checkCombination(combination: Combination, site: Site): void {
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
