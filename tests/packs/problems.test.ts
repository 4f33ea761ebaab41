import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readSource } from '../../cli/read-source.ts';
import { KEEP_ONE, die, load, pack, packTexts, problemsOf, rule, scripted } from '../support/packs.ts';

const TEST = { 'tests/a.json': { name: 'A', given: { dice: ['a'] }, steps: KEEP_ONE } };
const HEAD = '"id": "a", "name": "A", "rarity": "common", "category": "combo"';
const withRule = (...args) => die('a', { params: { bonus: 1 }, state: { seen: 0 }, rules: [rule(...args)] });

/** The text that a problem underlines. */
function underlined(files, { file, line, column, endColumn }) {
  const lines = packTexts(files)[file].split('\n');
  return lines[line - 1].slice(column - 1, endColumn - 1);
}

describe('one mistake in an entry is one problem, at its place', () => {
  test.each([
    [`{ ${HEAD}\n  "slots": 1 }`, 'json-syntax', '"slots"', /comma is missing/],
    [`{ ${HEAD}, 'slots': 1 }`, 'json-syntax', "'slots'", /straight double quotes/],
    [`{ ${HEAD}, “slots”: 1 }`, 'json-syntax', '“slots”', /straight double quotes/],
    [`{ ${HEAD},\u00a0"slots": 1 }`, 'json-syntax', '\u00a0', /U\+00A0/],
    ['// nothing', 'json-syntax', '/', /empty/],
    ['[]', 'wrong-type', '[', /must be an object/],
    [`{ ${HEAD}, "name": "B" }`, 'duplicate-key', '"name"', /twice/],
    [`{ ${HEAD}, "state": { "__proto__": { "a": 1 } } }`, 'unknown-key', '"__proto__"', /__proto__/],
    [`{ ${HEAD}, "params": { "a": 1e999 } }`, 'bad-value', '1e999', /too large/],
    [`{ ${HEAD}, "state": ${'['.repeat(100_000)}`, 'past-limit', '[', /64 deep/],
    [die('a', { rarity: undefined, rarety: 'rare' }), 'unknown-key', '"rarety"', /Did you mean "rarity"/],
    [
      { ...withRule('score', 'addMult', { value: 'params.x' }), params: undefined, param: {} },
      'unknown-key',
      '"param"',
      /"params"/,
    ],
    [die('a', { rarity: undefined }), 'missing-key', '{', /"rarity" is missing/],
    [die('a', { slots: '2' }), 'wrong-type', '"2"', /whole number, not the text "2"/],
    [die('a', { slots: -1 }), 'bad-value', '-1', /at least 0/],
    [die('A die'), 'bad-value', '"A die"', /lower-case/],
    [die('a', { rarity: 'comon' }), 'unknown-reference', '"comon"', /Did you mean "common"/],
    [
      die('a', { rarity: 'other:common' }),
      'unknown-reference',
      '"other:common"',
      /not among the dependencies/,
    ],
    [die('a', { icon: 'flamme' }), 'unknown-icon', '"flamme"', /"flame"/],
    [
      die('a', { description: 'A "big" {bonsu}', params: { bonus: 1 } }),
      'unknown-param',
      '{bonsu}',
      /"bonus"/,
    ],
    [die('a', { script: 'scripts/none.js' }), 'missing-script', '"scripts/none.js"', /no script/],
    [withRule('scored', 'addMult', { value: 1 }), 'unknown-event', '"scored"', /"score"/],
    [withRule('score', 'addMutl', { value: 1 }), 'unknown-operation', '"addMutl"', /"addMult"/],
    [withRule('roll', 'addMult', { value: 1 }), 'wrong-event', '"addMult"', /works on score/],
    [withRule('mayBank', 'addMoney', { value: 1 }), 'wrong-event', '"addMoney"', /question/],
    [withRule('score', 'addMult', { amount: 1 }), 'unknown-key', '"amount"', /value/],
    [withRule('score', 'addMult'), 'missing-key', '{', /needs "value"/],
    [withRule('score', 'addMult', { value: true }), 'wrong-type', 'true', /must be a number/],
    [withRule('score', 'setState', { key: 'sen', value: 1 }), 'unknown-name', '"sen"', /"seen"/],
    [
      withRule('score', 'setState', { key: 'seen', value: 'true' }),
      'wrong-type',
      'true',
      /a number is needed/,
    ],
    [withRule('view', 'hide', { what: 'points' }), 'bad-value', '"points"', /turnPoints/],
  ])('case %#', async (entry, code, text, message) => {
    const files = { 'dice/a.json': entry, ...TEST };
    const problems = await problemsOf(pack(files));
    expect(problems).toMatchObject([
      { code, pack: 'mod', file: 'dice/a.json', message: expect.stringMatching(message) },
    ]);
    expect(underlined(files, problems[0])).toBe(text);
  });
});

describe('one mistake elsewhere is one problem', () => {
  const entry = { 'dice/a.json': die('a') };
  const withTest = (...steps) => ({ ...entry, 'tests/a.json': { name: 'A', steps } });
  test.each([
    [{ 'dices/a.json': die('a'), ...TEST }, {}, 'unknown-folder', 'dices/a.json', /Did you mean "dice"/],
    [{ 'a.json': die('a'), ...TEST }, {}, 'unknown-folder', 'a.json', /folder of its kind/],
    [{ 'dice/a.json.txt': die('a') }, {}, 'unused-file', 'dice/a.json.txt', /Only \.json/],
    [{ 'scripts/a.js': 'export default {};' }, {}, 'unused-file', 'scripts/a.js', /No entry uses/],
    [{ ...entry, 'dice/b.json': die('a') }, {}, 'duplicate-id', 'dice/b.json', /dice\/a\.json/],
    [{ ...entry, 'Dice/A.json': die('b') }, {}, 'duplicate-file', 'dice/a.json', /letter case/],
    [{ 'dice/a.json': ' '.repeat(2 ** 20 + 1) }, {}, 'past-limit', 'dice/a.json', /1 MiB/],
    [scripted('a', 'export default { scores() {} };'), {}, 'unknown-event', 'scripts/a.js', /"score"/],
    [scripted('a', 'export function score() {}'), {}, 'script-error', 'scripts/a.js', /export default/],
    [scripted('a', 'export default { async score() {} };'), {}, 'script-error', 'scripts/a.js', /async/],
    [scripted('a', 'for (;;);'), {}, 'script-error', 'scripts/a.js', /steps/],
    [withTest({ roll: [1], bank: true }), {}, 'bad-step', 'tests/a.json', /roll and bank/],
    [withTest({ expect: {} }), {}, 'bad-step', 'tests/a.json', /cannot fail/],
    [withTest({ expect: { 'turn.pointz': 1 } }), {}, 'unknown-name', 'tests/a.json', /"points"/],
    [withTest({ expect: { 'turn.points': '1' } }), {}, 'wrong-type', 'tests/a.json', /never/],
    [withTest({ expect: { 'run.dice': ['b'] } }), {}, 'unknown-reference', 'tests/a.json', /no "b"/],
    [
      { 'combinations/a.json': { id: 'a', name: 'A', faces: [2] } },
      {},
      'missing-key',
      'combinations/a.json',
      /points/,
    ],
    [entry, { format: 2, extra: 1 }, 'newer-format', 'pack.json', /Update/],
    [entry, { game: 'lucky-die' }, 'unknown-game', 'pack.json', /"lucky-dice"/],
    [entry, { version: '1.0' }, 'bad-value', 'pack.json', /three numbers/],
    [entry, { dependencies: { 'lucky-dice': 'newest' } }, 'bad-value', 'pack.json', /range/],
    [entry, { id: 'lucky-dice' }, 'duplicate-id', 'pack.json', /already loaded/],
  ])('case %#', async (files, manifest, code, file, message) => {
    expect(await problemsOf(pack(files, manifest))).toMatchObject([
      { code, file, message: expect.stringMatching(message) },
    ]);
  });
});

test('a file that is not UTF-8 is pointed to at its first bad byte', async () => {
  const source = pack({});
  source.files.set('dice/a.json', Buffer.from('{\n "name": "Dé" }', 'latin1'));
  expect(await problemsOf(source)).toMatchObject([{ code: 'not-utf8', line: 2, column: 12 }]);
});

test('one pass reports the mistakes of every stage, even in one file', async () => {
  const rules = [{ on: 'score' }, rule('score', 'addMult', { value: 'nothing' })];
  const files = { 'dice/a.json': die('a', { rarity: 'epic', colour: 1, rules }), 'dice/b.json': '{' };
  const codes = (await problemsOf(pack(files, { version: 'one' }))).map(({ code }) => code);
  expect(codes).toEqual([
    'unknown-reference',
    'unknown-key',
    'missing-key',
    'unknown-name',
    'json-syntax',
    'bad-value',
  ]);
});

test('a broken pack leaves no trace, and others load', async () => {
  const patch = { kind: 'dice', target: 'fire-die', merge: { name: 'Changed' } };
  const broken = pack({ 'dice/a.json': die('a'), 'dice/b.json': '{', 'patches/p.json': patch });
  const { packs, entries } = await load(broken, pack({ 'dice/c.json': die('c') }, { id: 'fine' }));
  expect(packs.map(({ loaded }) => loaded)).toEqual([false, true]);
  expect([entries.has('dice/mod:a'), entries.has('dice/fine:c')]).toEqual([false, true]);
  expect(entries.get('dice/lucky-dice:fire-die').data.name).toBe('Fire Die');
});

test('a file that did not change is checked again when what it refers to does', async () => {
  const rarity = {
    id: 'epic',
    name: 'Epic',
    rank: 5,
    weight: 1,
    price: { min: 1, max: 2 },
    color: '#ffffff',
  };
  const source = pack({
    ...scripted('a', 'export default {};', { rarity: 'epic' }),
    'rarities/epic.json': rarity,
  });
  expect(await problemsOf(source)).toEqual([]);
  const without = (path) => ({
    ...source,
    files: new Map([...source.files].filter(([other]) => other !== path)),
  });
  expect(await problemsOf(without('rarities/epic.json'))).toMatchObject([{ code: 'unknown-reference' }]);
  expect(await problemsOf(without('scripts/a.js'))).toMatchObject([{ code: 'missing-script' }]);
});

test('any value in any place gives problems, and never an exception', async () => {
  const { files } = await readSource('content/examples/curiosity-shop');
  const documents = [...files].filter(([path]) => path.endsWith('.json'));
  const places = (value) =>
    typeof value === 'object' && value
      ? Object.keys(value).flatMap((key) => [[value, key], ...places(value[key])])
      : [];
  const junk = fc.oneof(
    fc.jsonValue({ maxDepth: 2 }),
    fc.constantFrom(undefined, 'constructor', 'self', 'a:b', [[]], [null]),
  );
  await fc.assert(
    fc.property(fc.constantFrom(...documents), fc.nat(), junk, async ([path, bytes], at, value) => {
      const data = JSON.parse(new TextDecoder().decode(bytes));
      const all = places(data);
      const [owner, key] = all[at % all.length];
      owner[key] = value;
      const damaged = new Map(files).set(path, new TextEncoder().encode(JSON.stringify(data)));
      const [result] = (await load({ name: 'damaged', files: damaged })).packs;
      expect(result.loaded).toBe(result.problems.every(({ severity }) => severity !== 'error'));
    }),
    { seed: 1, numRuns: 1500 },
  );
});
