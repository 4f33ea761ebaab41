<script setup lang="ts">
import { Volume2, VolumeX } from '@lucide/vue';
import { muted } from '../sound.ts';
</script>

<template>
  <button
    class="button quiet square"
    aria-label="Mute"
    title="Mute"
    :aria-pressed="muted"
    @click="muted = !muted"
  >
    <component :is="muted ? VolumeX : Volume2" />
  </button>
</template>
