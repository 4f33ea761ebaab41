import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { readSource } from '../../cli/read-source.ts';
import { GameLibrary } from '../../runtime/play/library.ts';
import { die, pack, rule, sandbox } from '../support/packs.ts';

const summary = ({ packs, entries }) => ({
  packs: packs.map(({ tests, ...report }) => ({
    ...report,
    tests: tests.map(({ name, given }) => [name, given]),
  })),
  entries: [...entries].map(([address, { linked, program }]) =>
    JSON.stringify([address, linked, [...program.reactions.keys()]]),
  ),
});

const WORDS = ['7', '', 'x', 'acorn', 'common', 'score', 'bank', 'scripts/the-hydra.js', '"', 'name', 'sky'];

const translated = (language) => ({
  ...pack(
    {
      'dice/plain.json': die('plain', { params: { n: 2 }, rules: [rule('score', 'addMult', { value: 2 })] }),
      'dice/bare.json': die('bare', { params: { n: 2 } }),
      'dice/named.json': die('named', { params: { n: 2 }, rules: [rule('score', 'addMult', { value: 2 })] }),
      'dice/set.json': die('set', { params: { n: 2 } }),
      'dice/stern.json': die('stern', { rules: [rule('mayBank', 'refuse', { reason: 'Never' })] }),
      'locales/de.json': {
        entries: { dice: { named: { name: 'Benannt' }, stern: { texts: { Never: 'Nie' } } } },
      },
    },
    { settings: { n: { name: 'N', kind: 'dice', target: 'set', field: 'params.n', max: 5 } } },
  ),
  language,
});

test.each([
  ['curiosity-shop', () => readSource('content/examples/curiosity-shop')],
  ['night-sky', () => readSource('content/examples/night-sky')],
  ['a pack with a setting and a translation', () => translated()],
  ['that pack in its other language', () => translated('de')],
])('after any edits of %s, loading on from the last version equals loading afresh', async (_, read) => {
  const original = await read();
  expect((await GameLibrary.load([original], sandbox)).packs[0].problems).toEqual([]);
  const edit = fc.tuple(
    fc.constantFrom(...[...original.files.keys()].filter((path) => !path.startsWith('tests/'))),
    fc.nat(),
    fc.constantFrom(...WORDS),
    fc.boolean(),
  );
  let shortcuts = 0;
  await fc.assert(
    fc.property(fc.array(edit, { minLength: 4, maxLength: 4 }), async (edits) => {
      let [source, library] = [original, await GameLibrary.load([original], sandbox)];
      for (const [path, at, word, stays] of edits) {
        const parts = new TextDecoder().decode(source.files.get(path)).split(/([\w./-]+)/);
        const text = parts.with((at % (parts.length >> 1)) * 2 + 1, word).join('');
        const next = { ...source, files: new Map(source.files).set(path, new TextEncoder().encode(text)) };
        const earlier = library;
        library = await GameLibrary.load([next], sandbox, {}, earlier);
        expect(summary(library)).toEqual(summary(await GameLibrary.load([next], sandbox)));
        if ([...library.entries.values()][0] === [...earlier.entries.values()][0]) shortcuts++;
        if (stays) source = next;
      }
    }),
    { seed: 8, numRuns: 120 },
  );
  expect(shortcuts).toBeGreaterThan(20);
});
