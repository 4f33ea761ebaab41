import { describe, expect, test } from 'vitest';
import { runScenario } from '../../runtime/play/scenario.ts';
import { die, load, loadClean, pack, problemsOf, rule, scripted } from '../support/packs.ts';

const FIRE = 'dice/lucky-dice:fire-die';
const patch = (body, target = 'fire-die', kind = 'dice') => ({ 'patches/p.json': { kind, target, ...body } });
const renames = (id, manifest = {}) => pack(patch({ merge: { name: id } }), { id, ...manifest });

describe('patches', () => {
  test('merge sets, keeps and deletes keys, and the description follows its params', async () => {
    const { entries } = await loadClean(
      pack(patch({ merge: { params: { mult: 2, constructor: 1 }, icon: null } })),
    );
    const { data, program } = entries.get(FIRE);
    expect(data.params).toEqual({ mult: 2, constructor: 1 });
    expect(data).not.toHaveProperty('icon');
    expect(program.description).toBe('+2 mult for each 5 in the roll.');
    expect((await loadClean()).entries.get(FIRE).data.params).toEqual({ mult: 0.5 });
  });

  test('append adds to a list, and two packs that append do not clash', async () => {
    const adds = (id) => pack(patch({ append: { rules: [rule('bank', 'addMoney', { value: 1 })] } }), { id });
    expect((await loadClean(adds('a'), adds('b'))).entries.get(FIRE).data.rules).toHaveLength(3);
  });

  test('remove takes an entry out, and a later patch of it is skipped with a warning', async () => {
    const { entries, packs } = await load(pack(patch({ remove: true })), renames('late'));
    expect([entries.has(FIRE), entries.has('synergies/lucky-dice:the-inferno')]).toEqual([false, false]);
    expect(packs[1]).toMatchObject({
      loaded: true,
      problems: [{ severity: 'warning', message: expect.stringMatching(/removed by mod/) }],
    });
  });

  test('references and scripts in a patch are looked for in the pack that wrote them', async () => {
    const category = { id: 'lava', name: 'Lava', color: '#ff0000' };
    const files = {
      ...patch({ merge: { category: 'lava', script: 'scripts/s.js' } }),
      'categories/lava.json': category,
    };
    const { entries } = await loadClean(
      pack({ ...files, 'scripts/s.js': 'export default { bank() {} };' }),
      renames('later'),
    );
    expect(entries.get(FIRE).linked).toMatchObject({ category: 'mod:lava', rarity: 'lucky-dice:common' });
    expect([...entries.get(FIRE).program.reactions.keys()]).toEqual(['score', 'bank']);
  });

  test.each([
    [patch({ merge: { slots: 'two' } }), 'wrong-type', 5, /slots must be/],
    [patch({ merge: { rarity: 'epic' } }), 'unknown-reference', 5, /no "epic"/],
    [patch({ merge: { name: null } }), 'missing-key', 5, /breaks its target: The key "name"/],
    [
      patch({ merge: { params: { mult: null }, description: '' } }),
      'unknown-name',
      8,
      /breaks its target: params has no "mult"/,
    ],
    [patch({ append: { rules: [rule('nope', 'addMult')] } }), 'unknown-event', 7, /no event/],
    [patch({ append: { name: ['x'] } }), 'bad-patch', 5, /not one/],
    [patch({ merge: { id: 'other' } }), 'bad-patch', 5, /id/],
    [patch({}), 'bad-patch', 1, /needs merge/],
    [patch({ remove: true }, 'fire-dice'), 'unknown-reference', 3, /"fire-die"/],
    [patch({ remove: true }, 'fire-die', 'die'), 'bad-patch', 2, /"dice"/],
    [patch({ remove: true }, 'common', 'rarities'), 'bad-patch', 3, /refers to it/],
  ])('a fault is blamed on the patch: case %#', async (files, code, line, message) => {
    expect(await problemsOf(pack(files))).toMatchObject([
      { code, pack: 'mod', file: 'patches/p.json', line, message: expect.stringMatching(message) },
    ]);
  });

  test('unrelated packs that set one field get a warning, and the later one wins', async () => {
    const { packs, entries } = await load(renames('b'), renames('a'));
    expect(entries.get(FIRE).data.name).toBe('a');
    expect(packs[1].problems).toMatchObject([
      { code: 'patch-clash', message: expect.stringMatching(/Both b and a set name .* a loads later/) },
    ]);
  });
});

describe('load order', () => {
  const needs = (id, dependencies, files = {}) => pack(files, { id, dependencies });

  test('dependencies load first, and overriding one is no clash', async () => {
    const { entries } = await loadClean(
      renames('top', { dependencies: { middle: '^1' } }),
      needs('middle', { base: '*' }),
      renames('base'),
    );
    expect(entries.get(FIRE).data.name).toBe('top');
  });

  test('a bare id means the pack itself first, and must otherwise be in one dependency', async () => {
    const test = { 'tests/t.json': { name: 'T', given: { dice: ['fire-die'] }, steps: [{ bank: true }] } };
    const base = pack({ 'dice/a.json': die('fire-die'), ...test }, { id: 'base' });
    const { packs } = await load(base, needs('user', { base: '*' }, test));
    expect(packs[0].tests[0].given.dice).toEqual(['base:fire-die']);
    expect(packs[1].problems).toMatchObject([{ code: 'ambiguous-reference' }]);
  });

  test('a patch of an optional dependency applies if it is there, and is skipped if not', async () => {
    const patcher = pack(patch({ merge: { name: 'New' } }, 'base:a'), {
      optionalDependencies: { base: '*' },
    });
    expect((await load(patcher)).packs).toMatchObject([
      { loaded: true, problems: [{ code: 'patch-skipped' }] },
    ]);
    const { entries } = await loadClean(patcher, pack(scripted('a', 'export default {};'), { id: 'base' }));
    expect(entries.get('dice/base:a').data.name).toBe('New');
  });

  test.each([
    [[needs('a', { bases: '*' }), needs('base')], ['missing-dependency'], [false, true]],
    [[needs('a', { b: '^2.0.0' }), needs('b')], ['wrong-version'], [false, true]],
    [
      [needs('a', { b: '*' }), needs('b', { a: '*' }), needs('c')],
      ['missing-dependency', 'dependency-cycle'],
      [false, false, true],
    ],
    [[pack({}, { conflicts: { b: '<2' } }), needs('b')], ['conflict'], [false, true]],
    [[pack({}, { conflicts: { b: '>2' } }), needs('b')], [], [true, true]],
    [[needs('a'), needs('a')], ['duplicate-id'], [true, false]],
  ])('%#: only the packs at fault stay out', async (sources, codes, loaded) => {
    const { packs } = await load(...sources);
    expect(packs.flatMap(({ problems }) => problems.map(({ code }) => code))).toEqual(codes);
    expect(packs.map((result) => result.loaded)).toEqual(loaded);
  });
});

test('the last entry of a kind that a game cannot do without stays', async () => {
  const removals = ['easy', 'expert', 'hard', 'medium', 'zen'].map((target) => [
    `patches/${target}.json`,
    { kind: 'difficulties', target, remove: true },
  ]);
  expect(await problemsOf(pack(Object.fromEntries(removals), { game: 'dicetrix' }))).toMatchObject([
    { code: 'bad-patch', file: 'patches/zen.json', message: expect.stringMatching(/at least one/) },
  ]);
});

describe('a patch is warned of', () => {
  const patching = (id, change) =>
    pack({ 'patches/a.json': { kind: 'dice', target: 'fire-die', ...change } }, { id });

  test.each(['mutl', 'mul'])('a param that is misspelt as %s', async (name) => {
    expect(await problemsOf(patching('mod', { merge: { params: { [name]: 2 } } }))).toMatchObject([
      { code: 'unused-param', message: expect.stringContaining('Did you mean "mult"') },
    ]);
  });

  test('a description whose param it deletes, once', async () => {
    const sources = [
      pack({ 'dice/a.json': die('a', { description: '{n}', params: { n: 1 } }) }),
      ...[{ params: { n: null } }, { price: 3 }].map((merge, at) =>
        pack(
          { 'patches/a.json': { kind: 'dice', target: 'a', merge } },
          { id: `p${at}`, dependencies: { mod: '*' } },
        ),
      ),
    ];
    expect(await problemsOf(...sources)).toMatchObject([{ pack: 'p0', code: 'unknown-param' }]);
  });

  test("another pack's change that its removal undoes", async () => {
    const sources = [patching('hot', { merge: { price: 3 } }), patching('gone', { remove: true })];
    expect(await problemsOf(...sources)).toMatchObject([{ pack: 'gone', code: 'patch-clash' }]);
  });
});

describe("a test that names another pack's entry", () => {
  const naming = (entry) => ({
    'tests/a.json': { name: 'It', given: { dice: [entry] }, steps: [{ expect: { 'run.money': 4 } }] },
  });

  test('fails if a patch has removed that', async () => {
    const remover = pack(
      { 'patches/a.json': { kind: 'dice', target: 'fire-die', remove: true } },
      { id: 'gone' },
    );
    const library = await load(pack(naming('fire-die')), remover);
    expect(runScenario(library.packs[0].tests[0], library.engine('lucky-dice'))).toMatchObject({
      ok: false,
      file: 'tests/a.json',
      message: 'lucky-dice:fire-die is not loaded. Another pack has removed it.',
    });
  });

  test('is skipped only while that pack is optional and absent', async () => {
    const user = pack(naming('extra:a'), { optionalDependencies: { extra: '*' } });
    const [alone] = (await load(user)).packs;
    expect(alone).toMatchObject({ loaded: true, tests: [], problems: [{ code: 'test-skipped' }] });
    const [both] = (await load(user, pack({ 'dice/a.json': die('a') }, { id: 'extra' }))).packs;
    expect(both).toMatchObject({ tests: [{ name: 'It' }], problems: [] });
  });
});
