import { defineAsyncComponent } from 'vue';
import type { Stage } from '../stage.ts';

export const dicetrixStage: Stage = {
  tagline: 'Drop dice, link three of a number, and chain the falls.',
  icon: 'cubes',
  color: 'var(--blue)',
  beat: 90,
  component: defineAsyncComponent(() => import('./DicetrixStage.vue')),
  insight: defineAsyncComponent(() => import('./DifficultyInsight.vue')),
};
