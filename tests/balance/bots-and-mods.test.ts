import { describe, expect, test } from 'vitest';
import { briefed } from '../support/lab.ts';
import { engineWith, pack, rule, scripted } from '../support/packs.ts';

const seat = (level, worths = {}) => ({ level, worths: new Map(Object.entries(worths)), seed: 'bot' });
const consumable = (id, when, ...rules) => ({
  [`consumables/${id}.json`]: { id, name: id, rarity: 'common', when, rules },
});
const GOLDEN = { kind: 'dice', entry: 'lucky-dice:golden-die' };
const WORTHS = { 'dice/lucky-dice:golden-die': 8, 'dice/lucky-dice:coin-die': 0.4, 'consumables/mod:it': 1 };

test.each(['fair', 'strong'])(
  "the %s bot uses a mod's consumable that saves it, and not one that harms it",
  async (level) => {
    const engine = await engineWith('lucky-dice', {
      ...consumable('poison', ['farkle'], rule('use', 'addScore', { value: -100 })),
      ...consumable('cure', ['farkle'], rule('use', 'addScore', { value: 5_000 })),
    });
    const given = { target: 5_000, score: 200, consumables: ['mod:poison', 'mod:cure'] };
    const state = engine.start({ seed: 'help', given });
    engine.apply(state, { type: 'roll' }, { forced: [2, 2, 3, 3, 4, 6] });
    expect(engine.study().bot(seat(level))(state)).toMatchObject({ type: 'use', entry: 'mod:cure' });
  },
);

test("in its last turn the fair bot doubles the keep that wins with a mod's consumable, and earlier it waits", async () => {
  const engine = await engineWith('lucky-dice', {
    'consumables/tonic.json': {
      id: 'tonic',
      name: 'Tonic',
      rarity: 'common',
      when: ['keep'],
      lasts: true,
      rules: [rule('score', 'multiply', { value: 2 }), rule('kept', 'destroy', { item: 'self' })],
    },
  });
  const moveWith = (turnsLeft) => {
    const state = engine.start({ seed: 'boost', given: { target: 1_200, consumables: ['mod:tonic'] } });
    state.blind.turnsLeft = turnsLeft;
    engine.apply(state, { type: 'roll' }, { forced: [6, 6, 6, 2, 3, 4] });
    return engine.study().bot(seat('fair'))(state);
  };
  expect(moveWith(1)).toMatchObject({ type: 'use', entry: 'mod:tonic' });
  expect(moveWith(3).type).toBe('keep');
});

test.each([
  ['consumables', ['lucky-penny', 'time-warp', 'score-chip'], 'resurrection'],
  ['dice', ['fire-die', 'coin-die', 'ice-die', 'chaos-die', 'cursed-die'], 'golden-die'],
])(
  'with no room for better %s, a bot sells its worst one, and only for a clear gain',
  async (kind, held, offered) => {
    const key = (id) => `lucky-dice:${id}`;
    const engine = await engineWith('lucky-dice');
    const movesIf = (worth) => {
      const worths = [...held.map((id, at) => [id, at === 1 ? 0.5 : 1]), [offered, worth]];
      const known = new Map(worths.map(([id, value]) => [`${kind}/${key(id)}`, value]));
      const bot = engine.study().bot({ ...seat('fair'), worths: known });
      const state = engine.start({
        seed: 'swap',
        given: { [kind]: held.map(key), shop: [key(offered)], money: 50 },
      });
      const moves = [];
      while (state.phase === 'shop') {
        moves.push(bot(state));
        engine.apply(state, moves.at(-1));
      }
      return moves;
    };
    expect(movesIf(2)).toMatchObject([
      { type: 'sell', entry: key(held[1]) },
      { type: 'buy', entry: key(offered) },
      { type: 'next' },
    ]);
    expect(movesIf(0.6)).toEqual([{ type: 'next' }]);
  },
);

describe.each(['fair', 'strong'])('the %s bot', (level) => {
  async function play(files, given) {
    const engine = await engineWith('lucky-dice', files);
    const state = engine.start({ seed: 'mods', given });
    const bot = engine.study().bot(seat(level, WORTHS));
    return () => {
      const move = bot(state);
      expect(engine.apply(state, move)).toBeUndefined();
      return move;
    };
  }

  test.each([
    ['at once', 'answer({ answer }, fx) { fx.addScore(answer.value === 1 ? 500 : 0); }'],
    [
      'only in the next roll',
      `answer({ answer }, fx) { fx.setState('on', answer.value === 1); },
       score({ state }, fx) { if (state.on) fx.addMult(3); }`,
    ],
  ])("gives a die's question the answer that pays %s", async (_, handlers) => {
    const script = `export default { turnStart(_, fx) { fx.askChoice('Which?', ['a', 'b', 'c']); }, ${handlers} };`;
    const next = await play(scripted('asker', script), { dice: ['mod:asker'], target: 2_000 });
    expect(next()).toEqual({ type: 'answer', value: 1 });
  });

  test('gives up the die that is worth least, where it must give up one', async () => {
    const script = `export default {
      blindStart({ run }, fx) { fx.askItem('Which?', run.held.slice(0, 2)); },
      answer({ answer }, fx) { fx.destroy(answer.item); },
    };`;
    const dice = ['lucky-dice:golden-die', 'lucky-dice:coin-die', 'mod:toll'];
    expect((await play(scripted('toll', script), { dice }))()).toEqual({ type: 'answer', value: 1 });
  });

  test.each([
    ['a die', 'use', [rule('use', 'gain', GOLDEN)]],
    ['much money', 'use', [rule('use', 'addMoney', { value: 50 })]],
    ['less money than it is worth', 'roll', [rule('use', 'addMoney', { value: 5 })]],
    [
      'money for a far higher target',
      'roll',
      [rule('use', 'addMoney', { value: 50 }), rule('use', 'addTarget', { value: 5_000 })],
    ],
    ['points, which do not last', 'roll', [rule('use', 'addScore', { value: 200 })]],
  ])('starts an easy blind, with a consumable that gives %s, by choosing to %s', async (_, type, rules) => {
    const next = await play(consumable('it', ['roll'], ...rules), { consumables: ['mod:it'] });
    expect(next().type).toBe(type);
  });
});

test('a consumable that is only for the shop has the worth of what it gives', async () => {
  const mod = pack(consumable('it', ['shop'], rule('use', 'gain', GOLDEN)));
  const { appraised } = await briefed({ game: 'lucky-dice', runs: 1, seed: 'test', bot: 'fair' }, [mod]);
  const worthOf = (wanted) => appraised.find(({ address }) => address === wanted).worths[0];
  expect(worthOf('consumables/mod:it')).toBeGreaterThan(worthOf('dice/lucky-dice:golden-die') / 2);
});

test.each([
  ['for good', [rule('score', 'multiply', { value: 3 })]],
  [
    'between blinds',
    [rule('payout', 'pay', { value: 40, label: 'Rent' }), rule('shop', 'destroy', { item: 'self' })],
  ],
])('a consumable that lasts and acts %s is used at once', async (_, rules) => {
  const engine = await engineWith('lucky-dice', {
    'consumables/it.json': { id: 'it', name: 'It', rarity: 'common', when: ['roll'], lasts: true, rules },
  });
  const state = engine.start({ seed: 'calm', given: { target: 50, consumables: ['mod:it'] } });
  expect(engine.study().bot(seat('fair', WORTHS))(state)).toMatchObject({ type: 'use', entry: 'mod:it' });
});

test('a script that lasts for good is used at once too', async () => {
  const engine = await engineWith('lucky-dice', {
    'consumables/it.json': {
      id: 'it',
      name: 'It',
      rarity: 'common',
      when: ['roll'],
      lasts: true,
      script: 'scripts/it.js',
    },
    'scripts/it.js': 'export default { score: (_, fx) => fx.multiply(3) };',
  });
  const state = engine.start({ seed: 'calm', given: { target: 50, consumables: ['mod:it'] } });
  expect(engine.study().bot(seat('fair', WORTHS))(state)).toMatchObject({ type: 'use', entry: 'mod:it' });
});

test('an item that acts when it is bought is worth as much as one that acts when it enters', async () => {
  const voucher = (id, ...rules) => ({ [`vouchers/${id}.json`]: { id, name: id, price: 5, rules } });
  const files = {
    ...voucher('bought', rule('buy', 'gain', GOLDEN, 'deal.entry == self.entry')),
    ...voucher('entered', rule('enter', 'gain', GOLDEN)),
  };
  const { appraised } = await briefed({ game: 'lucky-dice', runs: 1, seed: 's', bot: 'fair' }, [pack(files)]);
  const [bought, entered] = appraised.filter(({ address }) => address.startsWith('vouchers/mod:'));
  expect(entered.worths[0]).toBeGreaterThan(1);
  expect(bought.worths[0]).toBeCloseTo(entered.worths[0], 0);
});
