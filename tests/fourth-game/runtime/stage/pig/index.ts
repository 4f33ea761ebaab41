import { defineAsyncComponent } from 'vue';
import type { Stage } from '../stage.ts';

export const pigStage: Stage = {
  tagline: 'Reach the goal before you roll a 1.',
  icon: 'pig',
  color: 'var(--red)',
  beat: 500,
  component: defineAsyncComponent(() => import('./PigStage.vue')),
};
