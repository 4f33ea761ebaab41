import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { pipwright, scratch } from '../support/command.ts';
import { packTexts } from '../support/packs.ts';

const fixture = (name, format = 'format-1') => `tests/fixtures/${format}/${name}.pipwright.json`;

test.each(readdirSync('tests/fixtures'))('the saves and replays of %s play to where they were', (format) => {
  for (const name of ['backup', 'replay']) {
    const { runs } = JSON.parse(readFileSync(fixture(name, format)));
    expect(pipwright(['replay', fixture(name, format), '--json']).json()).toMatchObject({
      ok: true,
      replays: runs.map(({ steps, result }) => ({ moves: steps.length, result: result ?? null })),
    });
  }
});

test.each([
  ['a wrong score', (run) => run.result.score++, /The file says that it ended with/],
  ['an illegal move', (run) => run.steps.unshift({ move: { type: 'bank' } }), /Move 1 cannot be made/],
  ['a pack that it does not hold', (run) => (run.packs[1].hash = 'a'.repeat(64)), /is missing/],
])('a replay with %s fails, and says why', (_, forge, message) => {
  const bundle = JSON.parse(readFileSync(fixture('replay')));
  forge(bundle.runs[0]);
  const { status, stdout } = pipwright([
    'replay',
    join(scratch({ 'a.json': JSON.stringify(bundle) }), 'a.json'),
  ]);
  expect([status, stdout]).toEqual([1, expect.stringMatching(message)]);
});

test('a pack that is named stands in for the recorded one', () => {
  const patch = {
    kind: 'modes',
    target: 'standard',
    merge: { rules: [{ on: 'score', do: [{ op: 'addPoints', value: 1 }] }] },
  };
  expect(
    pipwright(['replay', fixture('replay'), scratch(packTexts({ 'patches/a.json': patch }))]).status,
  ).toBe(1);
});

test('a pack that the replay lacks is refused, unless one that stands in needs it', () => {
  const library = scratch(packTexts({}, { id: 'library' }));
  const needing = scratch(packTexts({}, { dependencies: { library: '*' } }));
  expect(pipwright(['replay', fixture('replay'), library])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('no pack with the id "library"'),
  });
  expect(pipwright(['replay', fixture('replay'), needing]).stdout).toContain('needs "library"');
  expect(pipwright(['replay', fixture('replay'), needing, library]).stdout).toMatch(/It ended with|but it/);
});
