<script setup lang="ts">
import { useTransition } from '@vueuse/core';
import { reducedMotion } from '../playback.ts';
import { scoreText } from '../score-text.ts';

const props = defineProps<{ value: number }>();
const shown = useTransition(() => props.value, { duration: 350, disabled: reducedMotion });
</script>

<template>
  <span>{{ scoreText(Math.round(shown)) }}</span>
</template>
