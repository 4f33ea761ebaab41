<script setup lang="ts">
import { Copy, Lock, PencilRuler } from '@lucide/vue';
import { useEventListener } from '@vueuse/core';
import { computed, useTemplateRef } from 'vue';
import { mediaTypeOf } from '../../runtime/packs/assets.ts';
import AssetPane from '../assets/AssetPane.vue';
import { duplicate, override } from '../catalog/actions.ts';
import { useCatalog } from '../catalog/catalog.ts';
import FormPane from '../forms/FormPane.vue';
import SourcePane from '../source/SourcePane.vue';
import TablePane from '../tables/TablePane.vue';
import TabStrip from '../ui/TabStrip.vue';
import { VIEWS, useLayout } from './layout.ts';
import { schemaOf, splitPath } from './paths.ts';
import { useWorkspace } from './workspace.ts';

const [workspace, catalog, layout] = [useWorkspace(), useCatalog(), useLayout()];

const path = computed(() => workspace.openPath ?? '');
const place = computed(() => splitPath(path.value));
const entry = computed(() => catalog.entryAt(path.value));
const type = computed(() => workspace.game?.kinds[entry.value?.kind ?? '']);
const isAsset = computed(() => mediaTypeOf(path.value) !== undefined);
const unfit = computed(() =>
  VIEWS.filter((view) =>
    view === 'Table' ? !type.value : view !== 'Source' && !schemaOf(workspace.game, path.value),
  ),
);
const view = computed({
  get: () => [layout.view, 'Form' as const].find((view) => !unfit.value.includes(view)) ?? 'Source',
  set: (chosen) => (layout.view = chosen),
});

const source = useTemplateRef('monaco');

/** The form has no history of its own. It shares the source's. */
function undoOrRedo(event: KeyboardEvent): void {
  const key = event.ctrlKey || event.metaKey ? event.key.toLowerCase() : '';
  if (key !== 'z' && key !== 'y') return;
  event.preventDefault();
  void (key === 'y' || event.shiftKey ? source.value?.redo() : source.value?.undo());
}

// A field that is removed takes the focus with it.
useEventListener(
  'keydown',
  (event) => event.target === document.body && ['Form', 'Both'].includes(view.value) && undoOrRedo(event),
);
</script>

<template>
  <section class="edit" aria-label="Edit">
    <div class="pane-head">
      <h2 class="one-line">{{ place.pack ? `${place.pack}: ` : '' }}{{ place.file || 'No file' }}</h2>
      <TabStrip v-if="!isAsset" v-model="view" label="View" :names="VIEWS" :disabled="unfit" />
    </div>
    <div v-if="place.pack && view !== 'Table'" class="foreign">
      <Lock />
      <p class="dim">This belongs to {{ place.pack }}.</p>
      <template v-if="entry">
        <button class="button small" title="Copy it into your pack as a new entry" @click="duplicate(entry)">
          <Copy /> Duplicate
        </button>
        <button
          class="button small gold"
          title="Change this very entry, with a patch"
          @click="override(entry)"
        >
          <PencilRuler /> Override
        </button>
      </template>
    </div>
    <div class="views" :class="{ both: view === 'Both' }">
      <FormPane v-if="view === 'Form' || view === 'Both'" :key="path" :path @keydown="undoOrRedo" />
      <TablePane v-if="view === 'Table' && entry && type" :key="entry.kind" :kind="entry.kind" :type />
      <AssetPane v-if="isAsset" :key="path" :path />
      <SourcePane v-show="!isAsset && (view === 'Source' || view === 'Both')" ref="monaco" />
    </div>
  </section>
</template>

<style scoped>
.edit {
  display: flex;
  flex-direction: column;
  height: 100%;
  container-type: inline-size;
}

h2 {
  flex: 1;
  font: 500 12.5px var(--mono);
  letter-spacing: 0;
}

.foreign {
  display: flex;
  gap: 6px;
  align-items: center;
  padding: 6px 8px 6px 12px;
  border-bottom: 1px solid var(--line);
  font-size: 12px;

  p {
    flex: 1;
  }
}

.views {
  display: grid;
  flex: 1;
  grid-auto-rows: minmax(0, 1fr);
  grid-template-columns: minmax(0, 1fr);
  gap: 1px;
  min-height: 0;
  background: var(--line);

  > section {
    background: var(--night);
  }
}

@container (width >= 680px) {
  .both {
    grid-template-columns: repeat(2, minmax(0, 1fr));
  }
}
</style>
