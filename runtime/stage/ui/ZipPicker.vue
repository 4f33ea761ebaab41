<script setup lang="ts">
import { useEventListener } from '@vueuse/core';
import { fromEvent, type FileWithPath } from 'file-selector';
import { ref, useTemplateRef } from 'vue';

const { accept = '.zip,.json' } = defineProps<{ dropText: string; accept?: string }>();
/** A folder comes as all the files in it, each with its `path`. */
const emit = defineEmits<{ pick: [files: FileWithPath[]] }>();

const [input, folderInput] = [useTemplateRef('files'), useTemplateRef('folder')];
const dragging = ref(false);
const holdsFiles = (event: DragEvent): boolean => event.dataTransfer?.types.includes('Files') ?? false;

async function take(event: Event): Promise<void> {
  emit('pick', (await fromEvent(event)) as FileWithPath[]);
  if (event.target instanceof HTMLInputElement && event.target.type === 'file') event.target.value = '';
}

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
  void take(event);
});
</script>

<template>
  <slot :open="() => input?.click()" :open-folder="() => folderInput?.click()" />
  <input ref="files" type="file" :accept multiple hidden @change="take" />
  <input ref="folder" type="file" webkitdirectory hidden @change="take" />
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
