<script setup lang="ts">
import { PIPS } from './cube.ts';

defineProps<{ faces: readonly number[] }>();
</script>

<template>
  <svg
    :viewBox="`0 0 ${faces.length * 22 - 2} 20`"
    :style="{ width: `${faces.length * 1.1 - 0.1}em` }"
    aria-hidden="true"
  >
    <g v-for="(face, index) in faces" :key="index" :transform="`translate(${index * 22 + 10} 10)`">
      <rect x="-10" y="-10" width="20" height="20" rx="4.5" fill="#f6efdf" />
      <circle
        v-for="([x, y], pip) in PIPS[face]"
        :key="pip"
        :cx="x * 5"
        :cy="y * 5"
        :r="face === 1 ? 3 : 2.1"
        :fill="face === 1 ? '#c42639' : '#1b1425'"
      />
    </g>
  </svg>
</template>

<style scoped>
svg {
  flex: none;
  height: 1em;
}
</style>
