<script setup lang="ts">
import { ChevronDown, ChevronRight, Table2 } from '@lucide/vue';
import { computed, reactive, ref } from 'vue';
import PackIcon from '../assets/PackIcon.vue';
import { useCatalog } from '../catalog/catalog.ts';
import { labelOf } from '../forms/fields.ts';
import { choiceOf } from '../language/suggestions.ts';
import { matching } from '../ui/choices.ts';
import IconButton from '../ui/IconButton.vue';
import { useLayout } from '../workspace/layout.ts';
import { splitPath } from '../workspace/paths.ts';
import { useWorkspace } from '../workspace/workspace.ts';

const SHOWN = 200;
const [workspace, catalog, layout] = [useWorkspace(), useCatalog(), useLayout()];
const query = ref('');
const opened = reactive(new Set([catalog.entryAt(workspace.openPath ?? '')?.kind]));

const groups = computed(() =>
  catalog.kinds
    .map((kind) => {
      const foreign = catalog.entries(kind).filter(({ path }) => splitPath(path).pack);
      const choices = foreign.map((entry) => ({
        ...choiceOf(entry),
        path: entry.path,
        isOverridden: !!catalog.overrideOf(entry),
      }));
      return { kind, found: matching(choices, query.value), isOpen: opened.has(kind) || query.value !== '' };
    })
    .filter(({ found }) => found.length > 0),
);
</script>

<template>
  <div class="library">
    <input
      v-model="query"
      class="input"
      type="search"
      placeholder="Search the game’s entries"
      aria-label="Search the library"
    />
    <ul aria-label="Library">
      <li v-for="{ kind, found, isOpen } in groups" :key="kind">
        <div class="kind">
          <button class="row dim" :aria-expanded="isOpen" @click="opened.delete(kind) || opened.add(kind)">
            <component :is="isOpen ? ChevronDown : ChevronRight" /> <b>{{ labelOf(kind) }}</b>
            {{ found.length }}
          </button>
          <IconButton :label="`Table of ${kind}`" :icon="Table2" @click="layout.showTable(found[0]?.path)" />
        </div>
        <template v-if="isOpen">
          <button
            v-for="{ path, label, hint, icon, color, isOverridden } in found.slice(0, SHOWN)"
            :key="path"
            class="row"
            :title="hint"
            :aria-current="path === workspace.openPath"
            @click="workspace.show(path)"
          >
            <PackIcon :name="icon ?? null" :style="{ color, opacity: icon ? 1 : 0.2 }" />
            <span class="one-line">{{ label }}</span>
            <small v-if="isOverridden">overridden</small>
          </button>
          <p v-if="found.length > SHOWN" class="row dim">And {{ found.length - SHOWN }} more.</p>
        </template>
      </li>
    </ul>
    <p v-if="groups.length === 0" class="row dim">Nothing matches.</p>
  </div>
</template>

<style scoped>
.library {
  display: flex;
  flex-direction: column;
  min-height: 0;
  font-size: 13px;
}

.input {
  margin: 6px;
}

ul {
  overflow-y: auto;
}

.kind {
  display: flex;
}

.row {
  display: flex;
  gap: 6px;
  align-items: center;
  width: 100%;
  height: 28px;
  padding: 0 10px;
  outline-offset: -2px;

  &:hover {
    background: var(--raised);
  }

  &[aria-current='true'] {
    background: var(--hover);
    box-shadow: inset 2px 0 var(--gold);
  }
}

.game-icon {
  margin-left: 6px;
  font-size: 17px;
}

.game-icon,
small {
  color: var(--gold);
}
</style>
