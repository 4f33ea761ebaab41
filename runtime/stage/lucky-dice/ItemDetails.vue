<script setup lang="ts">
import type { GoodsCard } from '../../games/lucky-dice/view/cards.ts';
import { KIND_LOOKS } from './kinds.ts';

defineProps<{ card: GoodsCard }>();
</script>

<template>
  <div class="details">
    <h3>{{ card.name }}</h3>
    <p class="caption">
      <span v-for="(mark, index) in [card.pool, card.rarity].filter((mark) => !!mark)" :key="index">
        <span :style="{ color: mark.color }">{{ mark.name }}</span> ·
      </span>
      {{ card.category?.name ?? KIND_LOOKS[card.kind].name }}
      <template v-if="card.slots !== 1"> · {{ card.slots }} slots</template>
    </p>
    <p>{{ card.description }}</p>
    <slot />
  </div>
</template>

<style scoped>
.details {
  display: grid;
  gap: 3px;
  align-content: start;
  font-size: 13px;
  line-height: 1.35;
  overflow-wrap: anywhere;
}

h3 {
  font-size: 18px;
}

.caption {
  font-size: 10px;
}
</style>
