import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { numberText } from '../../runtime/effects/numbers.ts';

test('a number reads as Intl writes it', async () => {
  const format = new Intl.NumberFormat('en', { maximumFractionDigits: 4 });
  const decimals = fc.tuple(fc.integer(), fc.nat(6)).map(([digits, places]) => digits / 10 ** places);
  const numbers = fc.oneof(decimals, fc.maxSafeInteger(), fc.double());
  const property = fc.property(numbers, (value) => {
    expect(numberText(value)).toBe(format.format(value === 0 ? 0 : value).replace('-', '−'));
  });
  await fc.assert(property, { seed: 1, numRuns: 2_000 });
});
