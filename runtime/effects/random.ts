import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';

export type Stream = RandomGenerator;

/** A seed's text, reduced to 64 bits. */
export type Seed = readonly [number, number];

/** Spreads each bit of a word over all the others (the MurmurHash3 finaliser). */
function mix(word: number): number {
  word = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  word = Math.imul(word ^ (word >>> 13), 0xc2b2ae35);
  return word ^ (word >>> 16);
}

function absorb(seed: Seed, words: readonly number[]): Seed {
  let low = seed[0];
  let high = seed[1];
  for (let at = 0; at < words.length; at++) {
    low = mix(((low ^ words[at]!) + 0x9e3779b9) | 0);
    high = mix((high + low) | 0);
  }
  return [low, high];
}

export function hashSeed(text: string): Seed {
  const words: number[] = [];
  for (const character of text) words.push(character.codePointAt(0) ?? 0);
  return absorb([1, 2], words);
}

/**
 * The random numbers at one address, such as a purpose, an ante and a turn. Streams share nothing, so a
 * draw for one purpose never shifts another, and a game's state needs only its counters.
 */
export function stream(seed: Seed, ...address: number[]): Stream {
  const absorbed = absorb(seed, address);
  const low = absorbed[0];
  const high = absorbed[1];
  return xoroshiro128plusFromState([low | 1, mix(low + high), high, mix(low ^ ~high)]);
}

export { uniformFloat64 as fraction };

/**
 * A whole number. The library gives it as a float, and one float among the faces or the money makes V8 change how it
 * stores them all, and compile the engine again. `trunc` makes it an integer.
 */
export function between(random: Stream, least: number, most: number): number {
  return Math.trunc(uniformInt(random, least, most));
}

export function pickOne<Choice>(random: Stream, choices: readonly Choice[]): Choice | undefined {
  return choices.length > 0 ? choices[uniformInt(random, 0, choices.length - 1)] : undefined;
}

/** The place of one of the weights, or -1 if none is above 0. */
export function pickPlace(random: Stream, weights: readonly number[]): number {
  return placeAtShare(uniformFloat64(random), weights);
}

/** The place that lies this share of the way through all the weights. */
export function placeAtShare(share: number, weights: readonly number[]): number {
  let total = 0;
  for (let at = 0; at < weights.length; at++) total += weights[at]!;
  let rest = share * total;
  for (let at = 0; at < weights.length; at++) if ((rest -= weights[at]!) < 0) return at;
  return -1;
}
