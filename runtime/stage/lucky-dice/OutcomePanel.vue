<script setup lang="ts">
import { computed } from 'vue';
import { numberText } from '../../effects/numbers.ts';
import type { LuckyView } from '../../games/lucky-dice/view/index.ts';
import CopyButton from '../ui/CopyButton.vue';
import FigureList from '../ui/FigureList.vue';
import StagePanel from '../ui/StagePanel.vue';

const props = defineProps<{ view: LuckyView }>();
defineEmits<{ next: []; again: [] }>();

const dollars = (amount: number): string => `${amount < 0 ? '−' : ''}$${numberText(Math.abs(amount))}`;
const total = computed(() => props.view.payout.reduce((sum, { amount }) => sum + amount, 0));
</script>

<template>
  <StagePanel v-if="!view.record" title="Blind won" tone="var(--gold)">
    <FigureList :rows="view.payout.map(({ label, amount }) => [label, dollars(amount)])" />
    <button class="button big gold" @click="$emit('next')">
      Collect {{ dollars(total) }} <kbd aria-hidden="true">Enter</kbd>
    </button>
  </StagePanel>
  <StagePanel
    v-else
    class="summary"
    :title="view.phase === 'victory' ? 'You won the run' : 'Run over'"
    :tone="view.phase === 'victory' ? 'var(--gold)' : 'var(--red)'"
  >
    <p v-if="view.phase === 'defeat'">
      {{ view.blind.lostTo ? `${view.blind.lostTo}.` : '' }}
      {{ view.blind.boss?.name ?? view.blind.name }} needed
      {{ numberText(view.blind.target - view.blind.score) }} more.
    </p>
    <FigureList
      class="record"
      :rows="[
        ['Ante', `${view.ante.number} of ${view.ante.of}`],
        ['Best blind', view.bestScore],
        ['Best keep', view.record.bestKeep],
        ['All points', view.record.points],
        ['Blinds won', view.record.blinds],
        ['Skipped', view.record.skips],
        ['Turns', view.record.turns],
        ['Farkles', view.record.farkles],
        ['Hot dice', view.record.hotDice],
        ['Spent', dollars(view.record.spent)],
      ]"
    />
    <div class="last">
      <CopyButton :text="view.seed" :label="`Copy the seed ${view.seed}`">{{ view.seed }}</CopyButton>
      <button class="button big gold" @click="$emit('again')">New run</button>
    </div>
  </StagePanel>
</template>

<style scoped>
.record {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: 0 16px;
  font-size: 12px;
  white-space: nowrap;
}

.last {
  display: flex;
  flex-wrap: wrap;
  gap: 8px;

  .big {
    flex: 1;
  }
}
</style>
