<script setup lang="ts">
import { useEventListener } from '@vueuse/core';
import { SplitterGroup, SplitterPanel, SplitterResizeHandle } from 'reka-ui';
import { onUnmounted, useTemplateRef } from 'vue';
import PublishDialog from '../../runtime/stage/online/PublishDialog.vue';
import NewFileDialog from '../files/NewFileDialog.vue';
import SidePane from '../files/SidePane.vue';
import { moveFile } from '../language/rename.ts';
import { usePreview } from '../preview/preview.ts';
import PreviewPane from '../preview/PreviewPane.vue';
import ReportPane from '../reports/ReportPane.vue';
import NameDialog from '../ui/NameDialog.vue';
import CommandPalette from './CommandPalette.vue';
import EditPane from './EditPane.vue';
import { PANES, useLayout } from './layout.ts';
import { useWorkspace } from './workspace.ts';
import WorkspaceBar from './WorkspaceBar.vue';

const [workspace, layout] = [useWorkspace(), useLayout()];
onUnmounted(usePreview().follow());

/** In percent of the height. */
const ROOM_FOR_CHARTS = 48;
const reports = useTemplateRef('reports');
const makeRoom = (): void => reports.value?.resize(Math.max(reports.value.getSize(), ROOM_FOR_CHARTS));

useEventListener(
  'keydown',
  (event) => {
    const key = event.ctrlKey || event.metaKey ? event.key.toLowerCase() : '';
    if (key === 'p') layout.dialog = 'palette';
    else if (key === 'f' && event.shiftKey) layout.showSide('Search');
    // Everything is saved already, and the browser's own "save page" would only confuse.
    else if (key !== 's') return;
    event.preventDefault();
  },
  { capture: true },
);
</script>

<template>
  <div class="workspace">
    <WorkspaceBar />
    <SplitterGroup as="main" direction="horizontal" auto-save-id="pipwright.columns">
      <SplitterPanel
        class="pane"
        :class="{ current: layout.pane === 'Files' }"
        :default-size="15"
        :min-size="10"
      >
        <SidePane />
      </SplitterPanel>
      <SplitterResizeHandle class="handle across" aria-label="Width of the files" />
      <SplitterPanel
        class="pane"
        :class="{ current: layout.pane === 'Edit' }"
        :default-size="51"
        :min-size="20"
      >
        <SplitterGroup direction="vertical" auto-save-id="pipwright.rows">
          <SplitterPanel :default-size="76" :min-size="20"><EditPane /></SplitterPanel>
          <SplitterResizeHandle class="handle" aria-label="Height of the source" />
          <SplitterPanel ref="reports" :default-size="24" :min-size="6"
            ><ReportPane @wants-room="makeRoom"
          /></SplitterPanel>
        </SplitterGroup>
      </SplitterPanel>
      <SplitterResizeHandle class="handle across" aria-label="Width of the preview" />
      <SplitterPanel
        class="pane"
        :class="{ current: layout.pane === 'Preview' }"
        :default-size="34"
        :min-size="22"
      >
        <PreviewPane />
      </SplitterPanel>
    </SplitterGroup>
    <nav aria-label="Panes">
      <button
        v-for="name in PANES"
        :key="name"
        class="button quiet"
        :aria-pressed="layout.pane === name"
        @click="layout.pane = name"
      >
        {{ name }}
      </button>
    </nav>
    <NewFileDialog v-if="layout.dialog === 'new'" @close="layout.dialog = undefined" />
    <CommandPalette v-if="layout.dialog === 'palette'" />
    <PublishDialog
      v-if="layout.dialog === 'publish'"
      :files="workspace.files"
      @close="layout.dialog = undefined"
    />
    <NameDialog
      v-if="layout.dialog === 'rename' && workspace.openPath"
      title="Rename or move"
      label="Path"
      :from="workspace.openPath"
      :refuse="(to) => (to === workspace.openPath ? undefined : workspace.refusePath(to))"
      @rename="(to) => workspace.openPath && to !== workspace.openPath && moveFile(workspace.openPath, to)"
      @close="layout.dialog = undefined"
    />
  </div>
</template>

<style scoped>
.workspace {
  display: grid;
  grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
  height: 100%;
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
