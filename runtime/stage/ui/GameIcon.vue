<script setup lang="ts">
import { computed } from 'vue';
import { iconUrl, imageUrl } from './icons.ts';

const props = defineProps<{ name: string | null }>();

// An icon takes the colour of its place, and a pack's image keeps its own.
const style = computed(() => {
  const image = imageUrl(props.name);
  return image
    ? { background: `url('${image}') center / contain no-repeat` }
    : { maskImage: `url('${iconUrl(props.name)}')` };
});
</script>

<template>
  <span class="game-icon" aria-hidden="true" :style />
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
