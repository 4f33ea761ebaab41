<script setup lang="ts">
import { computed } from 'vue';
import { useCatalog } from '../catalog/catalog.ts';
import { choiceOf, entryChoices } from '../language/suggestions.ts';
import type { Choice } from '../ui/choices.ts';
import PickerButton from '../ui/PickerButton.vue';

const props = defineProps<{ kind: string; value: string; label: string; extra?: Choice[] }>();
defineEmits<{ change: [value: string] }>();

const catalog = useCatalog();
const chosen = computed(() => {
  const entry = catalog.resolve(props.kind, props.value);
  return entry
    ? choiceOf(entry, props.value)
    : (props.extra?.find(({ value }) => value === props.value) ?? { value: props.value });
});
</script>

<template>
  <PickerButton
    :label
    :chosen
    :choices="() => [...(extra ?? []), ...entryChoices(kind)]"
    @pick="(value) => $emit('change', value)"
  />
</template>
