<script setup lang="ts">
// The stage shows the images of the last good version. This shows them as they are, even beside errors.
import { computed } from 'vue';
import { isAssetPath, mediaTypeOf } from '../../runtime/packs/assets.ts';
import { dataUrl } from '../../runtime/stage/assets.ts';
import GameIcon from '../../runtime/stage/ui/GameIcon.vue';
import { assetBytes } from './assets.ts';

/** The name of an icon, or the editor's path of an image. */
const { name } = defineProps<{ name: string | null }>();

const image = computed(() => {
  if (name === null || !isAssetPath(name) || !mediaTypeOf(name)?.startsWith('image')) return undefined;
  const bytes = assetBytes(name);
  return bytes && dataUrl(name, bytes);
});
</script>

<template>
  <img v-if="image" class="game-icon" :src="image" alt="" />
  <GameIcon v-else :name />
</template>

<style scoped>
img {
  flex: none;
  width: 1em;
  height: 1em;
  object-fit: contain;
}
</style>
