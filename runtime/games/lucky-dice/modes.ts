import type { Mode, ScoreWeights } from '../../../schemas/generated/lucky-dice.ts';
import { roundDown } from '../../effects/numbers.ts';
import type { LuckyState } from './state.ts';

/** What every run needs. A mode has them itself, or from the one that it is like. */
export const BASICS = ['dice', 'money', 'slots', 'consumableSlots', 'interest', 'antes', 'shop'] as const;

export type Figures = Mode & Required<Pick<Mode, (typeof BASICS)[number]>>;

export function figuresOf(mode: Mode, like: Mode = mode): Figures {
  return {
    ...mode,
    ...Object.fromEntries(BASICS.map((field) => [field, mode[field] ?? like[field]])),
  } as Figures;
}

/** Whether the player chooses a deck, a level and bonuses for it. */
export function hasLoadout({ group }: Mode): boolean {
  return group === undefined;
}

/** `unrecorded` is the score of a blind that has not ended. */
export function runScore(
  { run, blind, record }: LuckyState,
  weights: ScoreWeights = { bestBlind: 1 },
  unrecorded = 0,
): number {
  const { bestBlind = 0, points = 0, ante = 0, bosses = 0, dice = 0 } = weights;
  const diceHeld = dice && record.found.filter((address) => address.startsWith('dice/')).length;
  return roundDown(
    bestBlind * Math.max(run.bestScore, blind.score) +
      points * (record.points + unrecorded) +
      ante * run.ante +
      bosses * record.bosses +
      dice * diceHeld,
  );
}
