import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { figureOf } from '../../runtime/balance/statistics.ts';
import { Tally } from '../../runtime/balance/tally.ts';
import { fraction, hashSeed, stream } from '../../runtime/effects/random.ts';

function tallyOf(values) {
  const tally = new Tally();
  for (const value of values) tally.add('table', 'row', [value]);
  return tally;
}
const estimate = (type, values) => figureOf(type, tallyOf(values).data.tables.table.row[0]);

test('counts are the same however they are split and ordered, up to the largest score', async () => {
  const values = fc.array(fc.oneof(fc.maxSafeInteger(), fc.integer({ min: -(2 ** 25), max: 2 ** 25 })), {
    minLength: 1,
    maxLength: 60,
    size: 'max',
  });
  const property = fc.property(values, fc.nat(60), (all, cut) => {
    const merged = new Tally()
      .merge(tallyOf(all.slice(cut).reverse()).data)
      .merge(tallyOf(all.slice(0, cut)).data);
    expect(merged.data).toEqual(tallyOf(all).data);
    expect(merged.data.tables.table.row[0][2]).toBe(
      `${all.reduce((sum, value) => sum + BigInt(value) ** 2n, 0n)}`,
    );
  });
  await fc.assert(property, { seed: 1 });
});

test('intervals match worked examples', () => {
  expect(figureOf('share', [10, '0', '0']).high).toBeCloseTo(0.2775, 4);
  expect(figureOf('share', [100, '50', '50']).low).toBeCloseTo(0.4038, 4);
  expect(estimate('mean', [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]).high).toBeCloseTo(7.666, 2);
  expect(estimate('mean', [4])).toEqual({ value: 4, low: null, high: null, n: 1 });
});

test.each([
  ['share', 0.3, (draw) => Number(draw() < 0.3)],
  ['change', 0.1, (draw) => Number(draw() < 0.4) - Number(draw() < 0.3)],
  ['mean', 49.5, (draw) => Math.floor(draw() * 100)],
])('the interval of a %s holds the truth about 95 times in 100', (type, truth, sample) => {
  const random = stream(hashSeed(type));
  let held = 0;
  for (let trial = 0; trial < 1_000; trial++) {
    const { low, high } = estimate(
      type,
      Array.from({ length: 100 }, () => sample(() => fraction(random))),
    );
    held += Number(low <= truth && truth <= high);
  }
  expect(held).toBeGreaterThan(925);
  expect(held).toBeLessThan(975);
});
