<script setup lang="ts">
import { computed } from 'vue';
import type { Problem } from '../../packs/problems.ts';
import ProblemRow from './ProblemRow.vue';

const props = defineProps<{ problems: readonly Problem[] }>();

const SHOWN = 8;
const worstFirst = computed(() =>
  (['error', 'warning'] as const).flatMap((wanted) =>
    props.problems.filter(({ severity }) => severity === wanted),
  ),
);
</script>

<template>
  <ul v-if="worstFirst.length > 0" aria-label="Problems">
    <li v-for="(problem, index) in worstFirst.slice(0, SHOWN)" :key="index">
      <ProblemRow :problem /><slot :problem />
    </li>
    <li v-if="worstFirst.length > SHOWN" class="dim">
      And {{ worstFirst.length - SHOWN }} more. The editor lists them all.
    </li>
  </ul>
</template>

<style scoped>
ul {
  display: grid;
  gap: 6px;
}
</style>
