import { expect, test } from 'vitest';
import { shippedFiles } from '../../content/index.ts';
import { simulate } from '../support/lab.ts';
import { pack, rule } from '../support/packs.ts';

const game = 'set';
const classic = JSON.parse(shippedFiles(game)['rounds/classic.json']);

/** Plays one round of three sets, in which no mistake is allowed. */
function job(request, fields, files = {}) {
  const round = {
    ...classic,
    id: 'mine',
    endCondition: { type: 'sets', target: 3 },
    limits: { mistakes: 0 },
    ...fields,
  };
  const sequence = { id: 'mine', name: 'Mine', rounds: ['mine'], lives: 1 };
  const all = { 'rounds/mine.json': round, 'sequences/mine.json': sequence, ...files };
  return simulate({ game, runs: 60, bot: 'strong', ...request }, pack(all, { game }));
}
const winRate = async (...args) => (await job(...args)).rows('runs')[0].figures.won.value;
const refusing = (condition) => [rule('mayPick', 'refuse', { reason: 'No' }, condition)];

test('a bot looks on for a set that may be picked', async () => {
  const boardSize = { columns: 9, rows: 9 };
  expect(await winRate({}, { boardSize, rules: refusing('pick.same.length > 0') })).toBeGreaterThan(0.85);
});

test('a bot waits where time will allow its pick', async () => {
  expect(await winRate({}, { rules: refusing('round.seconds < 30') })).toBeGreaterThan(0.85);
});

test('and calls no set where nothing will, so that the round ends', async () => {
  const [{ figures }] = (await job({ runs: 3 }, { rules: refusing() })).rows('runs');
  expect([figures.won.value, figures.unfinished.value]).toEqual([0, 0]);
});

test.each([0, 1])('a bot does not give up, where that is answer %i', async (place) => {
  const rules = [
    rule('roundStart', 'askChoice', { prompt: 'Which?', choices: "['a', 'b']" }),
    rule('answer', 'endRound', { won: false, reason: 'Given up' }, `answer.value == ${place}`),
  ];
  expect(await winRate({}, { rules })).toBeGreaterThan(0.85);
});

test('rules on hints and wrong calls come into play, and the score counts for a verdict', async () => {
  const objective = (id, on, op, value) => ({
    [`objectives/${id}.json`]: { id, name: id, rules: [rule(on, op, { value })] },
  });
  const files = {
    ...objective('hinted', 'hint', 'addBonus', 50),
    ...objective('hasty', 'wrongCall', 'addBonus', 50),
  };
  const fields = { objectives: ['hinted', 'hasty'], limits: undefined };
  const { rows } = await job({ bot: 'careless', runs: 150, effects: ['hinted', 'hasty'] }, fields, files);
  expect(rows('effects').map(({ verdict }) => verdict)).toEqual(['helps', 'helps']);
});

test("a round's rule that never fires is reported, though the round cannot be measured", async () => {
  const { report } = await job({}, { name: 'Quiet', rules: refusing('round.seconds < 0') });
  expect(report.neverFired).toEqual(['Quiet']);
});

test.each(['chance(0.8)', '!chance(0.2)'])('a bot takes a gamble that pays on %s', async (luck) => {
  const rules = [
    rule('roundStart', 'askChoice', { prompt: 'Which?', choices: "['safe', 'bold']" }),
    rule('answer', 'addBonus', { value: 10 }, 'answer.value == 0'),
    rule('answer', 'addBonus', { value: 1_000 }, `answer.value == 1 && ${luck}`),
  ];
  expect((await job({ bot: 'fair' }, { rules })).rows('runs')[0].figures.score.low).toBeGreaterThan(500);
});

test('a bot waits for a set that is not the first that it finds', async () => {
  const rules = refusing('round.seconds < 60 || pick.same.length > 0');
  expect(await winRate({ runs: 10 }, { boardSize: { columns: 7, rows: 7 }, rules })).toBeGreaterThan(0.8);
});

test.each([
  ['its last life', {}, { limits: {}, rules: [rule('miss', 'addLives', { value: -1 })] }],
  ['the limit on moves', { moves: 50 }, {}],
])('a round in which a run meets %s is not passed', async (_, request, fields) => {
  const { rows } = await job({ bot: 'careless', ...request }, fields);
  const { passed } = rows('rounds')[0].figures;
  expect(passed).toEqual(rows('runs')[0].figures.won);
  expect(passed.value).toBeLessThan(0.9);
});
