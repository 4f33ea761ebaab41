import { expect, test } from 'vitest';
import { simulate } from '../support/lab.ts';
import { pack, rule } from '../support/packs.ts';

const game = 'dicetrix';
const job = (request, files = {}) =>
  simulate({ game, runs: 30, starts: ['medium'], ...request }, pack(files, { game }));
const booster = (id, ...rules) => ({
  [`boosters/${id}.json`]: { id, name: id, color: '#ff0000', weight: 3, rules },
});

test('a die type is measured against pieces without it, rules or none', async () => {
  const files = {
    'dice/joker.json': { id: 'joker', name: 'joker', sides: 6, wild: true, color: '#ffffff', shape: 'star' },
    'patches/medium.json': { kind: 'difficulties', target: 'medium', merge: { dieTypes: { joker: 0.5 } } },
  };
  const { row, rows } = await job({ effects: ['joker'], runs: 15, turns: 150 }, files);
  expect(row('effects', 'joker').figures.progress.low).toBeGreaterThan(50);
  expect(
    rows('effects')
      .map(({ name }) => name)
      .sort(),
  ).toEqual(['d10', 'd12', 'd6', 'd8', 'joker']);
  expect(
    (await job({ effects: ['black'], alone: true, starts: ['hard'] })).row('effects', 'Black Die').verdict,
  ).toBe('helps');
});

test('boosters are placed among the shipped ones', async () => {
  const files = { ...booster('gold', rule('cleared', 'addScore', { value: 1_000 })), ...booster('blank') };
  const { row } = await job({ effects: ['gold', 'blank'] }, files);
  expect(row('effects', 'gold').verdict).toBe('overpowered');
  expect(row('effects', 'blank').verdict).toBe('little effect');
});

test('a booster that pays and ends the game is a trade-off', async () => {
  const files = booster(
    'greed',
    rule('cleared', 'addScore', { value: 20_000 }),
    rule('cleared', 'endGame', { reason: 'Paid' }),
  );
  expect((await job({ effects: ['greed'], alone: true }, files)).row('effects', 'greed').verdict).toBe(
    'trade-off',
  );
});

test('bots take the answer that pays, and not the one that ends the game', async () => {
  const files = booster(
    'gift',
    rule('cleared', 'askChoice', { prompt: 'Which?', choices: "['nothing', 'points', 'the end']" }),
    rule('answer', 'addScore', { value: 1_000 }, 'answer.value == 1'),
    rule('answer', 'endGame', { reason: 'Asked for' }, 'answer.value == 2'),
  );
  const { figures } = (await job({ effects: ['gift'], alone: true }, files)).row('effects', 'gift');
  expect(figures.progress.value).toBe(0);
  expect(figures.score.low).toBeGreaterThan(1_000);
});

test('runs that never end are cut off after as many pieces, however many moves those take', async () => {
  const fast = { 'patches/zen.json': { kind: 'difficulties', target: 'zen', merge: { fallMs: 100 } } };
  for (const files of [{}, fast]) {
    const [{ figures }] = (await job({ starts: ['zen'], runs: 2 }, files)).rows('runs');
    expect([figures.progress.value, figures.unfinished.value]).toEqual([500, 1]);
  }
});

test('a survival rate is left out where some runs were cut off before it', async () => {
  const [{ figures }] = (await job({ turns: 60 })).rows('survival');
  expect(figures).toMatchObject({ 50: { n: 30 }, 100: null, 200: null });
});

test('no piece enters after a rule has ended the game', async () => {
  const rules = [rule('land', 'endGame', { reason: 'Done' }, 'game.pieces >= 5')];
  const files = { 'patches/medium.json': { kind: 'difficulties', target: 'medium', merge: { rules } } };
  expect((await job({ runs: 2 }, files)).rows('runs')[0].figures.progress.value).toBe(5);
});
