<script setup lang="ts">
import type { Face } from '../../games/set/briefing.ts';
import PaintedCanvas from '../ui/PaintedCanvas.vue';
import { CARD, paintCard } from './paint-card.ts';

const props = defineProps<{ face: Face; width: number }>();

const TALL = (CARD.short + 8) / CARD.long;

function paint(context: CanvasRenderingContext2D): void {
  context.translate(props.width / 2, (props.width * TALL) / 2);
  context.scale(props.width / CARD.long, props.width / CARD.long);
  paintCard(context, props.face, false);
}
</script>

<template>
  <PaintedCanvas :width :height="Math.round(width * TALL)" :label="face.label" :paint />
</template>
