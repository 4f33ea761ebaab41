<script setup lang="ts">
import type { Card } from '../../games/card.ts';
import GameIcon from '../ui/GameIcon.vue';
import { BOSS_ICON } from './kinds.ts';

defineProps<{ boss: Card; caption: string }>();
</script>

<template>
  <div class="entrance">
    <GameIcon :name="boss.icon ?? BOSS_ICON" />
    <p class="caption">{{ caption }}</p>
    <p class="display">{{ boss.name }}</p>
    <p>{{ boss.description }}</p>
  </div>
</template>

<style scoped>
.entrance {
  position: absolute;
  z-index: 4;
  inset: 0;
  display: grid;
  gap: 6px;
  place-content: center;
  justify-items: center;
  padding: 24px;
  overflow: hidden;
  border-radius: 28px;
  background: radial-gradient(circle at 50% 40%, #6b1730f2, #14070ff7 70%);
  text-align: center;
  pointer-events: none;
}

.game-icon {
  color: var(--red);
  font-size: min(22cqh, 170px);
  animation: loom 0.5s cubic-bezier(0.5, 0, 0.9, 0.5);
}

p {
  max-width: 460px;
  font-size: 15px;
  animation: rise-in 0.3s 0.45s backwards;
}

.caption {
  font-size: 12px;
}

.display {
  font-size: clamp(32px, 6cqw, 60px);
}

@keyframes loom {
  from {
    opacity: 0;
    scale: 4;
  }
}
</style>
