import { defineAsyncComponent } from 'vue';
import type { Stage } from '../stage.ts';

export const luckyDiceStage: Stage = {
  tagline: 'Push your luck, and buy dice that bend the score.',
  icon: 'rolling-dices',
  color: 'var(--gold)',
  beat: 600,
  lounge: defineAsyncComponent(() => import('./lounge/LuckyLounge.vue')),
  component: defineAsyncComponent(() => import('./LuckyStage.vue')),
};
