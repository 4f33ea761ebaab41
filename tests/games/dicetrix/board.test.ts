import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { bestOf } from '../../../runtime/games/dicetrix/bot.ts';
import { isFree, topsOf } from '../../../runtime/games/dicetrix/grid.ts';
import { findMatches } from '../../../runtime/games/dicetrix/matches.ts';
import { landing, shifted } from '../../../runtime/games/dicetrix/piece.ts';

const isWild = ({ type }) => type === 'wild';
const dice = fc.record({
  type: fc.constantFrom('wild', 'a', 'a', 'a', 'b'),
  face: fc.integer({ min: 1, max: 4 }),
});

/** With holes and overhangs, as an entry can leave one. */
const boards = fc
  .record({ width: fc.integer({ min: 1, max: 6 }), height: fc.integer({ min: 1, max: 6 }) })
  .chain(({ width, height }) =>
    fc
      .array(fc.option(dice, { freq: 2 }), { minLength: width * height, maxLength: width * height })
      .map((cells) => ({ width, height, cells })),
  );

test('the matches are the dice that two others can be reached from', async () => {
  let matches = 0;
  await fc.assert(
    fc.property(boards, (board) => {
      const { width, cells } = board;
      const all = [...cells.keys()].filter((cell) => cells[cell]);
      const areLinked = (a, b) =>
        Math.abs((a % width) - (b % width)) + Math.abs(Math.floor(a / width) - Math.floor(b / width)) === 1 &&
        (cells[a].face === cells[b].face || isWild(cells[a]) || isWild(cells[b]));
      const wanted = all.filter((start) => {
        const reached = new Set([start]);
        for (const from of reached) for (const to of all) if (areLinked(from, to)) reached.add(to);
        return reached.size >= 3;
      });
      expect(findMatches(board, isWild)).toEqual(wanted);
      matches += wanted.length;
    }),
    { seed: 1, numRuns: 500 },
  );
  expect(matches).toBeGreaterThan(300);
});

test('a piece lands in the same place with the tops of the columns as without', async () => {
  await fc.assert(
    fc.property(boards, fc.uniqueArray(fc.nat(35), { minLength: 8 }), fc.nat(3), (board, spots, right) => {
      const placed = spots
        .map((spot) => ({ die: { id: spot }, x: spot % 6, y: Math.floor(spot / 6) }))
        .filter(({ x, y }) => isFree(board, x + right, y));
      const piece = { dice: placed, pivot: { x: 0, y: 0 } };
      expect(landing(board, piece, right, topsOf(board))).toEqual(landing(board, shifted(piece, right, 0)));
    }),
    { seed: 2, numRuns: 500 },
  );
});

test('the best placings come first, and the shorter way on a tie', async () => {
  const placings = fc.array(
    fc.record({ turns: fc.nat(3), right: fc.integer({ min: -4, max: 4 }), worth: fc.nat(3) }),
  );
  const keysOf = ({ turns, right }) => turns + Math.abs(right);
  await fc.assert(
    fc.property(placings, fc.integer({ min: 1, max: 12 }), (all, count) => {
      const sorted = all.toSorted((a, b) => b.worth - a.worth || keysOf(a) - keysOf(b));
      expect(bestOf(all, ({ worth }) => worth, count)).toEqual(sorted.slice(0, count));
    }),
    { seed: 3, numRuns: 300 },
  );
});
