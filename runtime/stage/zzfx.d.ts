declare module 'zzfx' {
  /** Volume, randomness, frequency, attack, sustain, release, shape, shape curve, slide, and more. */
  export function zzfx(...parameters: number[]): AudioBufferSourceNode;
}
