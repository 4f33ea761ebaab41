// Entries that work on each other, or on a mode, in ways that no shipped one does.
import { describe, expect, test } from 'vitest';
import { KEEP_ONE, die, engineWith, pack, problemsOf, rule, scenario } from '../../support/packs.ts';

const BANK_ONE = [...KEEP_ONE, { bank: true }];
const passes = async (...args) => expect(await scenario(...args)).toMatchObject({ message: '' });
const mode = (fields) => ({ 'modes/m.json': { id: 'm', name: 'M', like: 'standard', ...fields } });
const consumable = (id, ...rules) => ({
  [`consumables/${id}.json`]: { id, name: id, rarity: 'common', when: ['roll'], rules },
});

test('what a consumable includes hears its use, and can ask', () =>
  passes(
    {
      ...consumable('whole', rule('enter', 'include', { entry: 'part' })),
      ...consumable(
        'part',
        rule('use', 'askAmount', { prompt: 'How much?', min: 1, max: 9 }),
        rule('answer', 'addMoney', { value: 'answer.value' }),
      ),
    },
    { consumables: ['whole'], money: 0 },
    [{ use: 'whole' }, { answer: 5 }, { expect: { 'run.money': 5 } }],
  ));

describe('a synergy', () => {
  const files = (dieRules, ...rules) => ({
    'dice/a.json': die('a', { rules: dieRules }),
    'dice/b.json': die('b'),
    'synergies/s.json': { id: 's', name: 'S', dice: ['a', 'b'], rules },
  });
  const given = { dice: ['a', 'b'], money: 0 };

  test('goes with its die, before the next event', () =>
    passes(
      files([rule('bank', 'destroy', { item: 'self' })], rule('turnEnd', 'addMoney', { value: 7 })),
      given,
      [...BANK_ONE, { expect: { 'run.money': 0 } }],
    ));

  test('that destroys itself does not come back', () =>
    passes(
      files([], rule('enter', 'addMoney', { value: 10 }), rule('enter', 'destroy', { item: 'self' })),
      given,
      [...BANK_ONE, { expect: { 'run.money': 10 } }],
    ));
});

test('a bank of nothing ends a turn that always goes on', () =>
  passes(mode({ rules: [rule('bank', 'continueTurn')] }), { mode: 'm' }, [
    ...BANK_ONE,
    { expect: { 'blind.turn': 1 } },
    { bank: true },
    { expect: { 'blind.turn': 2 } },
  ]));

test('run.score counts the blind that is being played', () =>
  passes(mode({ score: { points: 1 } }), { mode: 'm' }, [...BANK_ONE, { expect: { 'run.score': 100 } }]));

describe('a duel', () => {
  const duel = { draft: 'duel-draft', pointsPerDollar: 0 };

  test.each([
    [{ duel, runs: 3 }, 'cannot have "runs"'],
    [{ duel, clocks: { decision: 5, shop: 5, run: 60 } }, 'cannot have "clocks"'],
    [{ like: 'whole' }, 'needs its own "duel"'],
    [{ duel: { ...duel, draft: 'all' } }, 'no "choose"'],
  ])('with %j is refused', async (fields, message) => {
    const shop = {
      shelves: [{ count: 1, kinds: { dice: 1 } }],
      rerollPrice: 1,
      rerollStep: 1,
      sellShare: 0.5,
      minSellPrice: 1,
    };
    const basics = { dice: 6, money: 0, slots: 5, consumableSlots: 2, interest: { per: 5, most: 5 }, shop };
    const files = {
      ...mode(fields),
      'modes/whole.json': { id: 'whole', name: 'W', ...basics, antes: ['duel'], duel },
      'shop-packs/all.json': { id: 'all', name: 'A', price: 0, draws: [{ count: 2, kinds: { dice: 1 } }] },
    };
    expect(await problemsOf(pack(files))).toMatchObject([{ message: expect.stringContaining(message) }]);
  });

  test('has no target, whatever its ante says', async () => {
    const engine = await engineWith('lucky-dice', mode({ duel }));
    const state = engine.start({ seed: 's', given: { mode: 'mod:m' } });
    while (state.phase === 'pack') engine.apply(state, { type: 'next' });
    engine.apply(state, { type: 'roll' }, { forced: [1, 1, 1, 1, 1, 1] });
    engine.apply(state, { type: 'keep', faces: [1, 1, 1, 1, 1, 1] });
    engine.apply(state, { type: 'bank' });
    expect(state.phase).toBe('handover');
  });
});
