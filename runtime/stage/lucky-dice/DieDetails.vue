<script setup lang="ts">
import type { DieCard } from '../../games/lucky-dice/view.ts';

defineProps<{ die: DieCard }>();
</script>

<template>
  <div class="details">
    <h3>{{ die.name }}</h3>
    <p class="caption">
      <span :style="{ color: die.rarity.color }">{{ die.rarity.name }}</span> · {{ die.category.name }}
      <template v-if="die.slots !== 1"> · {{ die.slots }} slots</template>
    </p>
    <p>{{ die.description }}</p>
    <slot />
  </div>
</template>

<style scoped>
.details {
  display: grid;
  gap: 4px;
  align-content: start;
  font-size: 13px;
  overflow-wrap: anywhere;
}

h3 {
  font-size: 19px;
}
</style>
