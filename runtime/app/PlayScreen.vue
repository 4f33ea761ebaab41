<script setup lang="ts">
import { ChevronLeft } from '@lucide/vue';
import { onUnmounted, watch } from 'vue';
import GameScreen from '../stage/GameScreen.vue';
import { linkTo } from '../stage/route.ts';
import MuteButton from '../stage/ui/MuteButton.vue';
import { noteUpdate, resumeRun, run, runAgain } from './run.ts';

const props = defineProps<{ start: string | undefined }>();

watch(
  () => props.start,
  async (start) => {
    if (run.value && run.value.start === start) return;
    if (start === undefined || !(await resumeRun(start))) location.replace(linkTo());
  },
  { immediate: true },
);
onUnmounted(() => (run.value = undefined));
</script>

<template>
  <main>
    <header>
      <a class="button quiet" :href="linkTo()"><ChevronLeft /> Menu</a>
      <h1 v-if="run" class="caption">
        {{ run.start === undefined ? 'Trial · ' : '' }}Seed
        <span class="seed">{{ run.session.replay.setup.seed }}</span>
      </h1>
      <MuteButton />
    </header>
    <GameScreen
      v-if="run"
      :session="run.session"
      :best="run.best"
      @update="(update) => run && noteUpdate(run, update)"
      @again="runAgain(run)"
    />
  </main>
</template>

<style scoped>
main {
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
}

header {
  display: flex;
  align-items: center;
  justify-content: space-between;
  width: 100%;
  max-width: 1320px;
  margin: 0 auto;
  padding: 4px 6px 0;
}

.seed {
  color: var(--text);
  user-select: all;
}
</style>
