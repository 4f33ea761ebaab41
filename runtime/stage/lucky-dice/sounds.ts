import type { GoodsCard } from '../../games/lucky-dice/view/cards.ts';
import { melody, type Tone } from '../sound.ts';

export type Theme = NonNullable<GoodsCard['category']>['theme'];

/** Dice on the felt. The more that is at stake, the harder they are thrown. */
export function clatter(keptDice: number): Tone[] {
  const tension = Math.min(1, keptDice / 10);
  return [0.1, 0.2, 0.27, 0.38, 0.46, 0.55].map((delay, index) => ({
    hertz: (900 + ((index * 370) % 700)) * (1 + tension / 2),
    length: 0.018,
    volume: 0.5 + tension * 0.4 - index * 0.05,
    slide: -40,
    delay,
  }));
}

export function locks(count: number): Tone[] {
  return Array.from({ length: count }, (_, index) => ({
    hertz: 420 + 45 * index,
    length: 0.03,
    delay: index * 0.045,
  }));
}

/** `share` is how much of the target the keep has scored. */
export function fanfare(share: number): Tone[] {
  return melody([12, 19, 24, 28, 31, 36].slice(0, 2 + Math.min(4, Math.floor(share * 4))));
}

export const HEARTBEAT: Tone[] = [0, 0.17].map((delay) => ({
  hertz: 72,
  length: 0.12,
  shape: 'sine',
  volume: 1,
  delay,
}));
export const OMEN: Tone[] = [-24, -18, -12]
  .flatMap((note) => melody([note], 0, 0.9))
  .map((tone) => ({ ...tone, shape: 'saw', volume: 0.25 }));
export const SHOP_BELL: Tone[] = melody([4, 7, 11, 14], 0.12, 0.7).map((tone) => ({
  ...tone,
  shape: 'sine',
  volume: 0.35,
}));

const THEMES: Record<Theme, (note: number) => Tone[]> = {
  shimmer: (note) => melody([note + 7, note + 12], 0.05, 0.2),
  embers: (note) => [...melody([note]), { hertz: 300, length: 0.22, shape: 'noise', slide: 12, volume: 0.2 }],
  signal: (note) => melody([note + 12], 0, 0.45).map((tone) => ({ ...tone, shape: 'sine' })),
  prism: (note) => melody([note, note + 4, note + 7], 0, 0.3).map((tone) => ({ ...tone, volume: 0.3 })),
  omen: (note) => [...melody([note]), ...HEARTBEAT],
  coins: (note) => [
    ...melody([note + 11, note + 16]),
    { hertz: 1800, length: 0.04, shape: 'noise', volume: 0.2 },
  ],
};

/** What an item sounds like when it acts. Each step of a chain is a tone higher than the last. */
export function voiceOf(theme: Theme | undefined, step: number): Tone[] {
  const note = Math.min(30, 12 + 2 * step);
  return theme ? THEMES[theme](note) : melody([note]);
}
