import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readSource } from '../../../cli/read-source.ts';
import { textSource } from '../../../runtime/packs/source.ts';
import { starterPack } from '../../../runtime/play/starter.ts';
import { loadClean } from '../../support/packs.ts';

const sources = [
  await readSource('tests/fixtures/hard-entries'),
  textSource('starter', starterPack('lucky-dice', 'Starter')),
];
const [library, twinLibrary] = [await loadClean(...sources), await loadClean(...sources)];
const [engine, twin] = [library.engine('lucky-dice'), twinLibrary.engine('lucky-dice')];
const anyOf = (kind) =>
  fc.constantFrom(
    ...[...library.entries.values()]
      .filter((entry) => entry.kind === kind && entry.pack.manifest.game === 'lucky-dice')
      .map(({ key }) => key),
  );
const givens = fc.record({
  dice: fc.array(anyOf('dice'), { maxLength: 6 }),
  boss: anyOf('bosses'),
  money: fc.nat(40),
});

test('random legal moves never jam, match their previews, and survive a trip through JSON', () => {
  let previews = 0;
  fc.assert(
    fc.property(
      fc.string(),
      givens,
      fc.array(fc.nat(), { minLength: 80, maxLength: 80 }),
      (seed, given, choices) => {
        const state = engine.start({ seed, given });
        let saved = JSON.stringify(twin.start({ seed, given }));
        for (const choice of choices) {
          const [view, moves] = [engine.view(state, []), engine.moves(state)];
          expect(JSON.stringify(state)).toBe(saved);
          expect(moves.length === 0).toBe(['victory', 'defeat'].includes(state.phase));
          if (moves.length === 0) break;

          const move = choice % 3 === 0 ? moves[(choice / 3) % moves.length] : engine.bot(state);
          expect(engine.apply(state, move, { trace: [] })).toBeUndefined();
          expect(Math.min(state.run.money, state.blind.score)).toBeGreaterThanOrEqual(0);
          const worth =
            move.type === 'keep' && view.keeps.find(({ faces }) => faces.join() === move.faces.join()).worth;
          if (worth?.certain && ++previews) expect(state.keepScore).toBe(worth.score);

          const restored = JSON.parse(saved);
          twin.apply(restored, move);
          saved = JSON.stringify(restored);
        }
      },
    ),
    { seed: 2, numRuns: 200 },
  );
  expect(previews).toBeGreaterThan(1000);
});

test('a refused move changes nothing', () => {
  const state = engine.start({ seed: 'refusals', given: { money: 0 } });
  const attempts = ['roll', 'bank', 'next', 'reroll', 'dance'].map((type) => ({ type }));
  attempts.push(
    { type: 'keep', faces: [] },
    { type: 'keep', faces: [7] },
    { type: 'buy', die: 'x' },
    { type: 'answer', value: 1 },
  );
  for (let move; (move = engine.bot(state)); engine.apply(state, move)) {
    const [before, legal] = [JSON.stringify(state), JSON.stringify(engine.moves(state))];
    for (const attempt of attempts.filter((attempt) => !legal.includes(JSON.stringify(attempt)))) {
      expect(engine.apply(state, attempt)).toBeTypeOf('string');
    }
    expect(JSON.stringify(state)).toBe(before);
  }
});
