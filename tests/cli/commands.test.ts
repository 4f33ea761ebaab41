import { existsSync, readFileSync, symlinkSync, utimesSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { pipwright, scratch } from '../support/command.ts';
import { KEEP_ONE, die, packTexts, scripted } from '../support/packs.ts';

const folderOf = (...args) => scratch(packTexts(...args));
const testOf = (id, points) => ({
  [`tests/${id}.json`]: {
    name: `Test ${id}`,
    given: { dice: [id] },
    steps: [...KEEP_ONE, { expect: { 'turn.points': points } }],
  },
});

test('new makes a pack that validates, passes, and type-checks as VS Code would', () => {
  const folder = join(scratch(), 'Möd of mine');
  expect(pipwright(['new', folder, '--game', 'lucky-dice']).status).toBe(0);
  expect(JSON.parse(readFileSync(join(folder, 'pack.json'), 'utf8')).id).toBe('mod-of-mine');
  expect(pipwright(['validate', folder, '--json']).json()).toEqual({ problems: [] });
  expect(pipwright(['test', folder, '--json']).json()).toMatchObject({ passed: 2, failed: 0 });
  const tsc = spawnSync(process.execPath, [
    resolve('node_modules/typescript/bin/tsc'),
    '-p',
    join(folder, 'jsconfig.json'),
    '--skipLibCheck',
    'false',
  ]);
  expect(String(tsc.stdout)).toBe('');
  expect(pipwright(['new', folder])).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/not an empty folder/),
  });
});

test('validate shows file, line, column and the line itself, and exits with 1', () => {
  const folder = folderOf({ 'dice/a.json': die('a', { rarity: 'comon' }) });
  const { status, stdout } = pipwright(['validate', folder]);
  expect(status).toBe(1);
  expect(stdout).toContain(
    `${join(folder, 'dice/a.json')}:4:13: error: There is no "comon" in rarities. Did you mean "common"?`,
  );
  expect(stdout).toContain('  4 |   "rarity": "comon",\n                  ^^^^^^^\n');
  expect(pipwright(['validate', folder, '--json']).json().problems).toMatchObject([
    { severity: 'error', code: 'unknown-reference', pack: 'mod', file: 'dice/a.json', line: 4, column: 13 },
  ]);
});

test('test names each failure, survives a script that hangs, and prints logs as text', () => {
  const folder = folderOf({
    ...scripted('a', 'export default { score() { new Array(4e9).indexOf(1); } };'),
    ...scripted('b', 'export default { score() { console.log("\\x1b[2J hello"); } };'),
    ...testOf('a', 100),
    ...testOf('b', 100),
    ...testOf('ice-die', 1),
  });
  const { status, stdout } = pipwright(['test', folder]);
  expect(status).toBe(1);
  expect(stdout).toMatch(/✗ Test a\n.*scripts\/a\.js.*too long/);
  expect(stdout).toContain('✓ Test b\n    b: \uFFFD[2J hello');
  expect(stdout).toMatch(/ice-die\.json:\d+:\d+: turn\.points is 150, but 1 was expected/);
  expect(stdout).toContain('1 passed, 2 failed');
});

test('show prints an entry after patches, and who changed it', () => {
  const folder = folderOf({
    'patches/p.json': { kind: 'dice', target: 'fire-die', merge: { rarity: 'rare' } },
  });
  expect(pipwright(['show', 'dice', 'lucky-dice:fire-die', folder, '--json']).json()).toMatchObject({
    entry: { id: 'fire-die', rarity: 'rare' },
    changedBy: [{ pack: 'mod', file: 'patches/p.json', fields: ['rarity'] }],
  });
});

test('pack gives the same bytes at any time and in any time zone, and the zip passes its tests', () => {
  const folder = folderOf({ ...scripted('a', 'export default {};'), ...testOf('a', 100), '.git/config': '' });
  const zip = join(folder, 'mod.zip');
  const [first, second] = ['UTC', 'Pacific/Kiritimati'].map((TZ, day) => {
    utimesSync(join(folder, 'pack.json'), day * 1e6, day * 1e6);
    expect(pipwright(['pack', folder, '-o', zip], { env: { ...process.env, TZ } }).status).toBe(0);
    return readFileSync(zip);
  });
  expect(second).toEqual(first);
  expect(pipwright(['test', zip, '--json']).json()).toMatchObject({ passed: 1, failed: 0, problems: [] });
});

test('pack writes nothing for a broken pack, and takes its dependencies from --with', () => {
  const [folder, base] = [folderOf({}, { dependencies: { base: '*' } }), folderOf({}, { id: 'base' })];
  const zip = join(scratch(), 'mod.zip');
  expect([pipwright(['pack', folder, '-o', zip]).status, existsSync(zip)]).toEqual([1, false]);
  expect([pipwright(['pack', folder, '-o', zip, '--with', base]).status, existsSync(zip)]).toEqual([0, true]);
});

test('a link in a folder is refused, and not followed', () => {
  const folder = folderOf({});
  symlinkSync(scratch({ 'a.json': '{}' }), join(folder, 'dice'), 'junction');
  expect(pipwright(['validate', folder, '--json']).json().problems).toMatchObject([{ code: 'unsafe-path' }]);
});

test.each([
  [['frobnicate'], /unknown command/],
  [['validate'], /missing required/],
  [['validate', 'no/such/folder'], /no folder or zip/],
  [['new', 'unmade', '--game', 'chess'], /no game "chess"/],
  [['show', 'dice', 'lucky-dice:fire-dye'], /"lucky-dice:fire-die"/],
  [['dev', '--port', 'eighty'], /port/],
])('pipwright %s is a wrong call', (args, message) => {
  const { status, stderr, json } = pipwright([...args, '--json']);
  expect(status).toBe(2);
  expect(stderr).toMatch(message);
  expect(json().error).toMatch(message);
});
