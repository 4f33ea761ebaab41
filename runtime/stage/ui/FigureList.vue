<script setup lang="ts">
import { numberText } from '../../effects/numbers.ts';

defineProps<{ rows: readonly (readonly [label: string, value: string | number])[] }>();
</script>

<template>
  <dl>
    <div v-for="([label, value], index) in rows" :key="index" :style="{ animationDelay: `${index * 60}ms` }">
      <dt class="dim">{{ label }}</dt>
      <dd class="display">{{ typeof value === 'number' ? numberText(value) : value }}</dd>
    </div>
  </dl>
</template>

<style scoped>
div {
  display: flex;
  gap: 16px;
  align-items: baseline;
  justify-content: space-between;
  padding: 5px 0;
  border-bottom: 1px dashed var(--line);
  text-align: left;
  animation: rise-in 0.25s backwards;
}

dd {
  color: var(--gold);
  font-size: 18px;
  user-select: text;
}
</style>
