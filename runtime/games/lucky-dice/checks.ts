// What the schemas of Lucky Dice cannot say.
import type {
  Combination,
  FileTypes,
  GameEvent,
  Mode,
  Rarity,
  ShopPack,
} from '../../../schemas/generated/lucky-dice.ts';
import type { JsonObject } from '../../../schemas/json.ts';
import type { Site } from '../../packs/game-format.ts';
import { BASICS } from './modes.ts';
import { MAX_DICE } from './scoring.ts';

export function checkEntry(kind: string, data: JsonObject, site: Site): void {
  const typed = data as unknown;
  if (kind === 'combinations') checkCombination(typed as FileTypes['combinations'], site);
  if (kind === 'modes') checkMode(typed as FileTypes['modes'], site);
  if (kind === 'events') checkEvent(typed as FileTypes['events'], site);
  if (kind === 'rarities') checkRarity(typed as FileTypes['rarities'], site);
  if (kind === 'shop-packs') checkShopPack(typed as FileTypes['shop-packs'], site);
}

function checkMode(mode: Mode, site: Site): void {
  if (mode.like === undefined) {
    for (const field of BASICS.filter((field) => !(field in mode)))
      site.report(
        'missing-key',
        [],
        `The key "${field}" is missing. A mode needs it, unless it is "like" another.`,
      );
  } else if (site.read('modes', mode.like)?.like !== undefined) {
    site.report('bad-value', ['like'], 'That mode is itself like another. Name one that is not.');
  }
  if (mode.duel) checkDuel(mode, mode.duel.draft, site);
  else checkSolo(mode, site);
  const numbers = mode.endless?.antes.map(({ from }) => from) ?? [];
  const early = numbers.findIndex((from, at) => from <= (numbers[at - 1] ?? 0));
  if (early >= 0)
    site.report(
      'bad-value',
      ['endless', 'antes', early, 'from'],
      'The antes of Endless must be in rising order.',
    );
}

function checkSolo({ like, antes, endless }: Mode, site: Site): void {
  if (!antes && like !== undefined && site.read('modes', like)?.duel)
    site.report('missing-key', ['like'], 'That mode is a duel, so this one needs its own "duel" or "antes".');
  for (const [at, ante] of (antes ?? []).entries()) checkTargets(ante, ['antes', at], site);
  for (const [at, { ante }] of (endless?.antes ?? []).entries())
    checkTargets(ante, ['endless', 'antes', at, 'ante'], site);
}

function checkDuel(mode: Mode, draft: string, site: Site): void {
  for (const field of ['clocks', 'runs', 'endless'].filter((field) => field in mode))
    site.report('unplayable', [field], `A duel cannot have "${field}".`, 'key');
  const pack = site.read('shop-packs', draft);
  if (pack && pack.choose === undefined)
    site.report(
      'unplayable',
      ['duel', 'draft'],
      'This pack has no "choose", so the first player would get all of it.',
    );
}

function checkTargets(ante: string, path: (string | number)[], site: Site): void {
  const blinds = (site.read('antes', ante)?.blinds ?? []) as JsonObject[];
  const at = blinds.findIndex(({ target }) => target === undefined);
  if (at >= 0)
    site.report('bad-value', path, `Blind ${at + 1} of this ante has no "target", so it could never be won.`);
}

function checkEvent({ from, every, lasts }: GameEvent, site: Site): void {
  const day = new Date(from);
  if (Number.isNaN(day.getTime()) || !day.toISOString().startsWith(from))
    site.report('bad-value', ['from'], `The calendar has no day ${from}.`);
  if (lasts > every)
    site.report('bad-value', ['lasts'], `It opens again every ${every} days, so it cannot last longer.`);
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
