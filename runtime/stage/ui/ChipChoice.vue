<script setup lang="ts" generic="Value extends string | number | boolean">
import { RadioGroupItem, RadioGroupRoot } from 'reka-ui';

const props = defineProps<{ label: string; choices: readonly { value: Value; label: string }[] }>();
const chosen = defineModel<Value>({ required: true });

function choose(place: unknown): void {
  const choice = props.choices[Number(place)];
  if (choice) chosen.value = choice.value;
}
</script>

<template>
  <RadioGroupRoot
    class="cluster chips"
    :aria-label="label"
    :model-value="choices.findIndex(({ value }) => value === chosen)"
    @update:model-value="choose"
  >
    <RadioGroupItem v-for="(choice, place) in choices" :key="place" class="chip" :value="place">{{
      choice.label
    }}</RadioGroupItem>
  </RadioGroupRoot>
</template>

<style scoped>
.chips {
  gap: 4px;
}
</style>
