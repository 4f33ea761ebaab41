<script setup lang="ts">
import { Check } from '@lucide/vue';
import { numberText } from '../../../effects/numbers.ts';
import type { LoungeView } from '../../../games/lucky-dice/career/lounge.ts';
import { linkTo } from '../../route.ts';
import FigureTile from '../../ui/FigureTile.vue';
import AmountList from './AmountList.vue';
import LoungeTile from './LoungeTile.vue';
import TileGroup from './TileGroup.vue';

defineProps<{ view: LoungeView }>();

const TOTALS = {
  runs: 'Runs',
  wins: 'Wins',
  blinds: 'Blinds won',
  bosses: 'Bosses beaten',
  turns: 'Turns',
  farkles: 'Farkles',
  hotDice: 'Hot dice',
  points: 'Points',
  spent: 'Money spent',
  found: 'Discovered',
};
</script>

<template>
  <section class="totals" aria-label="Statistics">
    <FigureTile v-for="(label, name) in TOTALS" :key="name" :label>{{
      numberText(view.totals[name] ?? 0)
    }}</FigureTile>
  </section>
  <p class="dim">Every run is in your <a :href="linkTo('history')">history</a>.</p>
  <TileGroup
    title="Achievements"
    :note="`${view.achievements.filter(({ count }) => count > 0).length} of ${view.achievements.length}`"
  >
    <LoungeTile v-for="card in view.achievements" :key="card.key" :card :faded="card.count === 0">
      <template #details>
        <p class="reward">
          <AmountList :amounts="card.reward" />
          <span v-if="card.repeats" class="dim"> each time</span>
          <span v-if="card.unlocks.length > 0" class="dim unlocks"
            >Unlocks {{ card.unlocks.join(', ') }}</span
          >
        </p>
      </template>
      <span v-if="card.count > 0" class="cluster earned"
        ><Check /> Earned {{ card.count > 1 ? `${card.count} times` : '' }}</span
      >
    </LoungeTile>
  </TileGroup>
</template>

<style scoped>
.totals {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(140px, 1fr));
  gap: 6px;
}

.reward {
  margin-top: 4px;
  font-size: 12px;
}

.unlocks {
  display: block;
}

.earned {
  color: var(--green);
  font-weight: 600;
}
</style>
