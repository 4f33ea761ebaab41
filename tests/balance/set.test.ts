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
