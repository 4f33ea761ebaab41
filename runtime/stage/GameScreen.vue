<script setup lang="ts">
import { shallowRef, watch } from 'vue';
import type { GameMove } from '../games/game.ts';
import type { Session, Update } from '../play/session.ts';
import { shownPacks } from './assets.ts';
import { stageOf } from './index.ts';
import { playAsset } from './sound.ts';
import { notify } from './ui/notices.ts';

const props = defineProps<{ session: Session; best?: number; previewing?: boolean; watching?: boolean }>();
const emit = defineEmits<{ update: [update: Update]; again: [] }>();

const shown = shallowRef({ view: props.session.latest.frame.view, moved: false });
watch(
  () => props.session,
  ({ latest, loaded }) => {
    shownPacks.value = loaded.sources;
    shown.value = { view: latest.frame.view, moved: false };
  },
  { immediate: true },
);

function show(update: Update): void {
  const { view, steps, trace } = update.frame;
  if (steps.length > 0) shown.value = { view, moved: true };
  new Set(trace.flatMap((step) => (step.type === 'operation' && step.by.sound) || [])).forEach(playAsset);
  emit('update', update);
}

async function play(move: GameMove, quietly = false): Promise<unknown> {
  const { session } = props;
  if (props.watching) return undefined;
  const update = await session.play(move);
  if (session !== props.session) return undefined;
  show(update);
  const { view, refusal } = update.frame;
  if (refusal !== undefined && !quietly) notify({ text: refusal });
  return refusal === undefined ? view : undefined;
}

const again = (): void => emit('again');

defineExpose({ show });
</script>

<template>
  <div class="game-screen" :data-moves="session.replay.steps.length">
    <component
      :is="stageOf(session.replay.game).component"
      v-bind="shown"
      :play
      :again
      :best
      :previewing
      :watching
      :inert="watching"
    />
  </div>
</template>

<style scoped>
.game-screen {
  position: relative;
  min-height: 0;
  container: stage / size;
  overflow: auto;
  isolation: isolate;
  user-select: none;
}
</style>
