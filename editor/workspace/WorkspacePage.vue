<script setup lang="ts">
import { useEventListener } from '@vueuse/core';
import { SplitterGroup, SplitterPanel, SplitterResizeHandle } from 'reka-ui';
import { onUnmounted, ref, useTemplateRef, watch } from 'vue';
import type { Place } from '../../runtime/packs/problems.ts';
import FilePane from '../files/FilePane.vue';
import { usePreview } from '../preview/preview.ts';
import PreviewPane from '../preview/PreviewPane.vue';
import ReportPane from '../reports/ReportPane.vue';
import SourcePane from '../source/SourcePane.vue';
import { useWorkspace } from './workspace.ts';
import WorkspaceBar from './WorkspaceBar.vue';

const workspace = useWorkspace();
const preview = usePreview();
onUnmounted(preview.follow());

/** A narrow screen shows one pane at a time. */
const PANES = ['Files', 'Source', 'Preview'] as const;
const pane = ref<(typeof PANES)[number]>('Source');
watch(
  () => workspace.openPath,
  () => (pane.value = 'Source'),
);

const source = useTemplateRef('source');
const reveal = (place: Place): unknown => source.value?.reveal(place);

// Everything is saved already, and the browser's own "save page" would only confuse.
useEventListener(
  'keydown',
  (event) => (event.ctrlKey || event.metaKey) && event.key === 's' && event.preventDefault(),
);
</script>

<template>
  <div class="workspace">
    <WorkspaceBar />
    <SplitterGroup as="main" direction="horizontal" auto-save-id="pipwright.columns">
      <SplitterPanel class="pane" :class="{ current: pane === 'Files' }" :default-size="17" :min-size="10">
        <FilePane />
      </SplitterPanel>
      <SplitterResizeHandle class="handle across" aria-label="Width of the files" />
      <SplitterPanel class="pane" :class="{ current: pane === 'Source' }" :default-size="47" :min-size="20">
        <SplitterGroup direction="vertical" auto-save-id="pipwright.rows">
          <SplitterPanel :default-size="70" :min-size="20"><SourcePane ref="source" /></SplitterPanel>
          <SplitterResizeHandle class="handle" aria-label="Height of the source" />
          <SplitterPanel :default-size="30" :min-size="6"><ReportPane @reveal="reveal" /></SplitterPanel>
        </SplitterGroup>
      </SplitterPanel>
      <SplitterResizeHandle class="handle across" aria-label="Width of the preview" />
      <SplitterPanel class="pane" :class="{ current: pane === 'Preview' }" :default-size="36" :min-size="22">
        <PreviewPane />
      </SplitterPanel>
    </SplitterGroup>
    <nav aria-label="Panes">
      <button
        v-for="name in PANES"
        :key="name"
        class="button quiet"
        :aria-pressed="pane === name"
        @click="pane = name"
      >
        {{ name }}
      </button>
    </nav>
  </div>
</template>

<style scoped>
.workspace {
  display: grid;
  grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
  height: 100%;

  :deep(.pane-head) {
    display: flex;
    flex: none;
    gap: 8px;
    align-items: center;
    height: 42px;
    padding: 0 4px 0 12px;
    border-bottom: 1px solid var(--line);
    background: var(--panel);
  }
}

.handle {
  flex: 0 0 1px;
  background: var(--line);

  &:not([data-state='inactive']) {
    outline: 1px solid var(--gold);
    outline-offset: 0;
    background: var(--gold);
  }
}

nav {
  display: none;
  padding: 4px;
  border-top: 1px solid var(--line);

  > * {
    flex: 1;
  }

  [aria-pressed='true'] {
    background: var(--raised);
    color: var(--gold);
  }
}

@media (width < 900px) {
  nav {
    display: flex;
  }

  .across,
  .pane:not(.current) {
    display: none;
  }
}
</style>
