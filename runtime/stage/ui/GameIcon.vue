<script setup lang="ts">
import { iconUrl } from './icons.ts';

defineProps<{ name: string | null }>();
</script>

<template>
  <span class="game-icon" aria-hidden="true" :style="{ maskImage: `url('${iconUrl(name)}')` }" />
</template>

<style scoped>
.game-icon {
  display: inline-block;
  flex: none;
  width: 1em;
  height: 1em;
  background: currentColor;
  mask-repeat: no-repeat;
  mask-size: contain;
}
</style>
