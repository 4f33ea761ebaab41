<script setup lang="ts">
import { ListPlus } from '@lucide/vue';
import { useTemplateRef } from 'vue';
import type { Choice } from '../ui/choices.ts';
import PickerButton from '../ui/PickerButton.vue';

const props = defineProps<{ text: string; label: string; choices: () => Choice[] }>();
const emit = defineEmits<{ change: [text: string] }>();

const input = useTemplateRef('box');

/** After an operator the phrase is added, over a selection it goes in its place, and otherwise it is all there is. */
function insert(phrase: string): void {
  const [start, end] = [input.value?.selectionStart ?? 0, input.value?.selectionEnd ?? 0];
  const [before, after] = [props.text.slice(0, start), props.text.slice(end)];
  emit('change', start < end || /[-+*/%(,<>=&|?:!]\s*$/.test(before) ? before + phrase + after : phrase);
}
</script>

<template>
  <span class="expression">
    <textarea
      ref="box"
      class="input code"
      rows="1"
      :value="text"
      :aria-label="label"
      spellcheck="false"
      @input="emit('change', ($event.target as HTMLTextAreaElement).value)"
      @keydown.enter.prevent
    />
    <PickerButton class="square" :label="`Choose ${label}`" :choices @pick="insert"
      ><ListPlus
    /></PickerButton>
  </span>
</template>

<style scoped>
.expression {
  display: flex;
  flex: 1 1 130px;
  gap: 2px;
  align-items: start;
  min-width: 0;
}

textarea {
  flex: 1;
  width: 0;
  color: var(--green);
}
</style>
