<script setup lang="ts">
import { computed } from 'vue';
import type { SetView } from '../../games/set/view.ts';
import FigureList from '../ui/FigureList.vue';
import StagePanel from '../ui/StagePanel.vue';

const props = defineProps<{ view: SetView }>();
defineEmits<{ next: []; again: [] }>();

const won = computed(() => props.view.phase !== 'defeat' && props.view.round.verdict?.won === true);
const title = computed(() => {
  const { phase, run } = props.view;
  if (phase === 'result') return won.value ? 'Round won' : 'Round failed';
  return phase === 'defeat' ? 'Out of lives' : run.steps > 1 ? 'You won the run' : 'Finished';
});
const rows = computed((): [string, string | number][] => {
  const { round, run } = props.view;
  const objectives = round.objectives.map(({ key, name }): [string, string] => [
    name,
    round.achieved.includes(key) ? 'Achieved' : 'Missed',
  ]);
  const lives: [string, number][] = run.steps > 1 || !won.value ? [['Lives', run.lives]] : [];
  return [
    ['Sets', round.sets],
    ['Mistakes', round.mistakes],
    ['Hints', round.hints],
    ...objectives,
    ...lives,
    ['Total score', run.score],
  ];
});
</script>

<template>
  <StagePanel :title :tone="won ? 'var(--green)' : 'var(--red)'">
    <p v-if="view.round.verdict">{{ view.round.verdict.reason }}.</p>
    <FigureList :rows />
    <button v-if="view.phase === 'result'" class="button big green" @click="$emit('next')">
      {{ won ? 'Next round' : 'Try again' }} <kbd aria-hidden="true">Enter</kbd>
    </button>
    <button v-else class="button big green" @click="$emit('again')">Play again</button>
  </StagePanel>
</template>
