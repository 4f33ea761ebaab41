<script setup lang="ts">
import { Pause, Play, RotateCcw } from '@lucide/vue';
import { SliderRange, SliderRoot, SliderThumb, SliderTrack } from 'reka-ui';
import { computed, useTemplateRef } from 'vue';
import type { Loaded } from '../../play/client.ts';
import type { Replay } from '../../play/replay.ts';
import GameScreen from '../../stage/GameScreen.vue';
import { useWatching } from './watching.ts';

const props = defineProps<{ loaded: Loaded; replay: Replay }>();

const screen = useTemplateRef('stage');
const { session, position, playing, seek } = useWatching(props.loaded, props.replay, (update) =>
  screen.value?.show(update),
);
const isOver = computed(() => position.value >= props.replay.steps.length);

async function toggle(): Promise<void> {
  if (isOver.value) await seek(0);
  playing.value = !playing.value;
}
</script>

<template>
  <GameScreen v-if="session" ref="stage" :session watching />
  <footer v-if="session">
    <button
      class="button gold square"
      :aria-label="playing ? 'Pause' : isOver ? 'Watch again' : 'Play'"
      @click="toggle"
    >
      <component :is="playing ? Pause : isOver ? RotateCcw : Play" />
    </button>
    <SliderRoot
      class="slider"
      :model-value="[position]"
      :max="Math.max(1, replay.steps.length)"
      @update:model-value="seek($event?.[0] ?? 0)"
    >
      <SliderTrack class="track"><SliderRange class="range" /></SliderTrack>
      <SliderThumb class="thumb" aria-label="Move" />
    </SliderRoot>
    <span class="dim count">{{ position }} / {{ replay.steps.length }}</span>
    <slot />
  </footer>
</template>

<style scoped>
footer {
  display: flex;
  gap: 14px;
  align-items: center;
  justify-self: center;
  width: min(860px, 100%);
  padding: 6px 12px 10px;
}

.slider {
  position: relative;
  display: flex;
  flex: 1;
  align-items: center;
  height: 36px;
  touch-action: none;
}

.track {
  position: relative;
  flex: 1;
  height: 6px;
  border-radius: 3px;
  background: var(--line);
}

.range {
  position: absolute;
  height: 100%;
  border-radius: inherit;
  background: var(--gold);
}

.slider :deep(.thumb) {
  width: 18px;
  height: 18px;
  border-radius: 50%;
  background: var(--text);
}

.count {
  font-variant-numeric: tabular-nums;
  white-space: nowrap;
}
</style>
