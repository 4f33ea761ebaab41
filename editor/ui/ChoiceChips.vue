<script setup lang="ts">
import { RadioGroupItem, RadioGroupRoot } from 'reka-ui';

defineProps<{ label: string; choices: readonly string[] }>();
const chosen = defineModel<string>({ required: true });
</script>

<template>
  <RadioGroupRoot v-model="chosen" class="chips" :aria-label="label">
    <span class="caption" aria-hidden="true">{{ label }}</span>
    <RadioGroupItem v-for="choice in choices" :key="choice" class="chip" :value="choice">{{
      choice
    }}</RadioGroupItem>
  </RadioGroupRoot>
</template>

<style scoped>
.chips {
  display: flex;
  flex-wrap: wrap;
  gap: 6px;
}

.caption {
  width: 100%;
}
</style>
