<script setup lang="ts">
import { useElementSize } from '@vueuse/core';
import { computed, useTemplateRef, watch } from 'vue';
import type { Placed } from '../../games/dicetrix/state.ts';
import type { DicetrixView } from '../../games/dicetrix/view.ts';
import { useCanvas } from '../canvas.ts';
import { spriteEdition } from './sprites.ts';
import type { WellScene } from './well-scene.ts';

const props = defineProps<{ view: DicetrixView; scene: WellScene; falling: readonly Placed[] }>();

const room = useElementSize(useTemplateRef<HTMLElement>('frame'));
const cell = computed(() => {
  const { width, height } = props.view.board;
  return Math.max(
    4,
    Math.floor(Math.min((room.width.value - 8) / width, (room.height.value - 8) / height, 64)),
  );
});
useCanvas(useTemplateRef<HTMLDivElement>('canvas'), [props.scene.stack, props.scene.air]);
watch([cell, spriteEdition], () => props.scene.resize(cell.value), { immediate: true });

const description = computed(() => {
  const { board } = props.view;
  const dice = props.falling.map(({ die, x, y }) => `${die.face} in column ${x + 1}, row ${y + 1}`);
  return `Board of ${board.width} by ${board.height}, with ${board.cells.filter(Boolean).length} dice. Falling: ${dice.join('; ') || 'nothing'}`;
});
</script>

<template>
  <div ref="frame" class="room">
    <div
      ref="canvas"
      class="well"
      role="img"
      :aria-label="description"
      :style="{
        width: `${cell * view.board.width}px`,
        height: `${cell * view.board.height}px`,
        '--cell': `${cell}px`,
      }"
    />
  </div>
</template>

<style scoped>
.room {
  position: relative;
  min-width: 0;
  min-height: 0;
}

.well {
  position: absolute;
  inset: 0;
  margin: auto;
  border-radius: 6px;
  outline: 3px solid var(--line);
  background:
    linear-gradient(90deg, #ffffff0d 1px, transparent 0) 0 0 / var(--cell) var(--cell),
    linear-gradient(#ffffff08 1px, transparent 0) 0 0 / var(--cell) var(--cell),
    linear-gradient(#0b0a14, #171430);
}
</style>
