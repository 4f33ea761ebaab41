<script setup lang="ts">
import { Check, Copy } from '@lucide/vue';
import { useClipboard } from '@vueuse/core';

defineProps<{ text: string; label: string }>();

const { copy, copied } = useClipboard({ legacy: true });
</script>

<template>
  <button class="button quiet" :aria-label="label" :title="label" @click="copy(text)">
    <slot /><component :is="copied ? Check : Copy" />
    <span class="for-readers" role="status">{{ copied ? 'Copied' : '' }}</span>
  </button>
</template>
