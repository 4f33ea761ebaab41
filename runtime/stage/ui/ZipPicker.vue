<script setup lang="ts">
import { useEventListener } from '@vueuse/core';
import { ref, useTemplateRef } from 'vue';

defineProps<{ dropText: string }>();
const emit = defineEmits<{ pick: [files: File[]] }>();

const input = useTemplateRef('input');
const dragging = ref(false);
const holdsFiles = (event: DragEvent): boolean => event.dataTransfer?.types.includes('Files') ?? false;

// The whole window takes the drop: a near miss would otherwise make the browser leave the page.
useEventListener('dragover', (event) => {
  dragging.value = holdsFiles(event);
  if (dragging.value) event.preventDefault();
});
useEventListener('dragleave', (event) => (dragging.value &&= event.relatedTarget !== null));
useEventListener('drop', (event) => {
  dragging.value = false;
  if (!holdsFiles(event)) return;
  event.preventDefault();
  emit('pick', [...(event.dataTransfer?.files ?? [])]);
});

function picked(): void {
  if (!input.value) return;
  emit('pick', [...(input.value.files ?? [])]);
  input.value.value = '';
}
</script>

<template>
  <slot :open="() => input?.click()" />
  <input ref="input" type="file" accept=".zip,application/zip" multiple hidden @change="picked" />
  <div v-if="dragging" class="drop display">{{ dropText }}</div>
</template>

<style scoped>
.drop {
  position: fixed;
  z-index: 50;
  inset: 12px;
  display: grid;
  place-items: center;
  border: 3px dashed var(--gold);
  border-radius: 24px;
  background: #100e1be6;
  color: var(--gold);
  font-size: 32px;
  pointer-events: none;
}
</style>
