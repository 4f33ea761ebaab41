<script setup lang="ts">
import { ChevronLeft } from '@lucide/vue';
import { onUnmounted, watch } from 'vue';
import GameScreen from '../stage/GameScreen.vue';
import { linkTo } from '../stage/route.ts';
import CopyButton from '../stage/ui/CopyButton.vue';
import MuteButton from '../stage/ui/MuteButton.vue';
import PaceButton from '../stage/ui/PaceButton.vue';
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
      <h1 v-if="run">
        <CopyButton
          class="caption"
          :text="run.session.replay.setup.seed"
          :label="`Copy the seed ${run.session.replay.setup.seed}`"
        >
          {{ run.start === undefined ? 'Trial · ' : '' }}Seed
          <span class="seed">{{ run.session.replay.setup.seed }}</span>
        </CopyButton>
      </h1>
      <div><PaceButton /><MuteButton /></div>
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

h1,
header > div {
  display: flex;
}

.seed {
  max-width: 24vw;
  overflow: hidden;
  color: var(--text);
  text-overflow: ellipsis;
}
</style>
