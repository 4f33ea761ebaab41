<script setup lang="ts">
import type { FileType } from '../../schemas/schema.ts';
import { useCatalog } from '../catalog/catalog.ts';
import { useWorkspace } from '../workspace/workspace.ts';
import CurveCharts from './CurveCharts.vue';
import EntryGrid from './EntryGrid.vue';
import { useTable } from './table.ts';

const props = defineProps<{ kind: string; type: FileType }>();

const workspace = useWorkspace();
const table = useTable(props.kind, props.type);
const { filter, onlyOwn, rows, columns } = table;
const open = useCatalog().entryAt(workspace.openPath ?? '');
const openRow = Math.max(
  0,
  rows.value.findIndex(({ entry }) => entry?.path === open?.path),
);
</script>

<template>
  <section aria-label="Table">
    <header>
      <input
        v-model="filter"
        class="input"
        type="search"
        :placeholder="`Filter ${rows.length.toLocaleString('en')} ${kind}`"
        aria-label="Filter"
      />
      <button
        class="button small"
        :class="{ gold: onlyOwn }"
        :aria-pressed="onlyOwn"
        @click="onlyOwn = !onlyOwn"
      >
        Only this pack
      </button>
      <p class="dim one-line">
        Type to fill the selection, or *=1.5 to scale it. Copy and paste as in a spreadsheet.
      </p>
    </header>
    <EntryGrid :table :label="kind" :open-row @enter="({ entry }) => entry && workspace.show(entry.path)" />
    <CurveCharts :rows :columns />
  </section>
</template>

<style scoped>
section {
  display: flex;
  flex-direction: column;
  min-height: 0;
}

header {
  display: flex;
  gap: 8px;
  align-items: center;
  padding: 6px 10px;
  border-bottom: 1px solid var(--line);
  font-size: 11px;
}
</style>
