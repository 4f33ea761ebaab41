<script setup lang="ts">
import { onUnmounted, ref, watch } from 'vue';
import GameScreen from '../stage/GameScreen.vue';
import CopyButton from '../stage/ui/CopyButton.vue';
import { errorText } from '../stage/ui/notices.ts';
import GameFrame from './GameFrame.vue';
import { runAgain } from './new-run.ts';
import { noteUpdate, resumeRun, run } from './run.ts';

const props = defineProps<{ id: string }>();

const failure = ref<string>();
watch(
  () => props.id,
  async (id) => {
    failure.value = undefined;
    if (run.value?.head.id === id) return;
    run.value = undefined;
    await resumeRun(id).catch((error: unknown) => (failure.value = errorText(error)));
  },
  { immediate: true },
);
onUnmounted(() => (run.value = undefined));
</script>

<template>
  <GameFrame back="Menu" :failure>
    <template v-if="run" #title>
      <CopyButton class="caption" :text="run.head.setup.seed" :label="`Copy the seed ${run.head.setup.seed}`">
        {{ run.head.start ? '' : 'Trial · ' }}Seed <span class="seed">{{ run.head.setup.seed }}</span>
      </CopyButton>
    </template>
    <GameScreen
      v-if="run"
      :key="run.head.id"
      :session="run.session"
      :best="run.best"
      @update="(update) => run && noteUpdate(run, update)"
      @again="runAgain(run)"
    />
  </GameFrame>
</template>

<style scoped>
.seed {
  max-width: 24vw;
  overflow: hidden;
  color: var(--text);
  text-overflow: ellipsis;
}
</style>
