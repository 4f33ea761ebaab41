<script setup lang="ts">
import type { DifficultyInsight } from '../../games/dicetrix/insight.ts';
import PiecePicture from './PiecePicture.vue';

const props = defineProps<{ insight: DifficultyInsight }>();

const percent = (share: number): string =>
  share.toLocaleString('en', { style: 'percent', maximumFractionDigits: 1 });
const sidesOf = (type: string): number => props.insight.looks.types[type]?.sides ?? 1;
</script>

<template>
  <div class="rows">
    <div role="group" aria-label="Sample pieces">
      <PiecePicture
        v-for="(dice, index) in insight.samples"
        :key="index"
        :dice
        :looks="insight.looks"
        :size="72"
        :largest-cell="22"
      />
    </div>
    <ul aria-label="Mix of dice">
      <li v-for="{ type, share } in insight.mix" :key="type">
        <PiecePicture
          :dice="[{ x: 0, y: 0, die: { id: 0, type, face: sidesOf(type), booster: null } }]"
          :looks="insight.looks"
          :size="26"
          :largest-cell="22"
        />
        <span class="dim">{{ insight.looks.types[type]?.name }}</span> <b>{{ percent(share) }}</b>
      </li>
      <li>
        <span class="dim">Boosted</span> <b>{{ percent(insight.boosterShare) }}</b>
      </li>
    </ul>
  </div>
</template>

<style scoped>
.rows > * {
  display: flex;
  gap: 0 10px;
  justify-content: safe center;
  overflow-x: auto;
}

ul {
  flex-wrap: wrap;
}

li {
  display: flex;
  gap: 3px;
  align-items: center;
}
</style>
