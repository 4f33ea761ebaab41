<script setup lang="ts">
import { nextTick, onBeforeUnmount, onMounted, ref, useTemplateRef, watch } from 'vue';
import type { Place } from '../../runtime/packs/problems.ts';
import { usePreview } from '../preview/preview.ts';
import { useWorkspace } from '../workspace/workspace.ts';
import { teachGame } from './languages.ts';
import { Models } from './models.ts';
import { createEditor, type monaco } from './monaco.ts';

const workspace = useWorkspace();
const preview = usePreview();

const host = useTemplateRef('host');
const models = new Models((path, bytes) => workspace.change(new Map([[path, bytes]])));
let editor: monaco.editor.IStandaloneCodeEditor | undefined;
let shown: ReturnType<Models['get']>;
const isText = ref(true);

function update(): void {
  const { openPath, files } = workspace;
  models.sync(files);
  const file = openPath === undefined ? undefined : models.get(openPath, files);
  isText.value = file !== undefined;
  if (!editor || file === shown) return;
  if (shown) shown.viewState = editor.saveViewState();
  shown = file;
  editor.setModel(file?.model ?? null);
  editor.restoreViewState(file?.viewState ?? null);
  models.mark(preview.problems);
}

async function reveal({ file, line, column }: Place): Promise<void> {
  workspace.show(file);
  await nextTick();
  editor?.setPosition({ lineNumber: line, column });
  editor?.revealLineInCenterIfOutsideViewport(line);
  editor?.focus();
}

watch(
  () => workspace.game,
  (game) => game && teachGame(game),
  { immediate: true },
);
watch(() => [workspace.openPath, workspace.files], update);
watch(
  () => preview.problems,
  (problems) => models.mark(problems),
);
onMounted(() => {
  if (host.value) editor = createEditor(host.value);
  update();
  editor?.focus();
});
onBeforeUnmount(() => {
  editor?.dispose();
  models.dispose();
});
defineExpose({ reveal });
</script>

<template>
  <section aria-label="Source">
    <h2 class="pane-head">{{ workspace.openPath ?? 'No file' }}</h2>
    <div v-show="isText" ref="host" class="host" />
    <p v-if="!isText" class="dim">
      <template v-if="workspace.openPath === undefined"
        >This pack has no files. Start with a pack.json.</template
      >
      <template v-else
        >This file is not UTF-8 text, so it cannot be edited here. It stays in the pack as it is.</template
      >
    </p>
  </section>
</template>

<style scoped>
section {
  display: flex;
  flex-direction: column;
  height: 100%;
}

h2 {
  font: 500 12.5px var(--mono);
  letter-spacing: 0;
  white-space: nowrap;
}

.host {
  flex: 1;
  min-height: 0;
}

p {
  margin: auto;
  padding: 20px;
}
</style>
