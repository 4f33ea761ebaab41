import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { die, pack, problemsOf, rule, scenario } from '../support/packs.ts';

const FIELDS = { params: { two: 2, word: 'hi', kind: 'single-1' }, state: { list: [], on: true } };
const files = (value, on = 'score') => ({
  'dice/a.json': die('a', {
    ...FIELDS,
    rules: [rule(on, on === 'score' ? 'addPoints' : 'banFace', on === 'score' ? { value } : { face: value })],
  }),
});

/** Evaluates a number with 1 5 5 2 3 3 rolled and the 1 kept. */
async function check(expression, expected) {
  const steps = [
    { roll: [1, 5, 5, 2, 3, 3] },
    { keep: [1], luck: [0.5] },
    { expect: { 'turn.points': 100 + expected } },
  ];
  return (await scenario(files(expression), { dice: ['a'] }, steps)).message;
}

test.each([
  ['1 + params.two * 3 - 8 / 4 % 3', 5],
  ['-(1 - 4)', 3],
  ['count(roll.faces, 5) + roll.faces.length + roll.faces[3]', 10],
  ['sum(map(filter(roll.faces, face => face > 2), face => face * 10))', 160],
  ['best(roll.faces, face => count(roll.faces, other => other == face))', 5],
  ['max(roll.faces) + min(4, 3, 9) + sum(state.list)', 8],
  ['floor(100 * 1.15) + ceil(0.1 * 3 * 10) + round(2.5) + abs(-1)', 122],
  ['Math.max(1, 2) + (roll.faces.includes(3) && !keep.faces.some(f => f === 5) ? 1 : 0)', 3],
  [
    "count(keep.combinations, 'single-1') + count(keep.combinations, 'lucky-dice:single-1') + count(keep.combinations, params.kind)",
    3,
  ],
  ["includes(['fire-die', 'a'], self.entry) && 'common' == self.rarity && self == run.held[0] ? 1 : 0", 1],
  [
    "run.held[5] == null && blind.boss == null && params.word != 'ho' && state.on // why ? 1 : 0\n ? 1 : 0",
    1,
  ],
  ['pick([10, 20, 30])', 20],
  ['chance(0.6) ? 1 : 0', 1],
])('%s is %d', async (expression, value) => {
  expect(await check(expression, value)).toBe('');
});

test.each(
  [
    ['1 +', 'expression-syntax', /ends too soon/],
    ['1 2', 'expression-syntax', /should end/],
    ['010', 'expression-syntax', /invalid number/],
    ['turn.points = 5', 'expression-syntax', /Compare with ==/],
    ['`a`', 'expression-syntax', /script/],
    ['1 | 2', 'expression-syntax', /\|\|/],
    ['two', 'unknown-name', /"params.two"/],
    ['roll.face', 'unknown-name', /"faces"/],
    ['cuont(roll.faces, 1)', 'unknown-name', /"count"/],
    ['count(roll.faces)', 'wrong-type', /count\(list/],
    ['roll.faces', 'wrong-type', /list of numbers, where a number/],
    ['turn.points ? 1 : 0', 'wrong-type', /> 0/],
    ["count(roll.faces, '5')", 'wrong-type', /compares a number with text/],
    ["count(keep.combinations, 'singel-1')", 'unknown-reference', /"single-1"/],
    ["self.kind == 'die' ? 1 : 0", 'unknown-name', /"dice"/],
    ['keep.score', 'wrong-event', /known on kept/],
    ['params.constructor', 'unknown-name', /no "constructor"/],
    ["self['__proto__']", 'unknown-name', /no "__proto__"/],
    ['roll.faces.constructor(1)', 'unknown-name', /no helper/],
    ['globalThis', 'unknown-name', /nothing called/],
    [`${'('.repeat(70)}1${')'.repeat(70)}`, 'past-limit', /64 deep/],
    [`${'('.repeat(100_000)}1`, 'past-limit', /deeply/],
  ].map(([expression, code, message]) => ({ expression, code, message })),
)('$expression is refused', async ({ expression, code, message }) => {
  expect(await problemsOf(pack(files(expression)))).toMatchObject([
    { code, message: expect.stringMatching(message) },
  ]);
});

test('a question allows no chance', async () => {
  expect(await problemsOf(pack(files('pick([1, 5])', 'table')))).toMatchObject([{ code: 'wrong-event' }]);
});

const tooMuch = Array(12)
  .fill()
  .reduce((inner) => `sum(map(roll.faces, x => ${inner}))`, '1');
test.each([
  ['1 / turn.points', /Infinity/],
  ['0 / 0 > 1 ? 1 : 0', /NaN/],
  ['roll.faces[9]', /nothing at place 9/],
  ['max(state.list)', /empty/],
  ['run.held[3].rank', /no item/],
  [tooMuch, /too much work/],
])('%s is a fault of its entry, at its rule', async (expression, message) => {
  const failure = await check(expression, 0);
  expect(failure).toMatch(/^a failed at dice\/a\.json:\d+:\d+ of mod/);
  expect(failure).toMatch(message);
});

test('any string of tokens compiles or is a problem, and what compiles runs or faults', async () => {
  const words = [
    '1',
    '0',
    "'a'",
    'null',
    'self',
    'x',
    'x =>',
    'roll.faces',
    'run.held',
    'state.list',
    'params.two',
    '.length',
    '.rank',
    '[]',
  ];
  const token = fc.constantFrom(
    ...words,
    ...'( ) [ ] , + / == ? : ! - ?. ...'.split(' '),
    'count(',
    'best(',
    'pick(',
    'max(',
    'map(',
  );
  let compiled = 0;
  await fc.assert(
    fc.property(fc.array(token, { minLength: 1, maxLength: 5 }), async (tokens) => {
      const problems = await problemsOf(pack(files(tokens.join(' '))));
      expect(problems.length).toBeLessThan(2);
      if (problems.length === 0 && ++compiled)
        expect(await check(tokens.join(' '), 0)).toMatch(/^$|^turn\.points is \d|^a failed/);
    }),
    { seed: 3, numRuns: 1500 },
  );
  expect(compiled).toBeGreaterThan(10);
});
