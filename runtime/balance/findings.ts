// What a job, or a shard of one, has counted.
import { sha256 } from '@noble/hashes/sha2.js';
import { BadRequest, type Outline } from './job.ts';
import { Tally, type TallyData } from './tally.ts';

/** Runs are numbered from 1, and `last` is one of them. */
export interface Span {
  first: number;
  last: number;
}

export interface Findings {
  outline: Outline;
  span: Span;
  /** One for each version. */
  tallies: TallyData[];
  /** Of playing, without loading the packs and learning their worth. */
  seconds: number;
}

export function hashOfJson(value: unknown): string {
  return sha256(new TextEncoder().encode(JSON.stringify(value))).toHex();
}

export function shardOf(runs: number, shard: number, shards: number): Span {
  return { first: Math.floor(((shard - 1) * runs) / shards) + 1, last: Math.floor((shard * runs) / shards) };
}

/** Puts the shards of one job together. Each run must be there once. */
export function mergeFindings(shards: readonly Findings[]): Findings {
  const ordered = shards.toSorted((a, b) => a.span.first - b.span.first);
  const { outline } = ordered[0]!;
  const tallies = outline.versions.map(() => new Tally());
  let due = 1;
  const missing = (last: number): BadRequest => new BadRequest(`No shard has runs ${due} to ${last}.`);
  for (const shard of ordered) {
    if (hashOfJson(shard.outline) !== hashOfJson(outline))
      throw new BadRequest('The shards are of different jobs: their packs or options differ.');
    if (shard.span.first < due) throw new BadRequest(`Two shards have run ${shard.span.first}.`);
    if (shard.span.first > due) throw missing(shard.span.first - 1);
    due = shard.span.last + 1;
    shard.tallies.forEach((data, version) => tallies[version]?.merge(data));
  }
  if (due <= outline.plan.runs) throw missing(outline.plan.runs);
  return {
    outline,
    span: { first: 1, last: outline.plan.runs },
    tallies: tallies.map(({ data }) => data),
    seconds: shards.reduce((sum, { seconds }) => sum + seconds, 0),
  };
}
