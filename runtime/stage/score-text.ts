import { numberText } from '../effects/numbers.ts';

const compact = new Intl.NumberFormat('en', { notation: 'compact', maximumSignificantDigits: 4 });

/** A score that fits its place however large it grows, as in 12.35M. */
export function scoreText(score: number): string {
  return Math.abs(score) < 1e7 ? numberText(score) : compact.format(score).replace('-', '−');
}
