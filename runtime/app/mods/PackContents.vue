<script setup lang="ts">
import { Play } from '@lucide/vue';
import { computedAsync } from '@vueuse/core';
import { ref } from 'vue';
import GameIcon from '../../stage/ui/GameIcon.vue';
import { engine } from '../engine.ts';
import { startRun } from '../run.ts';
import type { Shelf } from './shelf.ts';

/** With `game`, each entry can be tried. */
const props = defineProps<{ id: string; shelf: Shelf; game?: string }>();

const shown = ref(4);
const entries = computedAsync(async () => {
  const { shelf, id } = props;
  const { adds, changes } = await engine.ask(shelf.loaded, (service) => service.contents(id));
  return [
    ...changes.map((entry) => ({ ...entry, note: `Changed in ${entry.kind}` })),
    ...adds.map((entry) => ({ ...entry, fields: [], note: `New in ${entry.kind}` })),
  ];
}, []);
</script>

<template>
  <ul v-if="entries.length > 0" aria-label="Entries">
    <li v-for="entry in entries.slice(0, shown)" :key="`${entry.kind}/${entry.key}`">
      <GameIcon :name="entry.icon" />
      <div>
        <b>{{ entry.name }}</b> <span class="caption">{{ entry.note }}</span>
        <p class="dim">{{ entry.description }}</p>
        <p v-if="entry.fields.length > 0" class="fields">Sets {{ entry.fields.join(', ') }}</p>
      </div>
      <button
        v-if="game"
        class="button"
        :aria-label="`Try ${entry.name}`"
        @click="startRun(shelf, game, entry, true)"
      >
        <Play /> Try
      </button>
    </li>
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

li {
  display: flex;
  gap: 12px;
  align-items: center;
  padding: 10px;
  border-radius: 10px;
  background: var(--raised);

  > div {
    flex: 1;
  }

  .game-icon {
    color: var(--gold);
    font-size: 34px;
  }
}

.fields {
  color: var(--violet);
  font-size: 12px;
}
</style>
