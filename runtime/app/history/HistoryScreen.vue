<script setup lang="ts">
import { Download, Upload } from '@lucide/vue';
import { ref } from 'vue';
import { notify } from '../../stage/ui/notices.ts';
import { exportEverything } from '../backup.ts';
import { useStored } from '../database.ts';
import MenuPage from '../MenuPage.vue';
import type { Shelf } from '../mods/shelf.ts';
import { deleteRun, listRuns } from '../saves.ts';
import RunRow from './RunRow.vue';

defineProps<{ shelf: Shelf }>();
defineEmits<{ pick: [] }>();

const shown = ref(30);
const runs = useStored(() => listRuns().catch(() => []));

async function remove(id: string): Promise<void> {
  const restore = await deleteRun(id);
  notify({
    text: 'The game is deleted.',
    action: { label: 'Undo', run: () => void restore() },
  });
}
</script>

<template>
  <MenuPage title="History">
    <div class="cluster tools">
      <button class="button" @click="exportEverything"><Download /> Export everything</button>
      <button class="button" @click="$emit('pick')"><Upload /> Import a file</button>
    </div>
    <ul v-if="runs?.length" aria-label="Games">
      <RunRow
        v-for="listing in runs.slice(0, shown)"
        :key="listing.id"
        :listing
        :games="shelf.games"
        @remove="remove(listing.id)"
      />
    </ul>
    <p v-else-if="runs" class="dim empty-note">
      No games yet. Each one that you play is kept here as a replay.
    </p>
    <button v-if="runs && runs.length > shown" class="button quiet" @click="shown *= 4">
      Show more of {{ runs.length }} games
    </button>
  </MenuPage>
</template>

<style scoped>
.tools {
  justify-content: center;
}

ul {
  display: grid;
  gap: 8px;
}
</style>
