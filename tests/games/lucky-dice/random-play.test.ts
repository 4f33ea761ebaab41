import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { readSource } from '../../../cli/read-source.ts';
import { textSource } from '../../../runtime/packs/source.ts';
import { starterPack } from '../../../runtime/play/starter.ts';
import { loadClean } from '../../support/packs.ts';

const sources = [
  await readSource('content/examples/curiosity-shop'),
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
const someOf = (kind, maxLength) => fc.array(anyOf(kind), { maxLength });
const givens = fc.record({
  dice: someOf('dice', 6),
  consumables: someOf('consumables', 4),
  vouchers: someOf('vouchers', 2),
  trainings: someOf('trainings', 2),
  modifiers: someOf('modifiers', 2),
  tags: someOf('tags', 2),
  boss: anyOf('bosses'),
  money: fc.nat(80),
});

test('random legal moves never jam, match their previews, and survive a trip through JSON', async () => {
  let previews = 0;
  const made = new Set();
  await fc.assert(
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
          // Sorting the dice gets nobody out of a jam.
          expect(moves.every(({ type }) => type === 'order')).toBe(
            ['victory', 'defeat'].includes(state.phase),
          );
          if (moves.length === 0) break;

          const types = [...new Set(moves.map(({ type }) => type))];
          const alike = moves.filter(({ type }) => type === types[(choice >> 2) % types.length]);
          const move = choice % 3 === 0 ? alike[(choice >> 8) % alike.length] : engine.bot(state);
          made.add(move.type);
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
  expect([...made].sort().join(' ')).toBe(
    'accept answer bank buy keep next order reroll roll sell skip take tick use',
  );
});

test('a refused move changes nothing', () => {
  const state = engine.start({
    seed: 'refusals',
    given: { money: 0, consumables: ['lucky-dice:second-wind'] },
  });
  const attempts = ['roll', 'bank', 'next', 'reroll', 'skip', 'accept', 'dance', 'constructor'].map(
    (type) => ({ type }),
  );
  attempts.push(
    { type: 'keep', faces: [] },
    { type: 'keep', faces: [7] },
    { type: 'buy', entry: 'x' },
    { type: 'sell', entry: 'x' },
    { type: 'use', entry: 'x' },
    { type: 'take', place: -1 },
    { type: 'order', from: 0, to: 0 },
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
