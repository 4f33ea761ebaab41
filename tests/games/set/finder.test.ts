import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { hashSeed, stream } from '../../../runtime/effects/random.ts';
import { countSets, deckSize, digitsOf, drawCards } from '../../../runtime/games/set/deck.ts';
import { findSet, isAnySetLeft } from '../../../runtime/games/set/finder.ts';
import { sampleNoSet } from '../../../runtime/games/set/insight.ts';

function* subsets(cards, size, from = 0) {
  if (size === 0) yield [];
  else
    for (let at = from; at < cards.length; at++)
      for (const rest of subsets(cards, size - 1, at + 1)) yield [cards[at], ...rest];
}

const isSet = (shape, cards) =>
  shape.every((_, at) =>
    [1, cards.length].includes(new Set(cards.map((card) => digitsOf(shape, card)[at])).size),
  );
const bruteForce = (shape, size, cards) => [...subsets(cards, size)].filter((some) => isSet(shape, some));
const wholeDeck = (shape) => Array.from({ length: deckSize(shape) }, (_, card) => card);
const shapes = (most) =>
  fc
    .array(fc.integer({ min: 1, max: 5 }), { minLength: 1, maxLength: 4 })
    .filter((shape) => deckSize(shape) <= most);
const sizes = fc.integer({ min: 2, max: 5 });

test('the finder agrees with brute force', async () => {
  const outcomes = [0, 0];
  await fc.assert(
    fc.property(
      shapes(700),
      sizes,
      fc.integer({ min: 0, max: 13 }),
      fc.string(),
      (shape, size, cells, seed) => {
        const cards = drawCards(stream(hashSeed(seed)), deckSize(shape), [], cells);
        const [found, all] = [findSet(shape, size, cards), bruteForce(shape, size, cards)];
        if (found) expect(all).toContainEqual(found);
        else expect(all).toEqual([]);
        outcomes[Number(!!found)]++;
      },
    ),
    { seed: 5, numRuns: 1_500 },
  );
  expect(Math.min(...outcomes)).toBeGreaterThan(300);
});

test('so do the count of sets, and the check for any set left', async () => {
  await fc.assert(
    fc.property(shapes(20), sizes, fc.nat(20), fc.string(), (shape, size, count, seed) => {
      const all = bruteForce(shape, size, wholeDeck(shape));
      expect(countSets(shape, size)).toBe(all.length);
      const gone = drawCards(stream(hashSeed(seed)), deckSize(shape), [], count);
      const isLeft = all.some((cards) => cards.every((card) => !gone.includes(card)));
      if (all.length > 0) expect(isAnySetLeft(shape, size, gone)).toBe(isLeft);
    }),
    { seed: 6, numRuns: 300 },
  );
});

test('the 81 cards hold 1,080 sets, and a deal of 12 has none 3.23% of the time', () => {
  const shape = [3, 3, 3, 3];
  expect([countSets(shape, 3), bruteForce(shape, 3, wholeDeck(shape)).length]).toEqual([1_080, 1_080]);
  // The standard error of 200,000 deals is 0.04%.
  expect(Math.abs(sampleNoSet(shape, 3, 12, 200_000).share - 0.0323)).toBeLessThan(0.001);
});

test('a draw never repeats a card, and reaches every one that is left', () => {
  expect(drawCards(stream(hashSeed('s')), 10, [7, 0, 3], 99).sort()).toEqual([1, 2, 4, 5, 6, 8, 9]);
});
