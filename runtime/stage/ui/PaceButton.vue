<script setup lang="ts">
import { FastForward } from '@lucide/vue';
import { PACES, pace } from '../playback.ts';

const faster = (): number => (pace.value = PACES[PACES.indexOf(pace.value) + 1] ?? 1);
</script>

<template>
  <button
    class="button quiet"
    :aria-label="`Animation speed: ${pace}×`"
    title="Animation speed"
    @click="faster"
  >
    <FastForward />{{ pace }}×
  </button>
</template>

<style scoped>
.button {
  gap: 4px;
  padding: 0 6px;
}
</style>
