import { useLocalStorage } from '@vueuse/core';
import { numberText } from '../../effects/numbers.ts';
import type { LuckyView } from '../../games/lucky-dice/view/index.ts';

export interface Tip {
  id: string;
  fits(view: LuckyView): boolean;
  text(view: LuckyView): string;
}

/** Each is shown the first time that it fits. */
export const TIPS: readonly Tip[] = [
  {
    id: 'roll',
    fits: ({ phase, turn }) => phase === 'roll' && turn.kept.length === 0,
    text: ({ blind }) =>
      `Bank ${numberText(blind.target)} points within ${blind.turnsLeft} turns to win this blind. Start with a roll.`,
  },
  {
    id: 'keep',
    fits: ({ phase }) => phase === 'keep',
    text: () => 'The bright dice score. Choose at least one to keep, or pick a keep from the row below.',
  },
  {
    id: 'risk',
    fits: ({ phase, turn }) => phase === 'roll' && turn.kept.length > 0,
    text: () =>
      'Bank your points, or roll on for more. A roll in which nothing scores is a Farkle, and loses them.',
  },
  {
    id: 'shop',
    fits: ({ phase }) => phase === 'shop',
    text: () =>
      'Special Dice are never thrown: they sit in your slots and raise every score. You will need them.',
  },
  {
    id: 'use',
    fits: ({ phase, consumables }) => phase === 'roll' && consumables.length > 0,
    text: () => 'Press a consumable to use it. It has a white ring whenever you can.',
  },
];

export const seenTips = useLocalStorage<string[]>('pipwright.lucky-dice.tips', []);
