import type { Figure } from './statistics.ts';

/** Where a figure stands on an axis, in percent from its start. */
export interface Mark {
  low: number;
  value: number;
  high: number;
  zero: number;
}

/** An axis that holds zero and all these figures. */
export function scaleOf(figures: readonly (Figure | null | undefined)[]): (figure: Figure) => Mark {
  let [from, to] = [0, 0];
  for (const figure of figures) {
    from = Math.min(from, figure?.low ?? figure?.value ?? 0);
    to = Math.max(to, figure?.high ?? figure?.value ?? 0);
  }
  const place = (value: number): number => Math.round((1_000 * (value - from)) / (to - from || 1)) / 10;
  return ({ value, low, high }) => ({
    low: place(low ?? value),
    value: place(value),
    high: place(high ?? value),
    zero: place(0),
  });
}
