import { useLocalStorage } from '@vueuse/core';
import Konva from 'konva';
import { computed } from 'vue';
import type { Cosmetic } from '../../../schemas/generated/lucky-dice.ts';

export interface Worn extends Pick<Cosmetic, 'name' | 'color' | 'trim'> {
  key: string;
}

/** The cosmetics that the player has on. Their colours are kept here, so they outlast the mod that gave them. */
export const look = useLocalStorage<Partial<Record<Cosmetic['slot'], Worn>>>('pipwright.lucky-dice.look', {});

export const lookStyle = computed(() => {
  const { background, cards } = look.value;
  return {
    ...(background && {
      '--scenery': `radial-gradient(120% 90% at 50% 0, ${background.color}, ${background.trim} 75%)`,
    }),
    ...(cards && { '--card': cards.color, '--card-edge': cards.trim }),
  };
});

/** A colour under more or less light. 1 leaves it as it is. */
export function lit(color: string, light: number): string {
  const { r, g, b } = Konva.Util.getRGB(color);
  return `rgb(${r * light} ${g * light} ${b * light})`;
}
