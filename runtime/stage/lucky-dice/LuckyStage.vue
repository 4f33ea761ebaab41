<script setup lang="ts">
import { computed } from 'vue';
import type { LuckyMove } from '../../games/lucky-dice/state.ts';
import type { LuckyView } from '../../games/lucky-dice/view/index.ts';
import { useKeys } from '../keys.ts';
import { usePlayback } from '../playback.ts';
import type { StageProps } from '../stage.ts';
import QuestionChoices from '../ui/QuestionChoices.vue';
import StagePanel from '../ui/StagePanel.vue';
import BlindPanel from './BlindPanel.vue';
import BossEntrance from './BossEntrance.vue';
import { useControls } from './controls.ts';
import type { TableDie } from './dice-scene.ts';
import FeltTable from './FeltTable.vue';
import ItemTray from './ItemTray.vue';
import { lookStyle } from './look.ts';
import OutcomePanel from './OutcomePanel.vue';
import { usePacing } from './pacing.ts';
import PackOpening from './PackOpening.vue';
import PipFaces from './PipFaces.vue';
import RescueActions from './RescueActions.vue';
import { Reveal } from './reveal.ts';
import ScoreTally from './ScoreTally.vue';
import ShopCounter from './ShopCounter.vue';
import TurnActions from './TurnActions.vue';
import TutorialTip from './TutorialTip.vue';

const props = defineProps<StageProps<LuckyView, LuckyMove>>();

const reveal = new Reveal(props.view);
const { shown } = reveal;
const { busy, skip } = usePlayback(
  props,
  (view) => reveal.perform(view),
  (view) => reveal.settle(view),
);
const { chosen, keep, toggle, choose, act } = useControls(props, (places) => (reveal.chosen = places));

const { paused, covered } = usePacing(props);

const isRescue = ({ phase }: LuckyView): boolean => phase === 'farkle' || phase === 'loss';
const choosing = computed(
  () => props.view.phase === 'keep' && !props.view.question && (!busy.value || shown.tumbling),
);
const hasTips = computed(() => !props.previewing && !props.watching && !props.view.duel);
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
  if (covered.value) return key === 'Enter' && void (paused.value = false);
  if (props.view.duel?.next) return false;
  if (repeat || !/^([0-9akrb ]|Enter)$/.test(key)) return false;
  const wasBusy = busy.value;
  skip();
  if (question || ['victory', 'defeat', 'pack'].includes(phase)) return false;
  if (isRescue(props.view)) return key === 'Enter' && !wasBusy && props.play({ type: 'accept' });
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
  <div
    class="lucky"
    :class="{ still: previewing && !moved, covered }"
    :style="lookStyle"
    :aria-busy="busy"
    @click.capture="skip"
  >
    <BlindPanel class="blind" :view="shown.view" :paused @pause="paused = !paused" />
    <ItemTray
      :view="shown.view"
      :callout="shown.callout"
      :inert="covered || !!view.duel?.next"
      @move="play"
    />
    <div class="middle" :inert="covered || !!view.duel?.next">
      <template v-if="shown.view.shop || shown.view.pack">
        <ShopCounter v-if="shown.view.shop" :shop="shown.view.shop" :inert="!!view.question" @move="play" />
        <PackOpening
          v-if="shown.view.pack"
          :pack="shown.view.pack"
          :duel="shown.view.duel"
          :inert="!!view.question"
          @move="play"
        />
        <TutorialTip v-if="hasTips" class="shop-tip" :view="shown.view" :busy />
      </template>
      <div v-else class="table" :inert="ended">
        <FeltTable
          :hand
          :kept="shown.kept"
          :most="shown.view.turn.dice"
          :tumbling="shown.tumbling"
          :choosing
          :banner="shown.banner"
          :impact="shown.impact"
          @toggle="toggle"
          @confirm="act()"
        >
          <ScoreTally :shown :busy :keep :chosen="chosen.length" />
          <template #tip
            ><TutorialTip v-if="hasTips" :view="shown.view" :busy="busy || !!view.question"
          /></template>
        </FeltTable>
        <RescueActions v-if="isRescue(shown.view)" :view="shown.view" :inert="!!view.question" @move="play" />
        <TurnActions
          v-else
          :view="shown.view"
          :busy
          :keep
          :inert="!!view.question"
          @choose="choose"
          @act="act"
          @skip="play({ type: 'skip' })"
        />
      </div>
      <BossEntrance v-if="shown.entrance" v-bind="shown.entrance" />
      <section v-if="view.question" class="panel question" role="dialog" :aria-label="view.question.asker">
        <h3>{{ view.question.asker }}</h3>
        <QuestionChoices :question="view.question" @answer="(value) => play({ type: 'answer', value })">
          <template v-if="['dice', 'face'].includes(view.question.type)" #default="{ option }">
            <PipFaces class="pips" :faces="[Number(option.label)]" />
          </template>
        </QuestionChoices>
      </section>
      <OutcomePanel v-else-if="ended" :view="shown.view" @move="play" @again="again" />
    </div>
    <StagePanel v-if="covered" title="The clock is stopped">
      <button class="button big green" @click="paused = false">
        Go on <kbd aria-hidden="true">Enter</kbd>
      </button>
    </StagePanel>
    <p class="for-readers" role="status">
      {{ view.steps.map((step) => ('by' in step ? `${step.by.name} ${step.text}` : step.text)).join('. ') }}
    </p>
  </div>
</template>

<style scoped>
.lucky {
  position: relative;
  display: grid;
  grid-template: max-content max-content minmax(270px, 1fr) / minmax(0, 1fr);
  gap: 6px;
  max-width: 1320px;
  height: 100%;
  max-height: 920px;
  margin: auto;
  padding: 2px 8px 8px;
}

.lucky::before {
  content: '';
  position: absolute;
  z-index: -1;
  inset: 0;
  border-radius: 18px;
  background: var(--scenery);
}

.covered .middle {
  visibility: hidden;
}

/* Beside the editor, frames that only decorate would delay the ones that follow a keystroke. */
.still :deep(*),
.still :deep(::before) {
  animation: none !important;
  transition: none !important;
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

.shop-tip {
  position: absolute;
  inset: auto 8px 62px;
}

.question {
  position: absolute;
  z-index: 5;
  inset: auto 0 0;
  display: flex;
  flex-wrap: wrap;
  gap: 8px 12px;
  align-items: baseline;
  justify-content: center;
  min-height: 104px;
  max-height: 100%;
  padding: 10px 6px;
  overflow-y: auto;
  border-color: var(--blue);
  animation: rise-in 0.15s;

  h3 {
    color: var(--blue);
    font-size: 18px;
  }
}

.question :deep(.choices) {
  width: 100%;
}

.pips {
  font-size: 30px;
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
