<script setup lang="ts">
import { computed, onBeforeUnmount, onMounted, ref, useTemplateRef, watch } from 'vue';
import { isScript } from '../../runtime/packs/source.ts';
import { useCatalog } from '../catalog/catalog.ts';
import { usePreview } from '../preview/preview.ts';
import { useLayout } from '../workspace/layout.ts';
import { splitPath } from '../workspace/paths.ts';
import { useWorkspace } from '../workspace/workspace.ts';
import { teachGame, teachScripts } from './languages.ts';
import { Models } from './models.ts';
import { createEditor, monaco } from './monaco.ts';
import { teachPack } from './providers.ts';

const [workspace, preview, catalog, layout] = [useWorkspace(), usePreview(), useCatalog(), useLayout()];

const host = useTemplateRef('host');
const models = new Models(workspace.bytesAt, (path, bytes, isRetracing) => {
  if (splitPath(path).pack) return;
  if (isRetracing) workspace.retrace(path, bytes);
  else workspace.change(new Map([[path, bytes]]));
});
let providers: monaco.IDisposable[] = [];
let editor: monaco.editor.IStandaloneCodeEditor | undefined;
let logMarks: monaco.editor.IEditorDecorationsCollection | undefined;
let shown: ReturnType<Models['get']>;
const isText = ref(true);

function update(): void {
  const { openPath } = workspace;
  models.sync();
  const file = openPath === undefined ? undefined : models.get(openPath);
  isText.value = file !== undefined;
  if (!editor || file === shown) return;
  if (shown) shown.viewState = editor.saveViewState();
  shown = file;
  editor.setModel(file?.model ?? null);
  editor.updateOptions({ readOnly: !!splitPath(openPath ?? '').pack });
  editor.restoreViewState(file?.viewState ?? null);
  models.mark(preview.problems);

  // Another file may have changed the entry since this script was last in view.
  const [user] = openPath !== undefined && isScript(openPath) ? catalog.usersOf(openPath) : [];
  const entry = user && catalog.entryAt(user.path);
  if (workspace.game && isScript(openPath ?? ''))
    teachScripts(workspace.game, entry && catalog.dataAfterPatches(entry));
}

/** By line of the open file: what it logged last. */
const logs = computed(() => {
  const here = preview.trace.flatMap((step) =>
    step.type === 'log' && step.place && preview.pathOf(step.place) === workspace.openPath
      ? [[step.place.line, step.text] as const]
      : [],
  );
  return JSON.stringify([...new Map(here)]);
});

watch(
  () => workspace.game,
  (game) => game && teachGame(game),
  { immediate: true },
);
watch(() => [workspace.openPath, workspace.files, workspace.foreign], update);
watch(
  () => preview.problems,
  (problems, old) => problems.length + old.length > 0 && models.mark(problems),
);
watch(
  [logs, () => workspace.openPath],
  ([json]) =>
    logMarks?.set(
      (JSON.parse(json) as [number, string][]).map(([line, text]) => ({
        range: new monaco.Range(line, Infinity, line, Infinity),
        options: {
          showIfCollapsed: true,
          after: {
            content: `  › ${text.replace(/\s+/g, ' ').slice(0, 80)}`,
            inlineClassName: 'logged',
            cursorStops: monaco.editor.InjectedTextCursorStops.None,
          },
        },
      })),
    ),
  { flush: 'post' },
);
watch(
  () => layout.revealed,
  (place) => {
    if (!place) return;
    editor?.layout();
    editor?.setPosition({ lineNumber: place.line, column: place.column });
    editor?.revealLineInCenterIfOutsideViewport(place.line);
    editor?.focus();
  },
);
onMounted(() => {
  if (host.value) editor = createEditor(host.value);
  if (editor) providers = teachPack(editor, models);
  logMarks = editor?.createDecorationsCollection();
  update();
  editor?.focus();
});
onBeforeUnmount(() => {
  for (const part of [...providers, editor, models]) part?.dispose();
});
defineExpose({ undo: () => shown?.model.undo(), redo: () => shown?.model.redo() });
</script>

<template>
  <section aria-label="Source">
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
  min-height: 0;
}

.host {
  flex: 1;
  min-height: 0;
}

.host :deep(.logged) {
  color: var(--blue);
  font-style: italic;
}

p {
  margin: auto;
  padding: 20px;
}
</style>
