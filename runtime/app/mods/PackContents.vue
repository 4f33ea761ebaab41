<script setup lang="ts">
import { Play } from '@lucide/vue';
import { computedAsync } from '@vueuse/core';
import { ref } from 'vue';
import { engine } from '../engine.ts';
import EntryRow from '../EntryRow.vue';
import { startRun } from '../new-run.ts';
import type { Shelf } from './shelf.ts';

/** With `game`, each entry can be tried. */
const props = defineProps<{ id: string; shelf: Shelf; game?: string }>();

const shown = ref(4);
const entries = computedAsync(async () => {
  const { shelf, id } = props;
  const { adds, changes } = await engine.ask(shelf.loaded, (service) => service.contents(id));
  return [...changes, ...adds];
}, []);
</script>

<template>
  <ul v-if="entries.length > 0" aria-label="Entries">
    <EntryRow
      v-for="entry in entries.slice(0, shown)"
      :key="`${entry.kind}/${entry.key}`"
      :entry
      :changed="'fields' in entry"
    >
      <button
        v-if="game"
        class="button"
        :aria-label="`Try ${entry.name}`"
        @click="startRun(shelf, game, entry, true)"
      >
        <Play /> Try
      </button>
    </EntryRow>
  </ul>
  <button v-if="entries.length > shown" class="button quiet" @click="shown *= 8">
    Show more of its {{ entries.length }} entries
  </button>
</template>

<style scoped>
ul {
  display: grid;
  gap: 6px;
}
</style>
