import { expect, test } from 'vitest';
import { loadClean, rule, scenario } from '../../support/packs.ts';

const library = await loadClean();
const engine = library.engine('lucky-dice');
const shipped = (...ids) => ids.map((id) => `lucky-dice:${id}`);
const ofKind = (kind) =>
  [...library.entries.values()].filter(
    (entry) => entry.kind === kind && entry.pack.manifest.id === 'lucky-dice',
  );
const seeds = (count) => Array.from({ length: count }, (_, seed) => String(seed));

function shopAfterBoss(seed, given = {}) {
  const state = engine.start({ seed, given: { ...given, blind: 3, score: 600 } });
  engine.apply(state, { type: 'next' });
  return state;
}

const offersOf = (state) => engine.view(state, []).shop.offers;

function expectShare(seen, all, share) {
  expect(Math.abs(seen.length / all.length - share)).toBeLessThanOrEqual(
    4 * Math.sqrt((share * (1 - share)) / all.length),
  );
}

test('the pack has all that the game promises, each with an icon and a description', () => {
  const counts = {
    dice: 33,
    bosses: 31,
    consumables: 11,
    vouchers: 8,
    trainings: 4,
    'shop-packs': 9,
    tags: 8,
    modifiers: 16,
  };
  for (const [kind, count] of Object.entries(counts)) {
    expect(ofKind(kind).filter(({ program }) => program.icon && program.description)).toHaveLength(count);
  }
});

test('the shop draws rarities by weight, and prices within their range', () => {
  const shops = seeds(4000).map((seed) => offersOf(shopAfterBoss(seed)));
  const dice = shops.map(([first]) => first);
  const consumables = shops.flat().filter(({ kind }) => kind === 'consumables');
  const rangeOf = (offers, name) => {
    const prices = offers.filter(({ rarity }) => rarity.name === name).map(({ price }) => price);
    return [Math.min(...prices), Math.max(...prices)];
  };
  for (const [name, share, prices, consumablePrices] of [
    ['Common', 0.6, [3, 5], [2, 4]],
    ['Uncommon', 0.25, [6, 8], [5, 8]],
    ['Rare', 0.12, [10, 14], [9, 12]],
    ['Legendary', 0.03, [16, 22]],
  ]) {
    expectShare(
      dice.filter(({ rarity }) => rarity.name === name),
      dice,
      share,
    );
    expect(rangeOf(dice, name)).toEqual(prices);
    if (consumablePrices) expect(rangeOf(consumables, name)).toEqual(consumablePrices);
  }

  const offered = new Set(shops.flat().map(({ key }) => key));
  expect(
    ofKind('dice')
      .filter(({ key }) => !offered.has(key))
      .map(({ key }) => key),
  ).toEqual(shipped('thiefs-die'));
});

test('the shop offers nothing that is held and nothing twice, and fills up from other rarities', () => {
  const held = { dice: shipped('fire-die', 'ice-die', 'coin-die'), vouchers: shipped('investor') };
  for (const seed of seeds(100)) {
    const keys = offersOf(shopAfterBoss(seed, held)).map(({ key }) => key);
    expect(new Set([...keys, ...held.dice, ...held.vouchers]).size).toBe(11);
  }
});

test('a reroll leaves the packs and the voucher', () => {
  const state = shopAfterBoss('reroll');
  const before = state.shop.offers;
  engine.apply(state, { type: 'reroll' });
  expect(state.shop.offers.slice(4)).toEqual(before.slice(4));
  expect(state.shop.offers.slice(0, 4)).not.toEqual(before.slice(0, 4));
});

test.each([
  ['dice-pack', { Common: 0.7, Uncommon: 0.25, Rare: 0.05, Legendary: 0 }],
  ['weighted-pack', { Common: 0, Uncommon: 0.4, Rare: 0.45, Legendary: 0.15 }],
])('%s has odds of its own', (id, shares) => {
  const [entry] = shipped(id);
  const first = seeds(2000).map((seed) => {
    const state = engine.start({ seed, given: { shop: [entry], money: 10 } });
    engine.apply(state, { type: 'buy', entry });
    return engine.view(state, []).pack.contents[0].rarity.name;
  });
  for (const [name, share] of Object.entries(shares))
    expectShare(
      first.filter((other) => other === name),
      first,
      share,
    );
});

test('a skip gives the tag that the view showed', () => {
  const tags = seeds(100).map((seed) => {
    const state = engine.start({ seed });
    const { key } = engine.view(state, []).blind.skip.tag;
    engine.apply(state, { type: 'skip' });
    expect(engine.view(state, []).passives.map((card) => card.key)).toEqual([key]);
    return key;
  });
  expect(new Set(tags).size).toBe(8);
});

test('a shop pack with rules is in play for as long as it is open', async () => {
  const files = {
    'shop-packs/purse.json': {
      id: 'purse',
      name: 'Purse',
      price: 2,
      choose: 1,
      draws: [{ count: 2, kinds: { trainings: 1 } }],
      rules: [rule('enter', 'addMoney', { value: 7 })],
    },
  };
  const open = "count(items, item => item.kind == 'shop-packs')";
  const { message } = await scenario(files, { shop: ['purse'], money: 2 }, [
    { buy: 'purse' },
    { expect: { 'run.money': 7, [open]: 1 } },
    { next: true },
    { expect: { 'run.phase': 'shop', [open]: 0 } },
  ]);
  expect(message).toBe('');
});
