import { expect, test } from 'vitest';
import { readSource } from '../../cli/read-source.ts';
import { simulate } from '../support/lab.ts';
import { die, pack, rule } from '../support/packs.ts';

const job = (request, ...sources) => simulate({ runs: 2, bot: 'careless', ...request }, ...sources);
const startsOf = ({ report }) => report.plan.starts.map((start) => start.split(':')[1]);
const patch = (kind, target, merge) => ({ [`patches/${target}.json`]: { kind, target, merge } });

test.each([
  ['a round of the second sequence', { game: 'set' }, patch('rounds', 'framed', { minScore: 99 }), ['rogue']],
  ['a round of the first', { game: 'set' }, patch('rounds', 'classic', { name: 'Old' }), ['classic']],
  ['an entry that is swept', { game: 'set', focus: { address: 'rounds/set:quartets' } }, {}, ['rogue']],
  ['a mode that is swept', { focus: { address: 'modes/lucky-dice:duel' } }, {}, ['duel']],
  ['all objectives', { game: 'set', effects: 'all' }, {}, ['rogue']],
  ['a die type', { game: 'dicetrix', effects: ['black'] }, {}, ['hard', 'expert']],
  ['a boss that a later mode names too', { effects: ['the-taxman'], alone: true }, {}, ['standard']],
])('a job about %s plays a start that has it', async (_, request, files, starts) => {
  const done = await job(request, pack(files, { game: request.game ?? 'lucky-dice' }));
  expect(startsOf(done)).toEqual(starts);
  expect(done.report.notes).toEqual([]);
});

test('a mod that is mostly a new start is played there', async () => {
  expect(startsOf(await job({ game: 'set' }, await readSource('content/examples/night-sky')))).toEqual([
    'night-sky',
  ]);
});

test('a mod with a mode among its dice is played as usual, and the report says what that leaves out', async () => {
  const files = {
    'dice/a.json': die('a'),
    'modes/mine.json': { id: 'mine', name: 'Mine', like: 'lucky-dice:standard' },
  };
  const done = await job({}, pack(files));
  expect(startsOf(done)).toEqual(['standard']);
  expect(done.report.notes).toEqual(['These runs leave out Mine. Play the mode "mine" for that.']);
});

test('an entry that cannot be measured by itself is refused by name, or noted in the editor', async () => {
  await expect(job({ game: 'set', effects: ['opposites'] })).rejects.toThrow(
    '"opposites" cannot be measured',
  );
  const { report } = await job({ game: 'set', about: 'rounds/set:opposites' });
  expect(report.notes).toEqual([
    'These runs cannot be played both with and without Opposites, so the figures are of the game as it is.',
  ]);
});

test('a level and a deck are measured by starting with them', async () => {
  const files = {
    'levels/wall.json': { id: 'wall', name: 'Wall', targetFactor: 100 },
    'decks/rich.json': { id: 'rich', name: 'Rich', rules: [rule('score', 'addMult', { value: 20 })] },
  };
  const { row } = await job({ runs: 30, effects: ['wall', 'rich'], alone: true }, pack(files));
  expect(row('effects', 'Wall').verdict).toBe('hurts');
  expect(row('effects', 'Rich').verdict).toBe('helps');
});

test('two entries of one name are told apart', async () => {
  const names = (await job({ starts: 'all', runs: 30 })).rows('starts').map(({ name }) => name);
  expect(new Set(names).size).toBe(names.length);
});

test('runs have the level that a player gets who chooses none', async () => {
  const { rows } = await job({ runs: 10 }, pack(patch('levels', 'normal', { targetFactor: 1_000 })));
  expect(rows('runs')[0].figures.progress.value).toBe(0);
});

test("a mod's entry that no run met is named", async () => {
  const rules = [rule('score', 'addMult', { value: 1 })];
  const { report } = await job(
    {},
    pack({ 'dice/far.json': die('far', { pool: 'lucky-dice:duel-only', rules }) }),
  );
  expect(report.notes).toEqual(['No run met far.']);
});

test("a difficulty's only die type gets a note in place of a figure", async () => {
  const merge = { dieTypes: { d8: null, d10: null, d12: null } };
  const request = { game: 'dicetrix', starts: ['medium'], effects: ['d6'], turns: 5 };
  const { report } = await job(request, pack(patch('difficulties', 'medium', merge), { game: 'dicetrix' }));
  expect(report.notes).toEqual([
    'These runs cannot be played both with and without d6, so the figures are of the game as it is.',
  ]);
});

test('two levels cannot both be held', async () => {
  await expect(job({ holding: ['brutal', 'fire-die', 'hard'] })).rejects.toThrow('cannot have "brutal"');
});
