import { beforeAll, expect, test } from 'vitest';
import { shippedFiles } from '../../content/index.ts';
import { briefed, opened, simulate } from '../support/lab.ts';
import { die, pack, rule } from '../support/packs.ts';

const fireDie = JSON.parse(shippedFiles('lucky-dice')['dice/fire-die.json']);
let lab;

beforeAll(async () => {
  const planted = pack({
    'dice/mighty.json': die('mighty', { rules: [rule('score', 'addMult', { value: 20 })] }),
    'dice/dud.json': die('dud', { rules: [rule('score', 'addMult', { value: 9 }, 'roll.faces.length > 6')] }),
    'dice/twin.json': { ...fireDie, id: 'twin', name: 'twin' },
  });
  lab = await simulate({ runs: 300, effects: ['mighty', 'dud', 'twin'] }, planted);
}, 120_000);

test('an overpowered die stands out from the shipped ones of its rarity', () => {
  expect(lab.row('effects', 'mighty')).toMatchObject({ verdict: 'overpowered', like: [] });
});

test('a die that never fires is useless', () => {
  expect(lab.row('effects', 'dud').verdict).toBe('useless');
  expect(lab.report.neverFired).toContain('dud');
  expect(lab.report.neverFired).not.toContain('twin');
});

test('an exact copy of a shipped die is no different from it', () => {
  expect(lab.row('effects', 'twin').verdict).toBe('in line');
  expect(lab.row('effects', 'twin').like).toContain('Fire Die');
});

test('an unbeatable boss is found, and no other is called so', async () => {
  const wall = { id: 'wall', name: 'wall', tier: 1, rules: [rule('score', 'multiply', { value: 0 })] };
  const { rows, row } = await simulate(
    { runs: 200, bot: 'careless', effects: ['wall'], alone: true },
    pack({ 'bosses/wall.json': wall }),
  );
  expect(rows('bosses').filter(({ verdict }) => verdict)).toMatchObject([
    { name: 'wall', verdict: 'unbeatable' },
  ]);
  expect(row('effects', 'wall').figures.progress.high).toBeLessThan(0);
});

test('a boss of a tier that the run does not reach is never met, which more runs would not change', async () => {
  const late = { id: 'late', name: 'late', tier: 6, rules: [rule('score', 'multiply', { value: 0 })] };
  const job = { runs: 20, bot: 'careless', effects: ['late'], alone: true };
  const { row } = await simulate(job, pack({ 'bosses/late.json': late }));
  expect(row('effects', 'late').verdict).toBe('never met');
});

test('a boss that takes a dollar has little effect, once there are runs enough to tell', async () => {
  const tame = { id: 'tame', name: 'tame', tier: 3, rules: [rule('blindStart', 'addMoney', { value: -1 })] };
  const verdictAfter = async (runs) => {
    const job = { runs, bot: 'careless', effects: ['tame'], alone: true };
    return (await simulate(job, pack({ 'bosses/tame.json': tame }))).row('effects', 'tame').verdict;
  };
  expect([await verdictAfter(20), await verdictAfter(200)]).toEqual(['unclear', 'little effect']);
});

test('a consumable that does nothing is not said to hurt, though it takes a slot', async () => {
  const pebble = {
    id: 'pebble',
    name: 'pebble',
    rarity: 'common',
    when: ['roll'],
    rules: [rule('use', 'addScore', { value: 0 })],
  };
  const job = { runs: 1_000, effects: ['pebble'], alone: true };
  const { row } = await simulate(job, pack({ 'consumables/pebble.json': pebble }));
  expect(row('effects', 'pebble').figures.won.high).toBeGreaterThan(0);
  expect(row('effects', 'pebble').verdict).toBe('useless');
});

test('an entry that is swept and also named for holding is held once', async () => {
  const job = { runs: 5, focus: { address: 'dice/lucky-dice:fire-die', field: 'params' } };
  const [swept, both] = [await simulate(job), await simulate({ ...job, holding: ['fire-die'] })];
  expect(both.report.digest).toBe(swept.report.digest);
  expect(both.report.digest).not.toBe((await simulate({ runs: 5 })).report.digest);
});

test('an entry that is held and also measured is there once, or not at all', async () => {
  const rules = [
    rule('blindStart', 'loseBlind', { reason: 'Two' }, "count(run.dice, 'solo') > 1"),
    rule('score', 'addMult', { value: 5 }),
  ];
  const mod = pack({ 'dice/solo.json': die('solo', { rules }) });
  const job = { runs: 20, bot: 'careless', effects: ['solo'], alone: true };
  const [held, usual] = [await simulate({ ...job, holding: ['solo'] }, mod), await simulate(job, mod)];
  expect(held.row('effects', 'solo').verdict).toBe('helps');
  expect(held.row('effects', 'solo').figures).toEqual(usual.row('effects', 'solo').figures);
});

test("in a duel, what is held is the first player's alone", async () => {
  const mod = pack({
    'dice/mighty.json': die('mighty', {
      pool: 'lucky-dice:prize',
      rules: [rule('score', 'multiply', { value: 50 })],
    }),
  });
  const { rows } = await simulate({ runs: 60, bot: 'careless', starts: ['duel'], holding: ['mighty'] }, mod);
  expect(rows('runs')[0].figures.won.value).toBeGreaterThan(0.85);
});

test('a boss that works by the clock meets a bot that takes time', async () => {
  const meter = {
    id: 'meter',
    name: 'meter',
    tier: 1,
    rules: [rule('tick', 'addTarget', { value: 10_000 })],
  };
  const { row } = await simulate(
    { runs: 60, bot: 'careless', effects: ['meter'], alone: true },
    pack({ 'bosses/meter.json': meter }),
  );
  expect(row('effects', 'meter').verdict).toBe('hurts');
});

test.each(['careless', 'fair'])(
  'the %s bot can end a turn in which no roll scores and none is a Farkle',
  async (bot) => {
    const rules = [
      rule('isFarkle', 'setFarkle', { value: false }),
      rule('roll', 'setFace', { places: 'places(roll.faces)', face: 0 }),
    ];
    const { rows } = await simulate(
      { runs: 2, bot, holding: ['void'] },
      pack({ 'dice/void.json': die('void', { rules }) }),
    );
    expect(rows('runs')[0].figures).toMatchObject({ turns: { value: 4 }, unfinished: { value: 0 } });
  },
);

const halves = {
  'dice/left.json': die('left'),
  'dice/right.json': die('right'),
  'synergies/both.json': {
    id: 'both',
    name: 'both',
    dice: ['left', 'right'],
    rules: [rule('score', 'multiply', { value: 10 })],
  },
};
const grower = die('grower', {
  state: { bought: 0 },
  rules: [
    rule('buy', 'setState', { key: 'bought', value: 'state.bought + 5' }),
    rule('score', 'addMult', { value: 'state.bought' }),
  ],
});

test.each([
  ['has grown', ['grower'], { 'dice/grower.json': grower }],
  ['completes a synergy', ['left', 'right'], halves],
])('a bot does not sell a die that %s, though the trials gave it no worth', async (_, holding, files) => {
  const { service } = await briefed({ game: 'lucky-dice', seed: 'test', bot: 'fair', runs: 1, holding }, [
    pack(files),
  ]);
  const sold = [];
  for (let run = 1; run <= 5; run++)
    sold.push(
      ...opened(await service.replay(0, run)).steps.flatMap(({ move }) =>
        move.type === 'sell' ? move.entry : [],
      ),
    );
  expect(sold.length).toBeGreaterThan(0);
  expect(sold.filter((entry) => entry.startsWith('mod:'))).toEqual([]);
});
