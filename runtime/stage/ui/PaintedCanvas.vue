<script setup lang="ts">
import { useTemplateRef, watchPostEffect } from 'vue';

/** `paint` draws in CSS pixels, and is called again when anything that it read changes. */
const props = defineProps<{
  width: number;
  height: number;
  label: string;
  paint: (context: CanvasRenderingContext2D) => void;
}>();

const canvas = useTemplateRef('canvas');
watchPostEffect(() => {
  const context = canvas.value?.getContext('2d');
  if (!context) return;
  Object.assign(context.canvas, {
    width: props.width * devicePixelRatio,
    height: props.height * devicePixelRatio,
  });
  context.scale(devicePixelRatio, devicePixelRatio);
  props.paint(context);
});
</script>

<template>
  <canvas
    ref="canvas"
    role="img"
    :aria-label="label"
    :title="label"
    :style="{ width: `${width}px`, maxWidth: '100%' }"
  />
</template>
