import type { Column } from '../games/study.ts';
import type { Sums } from './tally.ts';

/** An estimate from `n` samples, with its 95% confidence interval. One sample gives a mean no interval. */
export interface Figure {
  value: number;
  low: number | null;
  high: number | null;
  n: number;
}

const Z = 1.959964;
/** Student's t by degrees of freedom from 1. For more, a series in 1/df is good to two places. */
const T = [12.706, 4.303, 3.182, 2.776, 2.571];

function studentT(freedom: number): number {
  return T[freedom - 1] ?? Z + 2.372 / freedom + 2.823 / freedom ** 2 + 2.556 / freedom ** 3;
}

/** Wilson's interval, which stays honest at 0% and 100%. */
function share(n: number, hits: number): Figure {
  const middle = (hits + Z ** 2 / 2) / (n + Z ** 2);
  const reach = (Z / (n + Z ** 2)) * Math.sqrt((hits * (n - hits)) / n + Z ** 2 / 4);
  return { value: hits / n, low: hits > 0 ? middle - reach : 0, high: hits < n ? middle + reach : 1, n };
}

/** Agresti and Min's interval for paired shares, which adds half a pair of each kind. */
function change(n: number, net: number, differing: number): Figure {
  const padded = n + 2;
  const reach = (Z * Math.sqrt(differing + 1 - net ** 2 / padded)) / padded;
  const [value, middle] = [net / n, net / padded];
  return {
    value,
    low: Math.max(-1, Math.min(value, middle - reach)),
    high: Math.min(1, Math.max(value, middle + reach)),
    n,
  };
}

function mean(n: number, sum: bigint, squares: bigint): Figure {
  const value = Number(sum) / n;
  if (n < 2) return { value, low: null, high: null, n };
  const variance = Number(BigInt(n) * squares - sum * sum) / n / (n - 1);
  const reach = studentT(n - 1) * Math.sqrt(variance / n);
  return { value, low: value - reach, high: value + reach, n };
}

export function figureOf(type: Column['type'], sums: Sums | undefined): Figure | null {
  if (!sums || sums[0] === 0) return null;
  const [n, sum, squares] = sums;
  if (type === 'share') return share(n, Number(sum));
  return type === 'change' ? change(n, Number(sum), Number(squares)) : mean(n, BigInt(sum), BigInt(squares));
}

export function boundsOf({ low, high }: Figure): [low: number, high: number] {
  return [low ?? -Infinity, high ?? Infinity];
}

/** False if chance alone could well have set the two apart. */
export function differ(a: Figure, b: Figure): boolean {
  const reach = (figure: Figure): number => (boundsOf(figure)[1] - boundsOf(figure)[0]) / 2;
  return Math.abs(a.value - b.value) > Math.hypot(reach(a), reach(b));
}
