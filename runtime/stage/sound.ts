import { useLocalStorage } from '@vueuse/core';
import { assetUrl } from './assets.ts';

export const muted = useLocalStorage('pipwright.muted', false);

export interface Tone {
  hertz: number;
  /** Seconds until it has died away. */
  length: number;
  volume?: number;
  shape?: keyof typeof SHAPES;
  /** How fast the pitch rises, or falls if below 0. */
  slide?: number;
  /** Seconds before it starts. */
  delay?: number;
}

const SHAPES = { sine: 0, triangle: 1, saw: 2, noise: 4 };

export function playSound(tones: readonly Tone[]): void {
  if (muted.value) return;
  // ZzFX opens its audio context as it loads, which browsers allow only after the user has done something.
  void import('zzfx').then(({ zzfx }) => {
    for (const { hertz, length, volume = 0.6, shape = 'triangle', slide = 0, delay = 0 } of tones) {
      setTimeout(zzfx, delay * 1000, volume, 0, hertz, 0.003, length / 5, length, SHAPES[shape], 1, slide);
    }
  });
}

/** Plays a pack's own sound. One that the browser cannot decode stays silent. */
export function playAsset(asset: string): void {
  const url = assetUrl(asset);
  if (url && !muted.value) new Audio(url).play().catch(() => {});
}

/** Notes one after another, each so many semitones above middle C. */
export function melody(semitones: readonly number[], gap = 0.07, length = 0.14): Tone[] {
  return semitones.map((semitone, index) => ({
    hertz: 261.63 * 2 ** (semitone / 12),
    length,
    delay: index * gap,
  }));
}

/** The sounds that every game has. */
export const SOUNDS = {
  pick: [{ hertz: 720, length: 0.03, volume: 0.4 }],
  unpick: [{ hertz: 480, length: 0.03, volume: 0.4 }],
  coin: melody([23, 28]),
  miss: [{ hertz: 190, length: 0.4, shape: 'saw', slide: -0.5, volume: 0.35 }],
  win: melody([7, 12, 16, 19, 24], 0.09, 0.22),
  loss: melody([7, 3, 0, -5], 0.2, 0.3),
} satisfies Record<string, Tone[]>;
