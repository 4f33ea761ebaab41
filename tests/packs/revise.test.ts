import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { readSource } from '../../cli/read-source.ts';
import { GameLibrary } from '../../runtime/play/library.ts';
import { sandbox } from '../support/packs.ts';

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

test.each(['curiosity-shop', 'night-sky'])(
  'after any edits of %s, loading on from the last version equals loading afresh',
  async (name) => {
    const original = await readSource(`content/examples/${name}`);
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
  },
);
