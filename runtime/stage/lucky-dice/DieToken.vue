<script setup lang="ts">
import type { DieCard } from '../../games/lucky-dice/view.ts';
import GameIcon from '../ui/GameIcon.vue';

defineProps<{ die: DieCard }>();
</script>

<template>
  <span class="token" :style="{ '--rarity': die.rarity.color, '--category': die.category.color }">
    <GameIcon :name="die.icon" />
  </span>
</template>

<style scoped>
.token {
  display: inline-grid;
  flex: none;
  place-items: center;
  width: 1em;
  height: 1em;
  border: max(2px, 0.04em) solid var(--rarity);
  border-radius: 0.24em;
  background: radial-gradient(
    circle at 35% 20%,
    color-mix(in srgb, var(--category) 45%, var(--panel)),
    var(--panel) 85%
  );
  box-shadow:
    0 0.07em 0 color-mix(in srgb, var(--rarity) 45%, black),
    0 0 0.3em color-mix(in srgb, var(--rarity) 25%, transparent);
  color: color-mix(in srgb, var(--category) 70%, white);
}

.game-icon {
  font-size: 0.64em;
}
</style>
