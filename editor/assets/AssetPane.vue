<script setup lang="ts">
import { Pause, Play } from '@lucide/vue';
import { computed, ref, useTemplateRef } from 'vue';
import { mediaTypeOf } from '../../runtime/packs/assets.ts';
import { dataUrl } from '../../runtime/stage/assets.ts';
import { useWorkspace } from '../workspace/workspace.ts';

const { path } = defineProps<{ path: string }>();

const workspace = useWorkspace();
const bytes = computed(() => workspace.bytesAt(path) ?? new Uint8Array());
const url = computed(() => dataUrl(path, bytes.value));
const isImage = computed(() => mediaTypeOf(path)?.startsWith('image'));
/** Its size or length, once the browser has read it. */
const measure = ref('');
const isUnreadable = ref(false);
const isPlaying = ref(false);
const player = useTemplateRef('audio');

function noteRead({ target }: Event): void {
  isUnreadable.value = false;
  if (target instanceof HTMLImageElement)
    measure.value = `${target.naturalWidth} × ${target.naturalHeight} pixels`;
  if (target instanceof HTMLAudioElement) measure.value = `${target.duration.toFixed(1)} seconds`;
}

function toggle(): void {
  if (isPlaying.value) player.value?.pause();
  else player.value?.play().catch(() => (isPlaying.value = false));
}
</script>

<template>
  <section :aria-label="isImage ? 'Image' : 'Sound'">
    <img
      v-if="isImage"
      v-show="!isUnreadable"
      :src="url"
      :alt="path"
      @load="noteRead"
      @error="isUnreadable = true"
    />
    <template v-else>
      <audio
        ref="audio"
        :src="url"
        @loadedmetadata="noteRead"
        @error="isUnreadable = true"
        @play="isPlaying = true"
        @pause="isPlaying = false"
      />
      <button class="button gold" :disabled="isUnreadable" @click="toggle">
        <component :is="isPlaying ? Pause : Play" /> {{ isPlaying ? 'Pause' : 'Play' }}
      </button>
    </template>
    <p v-if="isUnreadable" role="alert">This browser cannot read it as {{ mediaTypeOf(path) }}.</p>
    <p v-else class="dim">{{ measure }} · {{ Math.ceil(bytes.length / 1024) }} KiB</p>
  </section>
</template>

<style scoped>
section {
  display: flex;
  flex-direction: column;
  gap: 12px;
  align-items: center;
  justify-content: center;
  padding: 16px;
  font-size: 13px;
}

img {
  min-width: 96px;
  max-width: 100%;
  min-height: 0;
  background: repeating-conic-gradient(var(--raised) 0 25%, var(--panel) 0 50%) 0 0 / 16px 16px;
  object-fit: contain;
}
</style>
