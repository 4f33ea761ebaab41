<script setup lang="ts">
import { computed } from 'vue';
import { numberText } from '../../effects/numbers.ts';
import type { KeepView } from '../../games/lucky-dice/view/keeps.ts';
import type { Shown } from './reveal.ts';

const props = defineProps<{ shown: Shown; busy: boolean; keep: KeepView | undefined; chosen: number }>();

const hint = computed(() => {
  const { phase, turn, blind } = props.shown.view;
  if (props.busy || props.shown.view.question) return '';
  if (phase === 'farkle') return 'A Farkle, unless you do something about it';
  if (phase === 'loss') return 'The blind is lost, unless you do something about it';
  if (phase !== 'keep') {
    const turns = blind.turnsLeft === 1 ? 'Last turn' : `${blind.turnsLeft} turns left`;
    return phase === 'roll' && turn.kept.length === 0 ? `${turns}. Roll the dice!` : '';
  }
  if (props.keep) return props.keep.refusal ?? props.keep.label;
  return props.chosen > 0 ? 'Every kept die must score' : 'Choose the dice to keep';
});
</script>

<template>
  <div v-if="shown.tally" class="tally" role="group" aria-label="Last keep">
    <p class="label">
      <template v-if="shown.callout">{{ shown.callout.name }}: {{ shown.callout.text }}</template>
      <template v-else>{{ shown.tally.label }}</template>
    </p>
    <p v-if="shown.tally.points !== null" class="sum display">
      <span :key="shown.tally.points" class="plate points">{{ numberText(shown.tally.points) }}</span>
      ×
      <span :key="`m${shown.tally.mult}`" class="plate mult">{{
        numberText(Math.max(0, shown.tally.mult))
      }}</span>
      <template v-if="shown.tally.factor !== 1">
        ×
        <span :key="`f${shown.tally.factor}`" class="plate factor">{{ numberText(shown.tally.factor) }}</span>
      </template>
      <template v-if="shown.tally.score !== null">
        = <span :key="`s${shown.tally.score}`" class="score">{{ numberText(shown.tally.score) }}</span>
      </template>
    </p>
  </div>
  <div v-else class="tally">
    <p v-if="shown.callout" class="label">{{ shown.callout.name }}: {{ shown.callout.text }}</p>
    <p v-else class="label">{{ hint }}</p>
    <p v-if="keep?.worth" class="sum display score">
      {{ keep.worth.certain ? '+' : 'about ' }}{{ numberText(keep.worth.score) }}
    </p>
  </div>
</template>

<style scoped>
.tally {
  display: grid;
  gap: 4px;
  place-content: center;
  justify-items: center;
  height: 100%;
  text-align: center;
  text-shadow: 0 1px 3px #0008;
}

.label {
  font-size: clamp(13px, 2cqw, 18px);
  font-weight: 600;
}

.sum {
  display: flex;
  gap: 0.25em;
  align-items: center;
  font-size: clamp(22px, min(4.4cqw, 5cqh), 42px);
}

.plate {
  min-width: 1.7em;
  padding: 0.08em 0.3em;
  border-radius: 0.25em;
  box-shadow: inset 0 -3px 0 #0004;
  color: var(--ink);
  text-shadow: none;
  animation: pop-in 0.22s;
}

.points {
  background: var(--blue);
}

.mult {
  background: var(--red);
}

.factor {
  background: var(--violet);
}

.score {
  color: var(--gold);
  animation: pop-in 0.3s;
}
</style>
