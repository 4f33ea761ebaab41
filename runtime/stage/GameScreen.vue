<script setup lang="ts">
import { shallowRef, watch } from 'vue';
import type { GameMove } from '../games/game.ts';
import type { Session, Update } from '../play/session.ts';
import { stageOf } from './index.ts';
import { notify } from './ui/notices.ts';

const props = defineProps<{ session: Session; best?: number; previewing?: boolean }>();
const emit = defineEmits<{ update: [update: Update]; again: [] }>();

const shown = shallowRef({ view: props.session.latest.frame.view, moved: false });
watch(
  () => props.session,
  ({ latest }) => (shown.value = { view: latest.frame.view, moved: false }),
);

async function play(move: GameMove, quietly = false): Promise<unknown> {
  const { session } = props;
  const update = await session.play(move);
  if (session !== props.session) return undefined;
  const { view, steps, refusal } = update.frame;
  if (steps.length > 0) shown.value = { view, moved: true };
  emit('update', update);
  if (refusal !== undefined && !quietly) notify({ text: refusal });
  return refusal === undefined ? view : undefined;
}

const again = (): void => emit('again');
</script>

<template>
  <div class="game-screen" :data-moves="session.replay.steps.length">
    <component :is="stageOf(session.replay.game).component" v-bind="shown" :play :again :best :previewing />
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
