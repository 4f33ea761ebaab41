<script setup lang="ts">
import { computed } from 'vue';
import type { LuckyMove } from '../../games/lucky-dice/state.ts';
import type { LuckyView } from '../../games/lucky-dice/view.ts';
import { useKeys } from '../keys.ts';
import { usePlayback } from '../playback.ts';
import type { StageProps } from '../stage.ts';
import QuestionPanel from '../ui/QuestionPanel.vue';
import BlindPanel from './BlindPanel.vue';
import { useControls } from './controls.ts';
import type { TableDie } from './dice-scene.ts';
import FeltTable from './FeltTable.vue';
import HeldDice from './HeldDice.vue';
import OutcomePanel from './OutcomePanel.vue';
import { Reveal } from './reveal.ts';
import ScoreTally from './ScoreTally.vue';
import ShopCounter from './ShopCounter.vue';
import TurnActions from './TurnActions.vue';

const props = defineProps<StageProps<LuckyView, LuckyMove>>();

const reveal = new Reveal(props.view);
const { shown } = reveal;
const { busy, skip } = usePlayback(
  props,
  (view) => reveal.perform(view),
  (view) => reveal.settle(view),
);
const { chosen, keep, toggle, choose, act } = useControls(props, (places) => (reveal.chosen = places));

const choosing = computed(() => props.view.phase === 'keep' && (!busy.value || shown.tumbling));
const ended = computed(() => ['payout', 'victory', 'defeat'].includes(shown.view.phase));
const hand = computed(() => {
  if (busy.value || !choosing.value) return shown.hand;
  const scoring = props.view.keeps.flatMap(({ faces, refusal }) => (refusal ? [] : faces));
  return shown.hand.map((die, index): TableDie => {
    const pose = scoring.includes(die.face) ? 'scoring' : 'dud';
    return { ...die, pose: chosen.value.includes(index) ? 'chosen' : pose };
  });
});

useKeys((key, { repeat }) => {
  const { phase, question, keeps } = props.view;
  if (repeat || !/^([0-9akrb ]|Enter)$/.test(key)) return false;
  const wasBusy = busy.value;
  skip();
  if (question || phase === 'victory' || phase === 'defeat') return false;
  if (phase === 'payout' || phase === 'shop')
    return key === 'Enter' && !wasBusy && props.play({ type: 'next' });
  const best = keeps.find(({ refusal }) => !refusal);
  if (key === 'a') return best && choose(best);
  if (key === 'k' || key === 'Enter') return act();
  if (key === 'r' || key === 'b') return act(key === 'r' ? 'roll' : 'bank');
  return key === ' ' || toggle((Number(key) + 9) % 10);
});
</script>

<template>
  <div class="lucky" :aria-busy="busy" @click.capture="skip">
    <BlindPanel class="blind" :view="shown.view" />
    <HeldDice
      :view="shown.view"
      :callout="shown.callout"
      @sell="({ key, uid }) => play({ type: 'sell', die: key, uid })"
    />
    <div class="middle">
      <ShopCounter
        v-if="shown.view.shop"
        :shop="shown.view.shop"
        :inert="!!shown.view.question"
        @move="play"
      />
      <div v-else class="table" :inert="ended || !!shown.view.question">
        <FeltTable
          :hand
          :kept="shown.kept"
          :most="shown.view.turn.dice"
          :tumbling="shown.tumbling"
          :choosing
          :banner="shown.banner"
          @toggle="toggle"
          @confirm="act()"
        >
          <ScoreTally :shown :busy :keep :chosen="chosen.length" />
        </FeltTable>
        <TurnActions :view="shown.view" :busy :keep @choose="choose" @act="act" />
      </div>
      <QuestionPanel
        v-if="shown.view.question"
        :question="shown.view.question"
        @answer="(value) => play({ type: 'answer', value })"
      />
      <OutcomePanel v-else-if="ended" :view="shown.view" @next="play({ type: 'next' })" @again="again" />
    </div>
    <p class="for-readers" role="status">
      {{ view.steps.map((step) => ('by' in step ? `${step.by.name} ${step.text}` : step.text)).join('. ') }}
    </p>
  </div>
</template>

<style scoped>
.lucky {
  position: relative;
  display: grid;
  grid-template: max-content max-content minmax(330px, 1fr) / minmax(0, 1fr);
  gap: 8px;
  max-width: 1320px;
  height: 100%;
  max-height: 920px;
  margin: auto;
  padding: 8px;
}

.middle {
  position: relative;
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr);
}

.table {
  display: grid;
  grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
  gap: 8px;
}

@container stage (width >= 760px) {
  .lucky {
    grid-template: max-content minmax(330px, 1fr) / 270px minmax(0, 1fr);
    gap: 12px 16px;
    padding: 4px 16px 16px;
  }

  .blind {
    grid-row: span 2;
  }
}
</style>
