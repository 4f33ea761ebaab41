import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { findMatches } from '../../../runtime/games/dicetrix/matches.ts';
import { boundsOf } from '../../../runtime/games/dicetrix/piece.ts';
import { isConnected, piecesOf, shareOf } from '../../support/dicetrix.ts';
import { engineWith, pack, problemsOf } from '../../support/packs.ts';

const TYPES = ['d4', 'd6', 'd8', 'd20', 'black'];
const between = (min, max) => fc.integer({ min, max });
const difficulties = fc.tuple(between(1, 6), between(1, 6)).chain(([maxWidth, maxHeight]) =>
  fc.record({
    piece: fc.record({
      maxWidth: fc.constant(maxWidth),
      maxHeight: fc.constant(maxHeight),
      maxDice: between(1, maxWidth * maxHeight),
    }),
    board: fc.record({
      width: between(Math.max(2, maxWidth), 10),
      height: between(Math.max(2, maxHeight), 18),
    }),
    dieTypes: fc.dictionary(fc.constantFrom(...TYPES), between(1, 9), { minKeys: 1 }),
    uniformDice: fc.boolean(),
    boosterChance: between(0, 10).map((tenths) => tenths / 10),
  }),
);
const files = (fields) => ({
  'difficulties/d.json': {
    id: 'd',
    name: 'D',
    piece: { maxWidth: 3, maxHeight: 3, maxDice: 5 },
    dieTypes: { d6: 1 },
    boosterChance: 0,
    fallMs: 500,
    scoreMultiplier: 1,
    ...fields,
  },
});

test('pieces of any difficulty are connected, within bounds, and follow its tables', async () => {
  await fc.assert(
    fc.property(difficulties, async (difficulty) => {
      const { piece: limits, dieTypes, uniformDice, boosterChance } = difficulty;
      const pieces = piecesOf(await engineWith('dicetrix', files(difficulty)), 'mod:d', 1_000);
      const isWithin = (piece) =>
        boundsOf(piece).width <= limits.maxWidth &&
        boundsOf(piece).height <= limits.maxHeight &&
        piece.length <= limits.maxDice;
      expect(pieces.every((piece) => isWithin(piece) && isConnected(piece))).toBe(true);
      if (uniformDice)
        expect(pieces.every((piece) => new Set(piece.map(({ die }) => die.type)).size === 1)).toBe(true);

      // One die of each piece gives independent draws, and 0.06 is nearly four standard errors.
      const dice = pieces.map(([{ die }]) => die);
      const total = Object.values(dieTypes).reduce((a, b) => a + b);
      const gaps = [
        shareOf(dice, ({ booster }) => booster !== null) - boosterChance,
        shareOf(pieces, ({ length }) => length === limits.maxDice) - 1 / limits.maxDice,
        ...TYPES.map(
          (id) => shareOf(dice, ({ type }) => type === `dicetrix:${id}`) - (dieTypes[id] ?? 0) / total,
        ),
      ];
      expect(Math.max(...gaps.map(Math.abs))).toBeLessThan(0.06);
    }),
    { seed: 3, numRuns: 25 },
  );
});

test('under random play no die floats, no match is left, and JSON changes nothing', async () => {
  let cleared = 0;
  await fc.assert(
    fc.property(
      difficulties,
      fc.array(fc.nat(), { minLength: 150, maxLength: 150 }),
      async (difficulty, choices) => {
        const engine = await engineWith('dicetrix', files(difficulty));
        const state = engine.start({ seed: 's', given: { difficulty: 'mod:d' } });
        for (const choice of choices) {
          const moves = engine.moves(state).filter(({ type }) => type !== 'quit');
          expect(moves.length === 0).toBe(state.over);
          if (state.over) break;
          const move = choice % 2 ? engine.bot(state) : moves[(choice / 2) % moves.length];
          const [twin, { pieces }] = [JSON.parse(JSON.stringify(state)), state];
          expect(engine.apply(state, move, { trace: [] })).toBeUndefined();
          engine.apply(twin, move);
          expect(JSON.stringify(twin)).toBe(JSON.stringify(state));

          const { cells, width } = state.board;
          expect(cells.some((die, cell) => die && cells[cell + width] === null)).toBe(false);
          if (state.pieces > pieces)
            expect(findMatches(state.board, ({ type }) => type === 'dicetrix:black')).toEqual([]);
        }
        cleared += state.cleared;
      },
    ),
    { seed: 4, numRuns: 40 },
  );
  expect(cleared).toBeGreaterThan(1_000);
});

test('sizes and boosters follow their weights', async () => {
  const piece = { maxWidth: 3, maxHeight: 1, maxDice: 3, sizeWeights: [0, 1, 3] };
  const engine = await engineWith(
    'dicetrix',
    files({ piece, boosterChance: 1, boosters: { bomb: 1, echo: 4 } }),
  );
  const pieces = piecesOf(engine, 'mod:d', 2_000);
  expect([1, 3].map((size) => shareOf(pieces, ({ length }) => length === size))).toEqual([
    0,
    expect.closeTo(0.75, 1),
  ]);
  expect(shareOf(pieces.flat(), ({ die }) => die.booster === 'dicetrix:bomb')).toBeCloseTo(0.2, 1);
});

test.each([
  [{ piece: { maxWidth: 2, maxHeight: 2, maxDice: 5 } }, '5 dice do not fit in 2 × 2, which holds 4.'],
  [{ board: { width: 2 } }, 'A piece 3 wide cannot enter a board 2 wide.'],
  [{ board: { height: 2 } }, 'A piece 3 high cannot enter a board 2 high.'],
  [
    { piece: { maxWidth: 2, maxHeight: 2, maxDice: 2, sizeWeights: [1] } },
    'one weight for each size from 1 to 2',
  ],
  [{ piece: { maxWidth: 2, maxHeight: 2, maxDice: 2, sizeWeights: [0, 0] } }, 'At least one size'],
  [{ dieTypes: {} }, 'At least one die type'],
  [{ dieTypes: { d7: 1 } }, 'There is no "d7" in dice.'],
  [{ dieTypes: { d6: 1, 'dicetrix:d6': 2 } }, 'dicetrix:d6 is already listed here.'],
])('a difficulty with %j is one problem', async (fields, message) => {
  expect(await problemsOf(pack(files(fields), { game: 'dicetrix' }))).toMatchObject([
    { message: expect.stringContaining(message) },
  ]);
});

test.each([
  ['d6:7', 'A d6 has no face 7.'],
  ['d7:1', 'There is no "d7" in dice.'],
  ['d6', 'A cell is a dot or type:face'],
  ['d6:1+bom', 'Did you mean "bomb"?'],
])('the cell %s in a test is a problem at its own column', async (cell, message) => {
  const text = `{ "name": "T", "steps": [{ "settle": true }], "given": { "board": [\n"d6:1 ${cell}"] } }`;
  expect(await problemsOf(pack({ 'tests/t.json': text }, { game: 'dicetrix' }))).toMatchObject([
    { line: 2, column: 7, message: expect.stringContaining(message) },
  ]);
});
