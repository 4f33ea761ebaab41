<script setup lang="ts">
import type { JsonObject } from '../../../schemas/json.ts';
import { numberText } from '../../effects/numbers.ts';
import type { NoSetOdds, SetInsight } from '../../games/set/insight.ts';
import CardPicture from './CardPicture.vue';

defineProps<{ insight: SetInsight }>();
defineEmits<{ start: [given: JsonObject] }>();

function oddsText({ share, deals }: NoSetOdds): string {
  // With so few, a margin would mislead.
  if (share * deals < 20) return `${Math.round(share * deals)} of ${numberText(deals)} sampled`;
  const margin = 1.96 * Math.sqrt((share * (1 - share)) / deals);
  return `${(100 * share).toFixed(1)}% ± ${(100 * margin).toFixed(1)}`;
}
</script>

<template>
  <ol v-if="insight.of === 'sequence'" aria-label="Path">
    <li v-for="(rounds, index) in insight.steps" :key="index">
      <span class="caption">{{ index + 1 }}</span>
      <button
        v-for="{ key, name, goal } in rounds"
        :key
        class="chip"
        :title="goal"
        :aria-label="`Start at step ${index + 1}, ${name}`"
        @click="$emit('start', { step: index + 1, round: key })"
      >
        {{ name }}
      </button>
    </li>
  </ol>
  <div v-else>
    <div class="samples" tabindex="0" role="group" aria-label="Sample cards">
      <CardPicture v-for="face in insight.samples" :key="face.id" :face :width="72" />
    </div>
    <p v-if="insight.of === 'round'" class="dim">
      <b>{{ numberText(insight.cards) }}</b> cards · <b>{{ numberText(insight.sets) }}</b> sets · Deals with
      no set:
      <b>{{ oddsText(insight.noSet) }}</b>
    </p>
  </div>
</template>

<style scoped>
ol,
.samples {
  display: flex;
  gap: 5px;
  padding-bottom: 4px;
  overflow-x: auto;
}

li {
  display: grid;
  gap: 3px;
  align-content: start;
  text-align: center;
  white-space: nowrap;
}

.chip:hover {
  border-color: var(--green);
}

p {
  text-align: center;
}

b {
  color: var(--text);
}
</style>
