import { defineAsyncComponent } from 'vue';
import type { Stage } from '../stage.ts';

export const setStage: Stage = {
  tagline: 'Find the cards that are all the same or all different.',
  icon: 'card-pick',
  color: 'var(--green)',
  beat: 450,
  component: defineAsyncComponent(() => import('./SetStage.vue')),
  insight: defineAsyncComponent(() => import('./SetInsight.vue')),
};
