<script setup lang="ts">
import { useTransition } from '@vueuse/core';
import { numberText } from '../../effects/numbers.ts';
import { reducedMotion } from '../playback.ts';

const props = defineProps<{ value: number }>();
const shown = useTransition(() => props.value, { duration: 350, disabled: reducedMotion });
</script>

<template>
  <span>{{ numberText(Math.round(shown)) }}</span>
</template>
