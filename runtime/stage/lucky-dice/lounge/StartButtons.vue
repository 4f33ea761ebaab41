<script setup lang="ts">
import { numberText } from '../../../effects/numbers.ts';
import { linkTo } from '../../route.ts';
import type { StartProgress } from '../../stage.ts';

defineProps<{ progress: StartProgress | undefined; refusal?: string | null }>();
defineEmits<{ start: [] }>();
</script>

<template>
  <span v-if="progress?.best !== undefined" class="dim best">Best: {{ numberText(progress.best) }}</span>
  <a v-if="progress?.unfinished" class="button gold" :href="linkTo('play', progress.unfinished)">Continue</a>
  <button
    class="button"
    :class="{ gold: !progress?.unfinished }"
    :aria-disabled="!!refusal"
    @click="$emit('start')"
  >
    {{ progress?.unfinished ? 'Start anew' : 'Play' }} <slot />
  </button>
</template>

<style scoped>
.best {
  margin-right: auto;
}
</style>
