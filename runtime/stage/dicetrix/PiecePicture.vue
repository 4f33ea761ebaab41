<script setup lang="ts">
import { computed } from 'vue';
import { boundsOf } from '../../games/dicetrix/piece.ts';
import type { Placed } from '../../games/dicetrix/state.ts';
import type { Looks } from '../../games/dicetrix/view.ts';
import PaintedCanvas from '../ui/PaintedCanvas.vue';
import { paintDice } from './sprites.ts';

const props = defineProps<{ dice: readonly Placed[]; looks: Looks; size: number; largestCell: number }>();

const label = computed(() =>
  props.dice.map(({ die }) => `${props.looks.types[die.type]?.name} ${die.face}`).join(', '),
);

function paint(context: CanvasRenderingContext2D): void {
  const { left, top, width, height } = boundsOf(props.dice);
  const cell = Math.floor(Math.min(props.largestCell, props.size / (Math.max(width, height) + 0.2)));
  const cells = props.size / cell;
  const centred = props.dice.map(({ die, x, y }) => ({
    die,
    x: x - left + (cells - width) / 2,
    y: y - top + (cells - height) / 2,
  }));
  paintDice(context, centred, props.looks, cell);
}
</script>

<template>
  <PaintedCanvas :width="size" :height="size" :label :paint />
</template>
