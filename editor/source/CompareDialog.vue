<script setup lang="ts">
import { useTemplateRef, watch } from 'vue';
import ModalDialog from '../../runtime/stage/ui/ModalDialog.vue';
import { textAt } from '../language/mentions.ts';
import type { Clash } from '../workspace/workspace.ts';
import { createDiffEditor, monaco } from './monaco.ts';

const props = defineProps<{ clash: Clash }>();
defineEmits<{ close: [] }>();

watch(useTemplateRef('host'), (host, _, onCleanup) => {
  if (!host) return;
  const modelOf = (path: string): monaco.editor.ITextModel => monaco.editor.createModel(textAt(path));
  const [original, modified] = [modelOf(props.clash.copy), modelOf(props.clash.path)];
  const editor = createDiffEditor(host);
  editor.setModel({ original, modified });
  onCleanup(() => [editor, original, modified].forEach((part) => part.dispose()));
});
</script>

<template>
  <ModalDialog :title="clash.path" wide @close="$emit('close')">
    <p class="dim">Lines marked − are theirs, and lines marked + are yours.</p>
    <div ref="host" class="host" />
    <footer><slot /></footer>
  </ModalDialog>
</template>

<style scoped>
.host {
  min-width: 0;
  height: 55vh;
}
</style>
