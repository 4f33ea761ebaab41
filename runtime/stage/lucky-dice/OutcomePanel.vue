<script setup lang="ts">
import { computed } from 'vue';
import { numberText } from '../../effects/numbers.ts';
import type { LuckyView } from '../../games/lucky-dice/view.ts';
import FigureList from '../ui/FigureList.vue';
import StagePanel from '../ui/StagePanel.vue';

const props = defineProps<{ view: LuckyView }>();
defineEmits<{ next: []; again: [] }>();

const dollars = (amount: number): string => `${amount < 0 ? '−' : ''}$${numberText(Math.abs(amount))}`;
const total = computed(() => props.view.payout.reduce((sum, { amount }) => sum + amount, 0));
</script>

<template>
  <StagePanel v-if="view.phase === 'payout'" title="Blind won" tone="var(--gold)">
    <FigureList :rows="view.payout.map(({ label, amount }) => [label, dollars(amount)])" />
    <button class="button big gold" @click="$emit('next')">
      Collect {{ dollars(total) }} <kbd aria-hidden="true">Enter</kbd>
    </button>
  </StagePanel>
  <StagePanel
    v-else
    :title="view.phase === 'victory' ? 'You won the run' : 'Run over'"
    :tone="view.phase === 'victory' ? 'var(--gold)' : 'var(--red)'"
  >
    <p v-if="view.phase === 'defeat'">
      {{ view.blind.boss?.name ?? view.blind.name }} needed
      {{ numberText(view.blind.target - view.blind.score) }} more.
    </p>
    <FigureList
      :rows="[
        ['Ante', `${view.ante.number} of ${view.ante.of}`],
        ['Best blind', view.bestScore],
        ['Seed', view.seed],
      ]"
    />
    <button class="button big gold" @click="$emit('again')">New run</button>
  </StagePanel>
</template>
