<script setup lang="ts">
import { Lightbulb, Pause } from '@lucide/vue';
import { computed, ref, shallowRef, useTemplateRef, watch } from 'vue';
import { numberText } from '../../effects/numbers.ts';
import type { SetMove } from '../../games/set/state.ts';
import type { SetView } from '../../games/set/view.ts';
import { useClock, usePause } from '../clock.ts';
import { useKeys } from '../keys.ts';
import { usePlayback, type Performance } from '../playback.ts';
import { SOUNDS, melody, playSound } from '../sound.ts';
import type { StageProps } from '../stage.ts';
import QuestionPanel from '../ui/QuestionPanel.vue';
import StagePanel from '../ui/StagePanel.vue';
import CardTable from './CardTable.vue';
import RoundBar from './RoundBar.vue';
import RoundChoice from './RoundChoice.vue';
import RoundResult from './RoundResult.vue';

const props = defineProps<StageProps<SetView, SetMove>>();

const shown = shallowRef(props.view);
const judged = shallowRef<{ cards: readonly number[]; right: boolean } | null>(null);
const message = shallowRef({ text: '', tone: 'dim' });
const chosen = ref<number[]>([]);

function* perform({ steps }: SetView): Performance {
  for (const step of steps) {
    if (step.type !== 'note') continue;
    if (step.note === 'won' || step.note === 'failed')
      playSound(step.note === 'won' ? SOUNDS.win : SOUNDS.loss);
    if (!('points' in step)) continue;
    const right = step.note === 'set' || step.note === 'noSet';
    playSound(right ? melody([12, 16, 19]) : SOUNDS.miss);
    if (!('cards' in step)) continue;
    judged.value = { cards: step.cards, right };
    yield { set: 350, miss: 700, wrongCall: 1_600 }[step.note];
  }
}

const { busy, skip } = usePlayback(props, perform, (view) => {
  [shown.value, judged.value] = [view, null];
  chosen.value = chosen.value.filter(
    (card) => view.phase === 'play' && view.board.some((face) => face?.id === card),
  );
});

watch(
  () => props.view,
  ({ steps }) => {
    const said = steps.flatMap((step) => {
      if (step.type === 'operation') return step.op === 'setState' ? [] : [`${step.by.name} ${step.text}`];
      if ('points' in step) return [`${step.text} (${step.points < 0 ? '' : '+'}${numberText(step.points)})`];
      return 'note' in step && ['hint', 'reshuffle'].includes(step.note) ? [step.text] : [];
    });
    const notes = steps.map((step) => ('note' in step ? step.note : ''));
    const tone =
      notes.includes('miss') || notes.includes('wrongCall')
        ? 'red'
        : notes.includes('hint')
          ? 'blue'
          : 'green';
    if (said.length > 0 || notes.includes('begin') || !props.moved)
      message.value = { text: said.join('. '), tone };
  },
  { immediate: true },
);

// A round that was not begun here, as after a reload or in a preview, waits for the player.
const paused = usePause(true);
const playing = computed(() => props.view.phase === 'play' && !props.view.question && !props.watching);
const isTimed = computed(() => props.view.round.secondsLeft !== null);
/** In a timed round, a pause is no time to think. The cards stay in view only for a designer at the source. */
const covered = computed(() => paused.value && playing.value && isTimed.value && !props.previewing);
useClock(
  () => playing.value && !paused.value && !busy.value,
  () => 1_000,
  () => void props.play({ type: 'tick' }, true),
);

function act(move: SetMove): void {
  skip();
  paused.value = false;
  chosen.value = [];
  void props.play(move);
}

function toggle(card: number): void {
  skip();
  paused.value = false;
  const cellOf = (id: number): number => props.view.board.findIndex((face) => face?.id === id);
  if (cellOf(card) < 0) return;
  const was = chosen.value.includes(card);
  chosen.value = was ? chosen.value.filter((other) => other !== card) : [...chosen.value, card];
  playSound(was ? SOUNDS.unpick : SOUNDS.pick);
  if (chosen.value.length === props.view.round.setSize)
    act({ type: 'pick', cells: chosen.value.map(cellOf) });
}

const table = useTemplateRef('table');
const ARROWS = new Map<string, [number, number]>([
  ['ArrowLeft', [-1, 0]],
  ['ArrowRight', [1, 0]],
  ['ArrowUp', [0, -1]],
  ['ArrowDown', [0, 1]],
]);
useKeys((key, { repeat }) => {
  const { phase, choices, question } = props.view;
  const arrow = ARROWS.get(key);
  if (arrow && playing.value) return table.value?.step(...arrow);
  if (repeat || question) return false;
  if (key === 'Enter' && phase === 'result') return busy.value ? skip() : act({ type: 'next' });
  if (key === 'Enter' && choices.length === 1) return act({ type: 'begin' });
  if (key === 'p' || (key === 'Enter' && covered.value)) return void (paused.value = !paused.value);
  if (!playing.value || covered.value) return false;
  if (key === 'Escape') return void (chosen.value = []);
  return (key === 'n' || key === 'h') && act({ type: key === 'n' ? 'noSet' : 'hint' });
});
</script>

<template>
  <div class="set">
    <RoundChoice
      v-if="shown.phase === 'choose'"
      :view="shown"
      @begin="(round) => act({ type: 'begin', round })"
    />
    <div v-else class="round" :inert="shown.phase !== 'play' || covered || !!shown.question">
      <RoundBar class="bar" :view="shown" />
      <CardTable
        ref="table"
        :class="{ covered }"
        :view="shown"
        :animate="moved"
        :chosen
        :judged
        @toggle="toggle"
      />
      <p class="message" role="status" :style="{ color: `var(--${message.tone})` }">{{ message.text }}</p>
      <div class="actions">
        <button class="button big gold" @click="act({ type: 'noSet' })">
          No set <kbd aria-hidden="true">N</kbd>
        </button>
        <button class="button big blue" @click="act({ type: 'hint' })">
          <Lightbulb /> Hint <kbd aria-hidden="true">H</kbd>
        </button>
        <button
          v-if="isTimed"
          class="button big"
          aria-label="Pause"
          :aria-pressed="paused"
          @click="paused = !paused"
        >
          <Pause />
        </button>
      </div>
    </div>
    <QuestionPanel
      v-if="shown.question"
      :question="shown.question"
      @answer="(value) => play({ type: 'answer', value })"
    />
    <StagePanel v-else-if="covered" title="Paused">
      <button class="button big green" @click="paused = false">
        Go on <kbd aria-hidden="true">Enter</kbd>
      </button>
    </StagePanel>
    <RoundResult
      v-else-if="!['choose', 'play'].includes(shown.phase)"
      :view="shown"
      @next="act({ type: 'next' })"
      @again="again"
    />
  </div>
</template>

<style scoped>
.set {
  position: relative;
  height: 100%;
}

.round {
  display: grid;
  grid-template: max-content minmax(200px, 1fr) 38px auto / minmax(0, 1fr);
  gap: 4px;
  max-width: 1320px;
  height: 100%;
  margin: auto;
  padding: 8px;
}

.covered {
  visibility: hidden;
}

.message {
  align-self: center;
  max-height: 100%;
  overflow-y: auto;
  font-size: clamp(12.5px, 1.6cqw, 16px);
  font-weight: 600;
  line-height: 1.3;
  text-align: center;
}

.actions {
  display: flex;
  gap: 8px;
  justify-content: center;

  .gold,
  .blue {
    flex: 1;
    max-width: 260px;
  }
}

@container stage (width >= 760px) {
  .round {
    grid-template: minmax(200px, 1fr) 38px auto / 250px minmax(0, 1fr);
    column-gap: 16px;
    padding: 4px 16px 16px;
  }

  .bar {
    grid-row: span 3;
  }
}
</style>
