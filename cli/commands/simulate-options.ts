import { InvalidArgumentError } from 'commander';

export interface Sweep {
  kind: string;
  entry: string;
  param: string;
  values: number[];
}

const MOST_VALUES = 32;

export function parseCount(most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`It is a whole number from 1 to ${most.toLocaleString('en')}.`);
  };
}

export function parseShard(text: string): [shard: number, of: number] {
  const [shard = 0, of = 0] = /^(\d+)\/(\d+)$/.exec(text)?.slice(1).map(Number) ?? [];
  if (shard >= 1 && shard <= of) return [shard, of];
  throw new InvalidArgumentError('A shard is written i/n, with i from 1 to n.');
}

/** Lets an option be given again, or with commas, without taking the packs that follow it for more values. */
export function parseList(text: string, earlier: string[] | boolean | undefined): string[] {
  return [...(Array.isArray(earlier) ? earlier : []), ...text.split(',')];
}

function valuesIn(text: string): number[] {
  const numbers = text.split(/[,:]/).map((part) => (part.trim() === '' ? NaN : Number(part)));
  if (!text.includes(':')) return numbers;
  const [from = NaN, to = NaN, step = NaN, extra] = numbers;
  const count = Math.floor((to - from) / step + 1e-9) + 1;
  if (extra !== undefined || !(count > 0 && count <= MOST_VALUES)) return [];
  return Array.from({ length: count }, (_, at) => Number((from + at * step).toPrecision(12)));
}

export function parseSweep(text: string): Sweep {
  const [, kind, entry, param, range = ''] = /^([\w-]+)\/([\w:-]+)\.([^=]+)=(.+)$/.exec(text) ?? [];
  const values = valuesIn(range);
  const isSound = values.length > 1 && values.length <= MOST_VALUES && values.every(Number.isFinite);
  if (kind && entry && param && isSound) return { kind, entry, param, values };
  throw new InvalidArgumentError(
    `A sweep is written kind/id.param=from:to:step or kind/id.param=a,b,c, with 2 to ${MOST_VALUES} values.`,
  );
}
