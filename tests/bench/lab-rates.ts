import { percentile } from './measure.ts';

const ROUNDS = 7;
const SAMPLE_MS = 400;

/**
 * How much each piece of work does in a second. They take turns, so that a busy machine slows them alike,
 * and each figure is the median of its samples after two rounds to warm up.
 */
export async function rates(works) {
  const samples = Object.keys(works).map(() => []);
  for (let round = -2; round < ROUNDS; round++) {
    for (const [at, work] of Object.values(works).entries()) {
      const start = performance.now();
      let done = 0;
      while (performance.now() - start < SAMPLE_MS) done += await work();
      if (round >= 0) samples[at].push((done * 1_000) / (performance.now() - start));
    }
  }
  return Object.fromEntries(Object.keys(works).map((name, at) => [name, percentile(samples[at], 0.5)]));
}
