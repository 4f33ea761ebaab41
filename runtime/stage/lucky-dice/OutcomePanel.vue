<script setup lang="ts">
import { computed } from 'vue';
import { numberText } from '../../effects/numbers.ts';
import type { LuckyMove } from '../../games/lucky-dice/state.ts';
import type { LuckyView } from '../../games/lucky-dice/view/index.ts';
import { scoreText } from '../score-text.ts';
import CopyButton from '../ui/CopyButton.vue';
import FigureList from '../ui/FigureList.vue';
import StagePanel from '../ui/StagePanel.vue';

const props = defineProps<{ view: LuckyView }>();
defineEmits<{ move: [move: LuckyMove]; again: [] }>();

const dollars = (amount: number): string => `${amount < 0 ? '−' : ''}$${numberText(Math.abs(amount))}`;
const total = computed(() => props.view.payout.reduce((sum, { amount }) => sum + amount, 0));
const verdict = computed(() => {
  const [best, other] = props.view.duel?.players.toSorted((a, b) => b.total - a.total) ?? [];
  return best?.total === other?.total ? 'A draw' : `Winner: ${best?.name}`;
});
</script>

<template>
  <StagePanel v-if="!view.record" title="Blind won" tone="var(--gold)">
    <FigureList :rows="view.payout.map(({ label, amount }) => [label, dollars(amount)])" />
    <button class="button big gold" @click="$emit('move', { type: 'next' })">
      Collect {{ dollars(total) }} <kbd aria-hidden="true">Enter</kbd>
    </button>
  </StagePanel>
  <StagePanel v-else-if="view.duel" :title="verdict" tone="var(--gold)">
    <FigureList :rows="view.duel.players.map(({ name, total }) => [name, total])" />
    <button class="button big gold" @click="$emit('again')">Rematch</button>
  </StagePanel>
  <StagePanel
    v-else
    class="summary"
    :title="view.phase === 'victory' ? 'You won the run' : 'Run over'"
    :tone="view.phase === 'victory' ? 'var(--gold)' : 'var(--red)'"
  >
    <p v-if="view.phase === 'defeat'">
      {{ view.blind.lostTo ? `${view.blind.lostTo}.` : '' }}
      <template v-if="view.blind.score < view.blind.target"
        >{{ view.blind.boss?.name ?? view.blind.name }} needed
        {{ scoreText(view.blind.target - view.blind.score) }} more.</template
      >
    </p>
    <p v-if="view.run.score !== null" class="display score">Score {{ numberText(view.run.score) }}</p>
    <FigureList
      class="record"
      :rows="[
        ['Ante', view.ante.of === null ? view.ante.number : `${view.ante.number} of ${view.ante.of}`],
        ['Best blind', scoreText(view.bestScore)],
        ['Best keep', scoreText(view.record.bestKeep)],
        ['All points', scoreText(view.record.points)],
        ['Blinds won', view.record.blinds],
        ['Skipped', view.record.skips],
        ['Turns', view.record.turns],
        ['Farkles', view.record.farkles],
        ['Hot dice', view.record.hotDice],
        ['Spent', dollars(view.record.spent)],
      ]"
    />
    <button v-if="view.run.onward" class="button big blue" @click="$emit('move', { type: view.run.onward })">
      {{
        view.run.onward === 'endless'
          ? 'Go on into Endless'
          : `Start run ${view.run.number + 1} of ${view.run.of}`
      }}
    </button>
    <div v-if="view.run.onward !== 'next'" class="last">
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

.score {
  color: var(--gold);
  font-size: 24px;
}

/* On a phone the figures scroll, and the way on must stay in view. */
.last {
  position: sticky;
  bottom: 0;
  background: var(--panel);
  box-shadow: 0 12px 0 var(--panel);
  display: flex;
  flex-wrap: wrap;
  gap: 8px;

  .big {
    flex: 1;
  }
}
</style>
