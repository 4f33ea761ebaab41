<script setup lang="ts">
import { computed } from 'vue';

const props = defineProps<{ name: string | null }>();

const STAND_IN = 'perspective-dice-six-faces-random';
/** The build puts the icons beside the folder of its scripts. */
const FOLDER = '../icons/';

const mask = computed(() => `url("${new URL(FOLDER, import.meta.url)}${props.name ?? STAND_IN}.svg")`);
</script>

<template>
  <span class="game-icon" aria-hidden="true" :style="{ maskImage: mask }" />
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
