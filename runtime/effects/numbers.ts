import { Misuse } from '../sandbox/script.ts';

export function saturate(value: number): number {
  if (value > Number.MAX_SAFE_INTEGER) return Number.MAX_SAFE_INTEGER;
  return value < -Number.MAX_SAFE_INTEGER ? -Number.MAX_SAFE_INTEGER : value;
}

/** Rounds down as on paper: 100 × 1.15 is 115, though in binary it falls just short. */
export function roundDown(value: number): number {
  const nearest = Math.round(value);
  const slack = Math.max(1e-9, Math.abs(value) * 4 * Number.EPSILON);
  // Adding 0 turns -0 into 0, which is what it would be after a trip through JSON.
  return saturate(nearest - value <= slack ? nearest : nearest - 1) + 0;
}

/** Adds the whole part of `value`, and stops at `least`. */
export function addWhole(total: number, value: number, least: number): number {
  return Math.max(least, saturate(total + roundDown(value)));
}

export function finite(value: number): number {
  if (Number.isFinite(value)) return value;
  throw new Misuse(`The result is ${value}. Is something divided by 0?`);
}

/** Making one takes far longer than using it. */
let format: Intl.NumberFormat | undefined;

/** A number for people: with no binary noise, and the same in every locale. */
export function numberText(value: number): string {
  if (Number.isInteger(value) && value >= 0 && value < 1_000) return `${value}`;
  // The first use of Intl takes 20 ms, which a command that only loads packs should not pay.
  const text = /^-?\d+(\.\d{1,4})?$/.test(`${value}`)
    ? `${value}`.replace(/(?<!\..*)\B(?=(\d{3})+\b)/g, ',')
    : (format ??= new Intl.NumberFormat('en', { maximumFractionDigits: 4 })).format(value);
  return text.replace('-', '−');
}

/** `noun` is one whose plural adds an s. */
export function counted(count: number, noun: string): string {
  return `${numberText(count)} ${noun}${count === 1 ? '' : 's'}`;
}
