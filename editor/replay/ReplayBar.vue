<script setup lang="ts">
import { Film, X } from '@lucide/vue';
import { usePreview } from '../preview/preview.ts';
import IconButton from '../ui/IconButton.vue';
import { opened } from './recording.ts';

const preview = usePreview();
</script>

<template>
  <div v-if="preview.recording" role="group" aria-label="Replay">
    <Film />
    <p>
      <b>Replay: {{ preview.recording.run.name }}.</b>
      {{
        preview.recordingRefusal
          ? `It cannot be played with your version of the pack. ${preview.recordingRefusal}`
          : 'It plays with your version of the pack.'
      }}
    </p>
    <IconButton label="Close the replay" :icon="X" @click="opened = undefined" />
  </div>
</template>

<style scoped>
div {
  display: flex;
  gap: 8px;
  align-items: center;
  padding: 2px 4px 2px 12px;
  border-bottom: 1px solid var(--line);
  background: var(--raised);
  font-size: 12px;
}

p {
  flex: 1;
  overflow-wrap: anywhere;
}
</style>
