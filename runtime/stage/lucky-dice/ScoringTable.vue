<script setup lang="ts">
import { numberText } from '../../effects/numbers.ts';
import type { LuckyView } from '../../games/lucky-dice/view/index.ts';
import PipFaces from './PipFaces.vue';

defineProps<{ rows: LuckyView['table'] }>();
</script>

<template>
  <ul aria-label="Scoring table">
    <li v-for="({ name, faces, least, most }, index) in rows" :key="index">
      <span class="dim">{{ name }}</span>
      <PipFaces :faces />
      <b>{{ numberText(least) }}{{ most > least ? '+' : '' }}</b>
    </li>
  </ul>
</template>

<style scoped>
ul {
  padding: 8px 12px;
  font-size: 12px;
}

li {
  display: grid;
  grid-template-columns: 1fr auto 46px;
  gap: 6px;
  align-items: center;
  padding: 3px 0;
}

svg {
  font-size: 13px;
}

b {
  text-align: right;
}
</style>
