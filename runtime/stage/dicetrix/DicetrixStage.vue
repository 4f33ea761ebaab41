<script setup lang="ts">
import { Pause } from '@lucide/vue';
import { useEventListener } from '@vueuse/core';
import { computed, shallowRef, watch } from 'vue';
import { numberText } from '../../effects/numbers.ts';
import { landing } from '../../games/dicetrix/piece.ts';
import type { DicetrixMove } from '../../games/dicetrix/state.ts';
import type { DicetrixView } from '../../games/dicetrix/view.ts';
import { useClock, usePause } from '../clock.ts';
import { keyOf, useKeys } from '../keys.ts';
import { usePlayback } from '../playback.ts';
import { SOUNDS, playSound } from '../sound.ts';
import type { StageProps } from '../stage.ts';
import CountUp from '../ui/CountUp.vue';
import FigureList from '../ui/FigureList.vue';
import FigureTile from '../ui/FigureTile.vue';
import ModalDialog from '../ui/ModalDialog.vue';
import QuestionPanel from '../ui/QuestionPanel.vue';
import StagePanel from '../ui/StagePanel.vue';
import ControlPad from './ControlPad.vue';
import DiceLegend from './DiceLegend.vue';
import DiceWell from './DiceWell.vue';
import { foresee } from './foresee.ts';
import { useHeld, type Control } from './held.ts';
import { performMove } from './perform.ts';
import PiecePicture from './PiecePicture.vue';
import { WellScene } from './well-scene.ts';

const props = defineProps<StageProps<DicetrixView, DicetrixMove>>();

const KEYS = new Map<string, Control>([
  ['ArrowLeft', 'left'],
  ['a', 'left'],
  ['ArrowRight', 'right'],
  ['d', 'right'],
  ['ArrowDown', 'down'],
  ['s', 'down'],
  ['ArrowUp', 'rotateRight'],
  ['w', 'rotateRight'],
  ['x', 'rotateRight'],
  ['z', 'rotateLeft'],
  [' ', 'drop'],
]);

const scene = new WellScene();
const effects = shallowRef<readonly string[]>([]);
const { busy, skip } = usePlayback(
  props,
  (view) => performMove(scene, view, (text) => (effects.value = [...effects.value.slice(-2), text])),
  ({ board }) => scene.showBoard(board, false),
);
/** The moves that the engine has not answered yet. */
const unanswered = shallowRef<readonly Control[]>([]);
const piece = computed(() => foresee(props.view, unanswered.value));
watch(
  [() => props.view, piece, busy],
  ([view, shown]) => {
    scene.learn(view.looks);
    scene.showPiece(shown?.dice ?? [], shown && !busy.value ? landing(view.board, shown) : []);
    if (!props.moved) effects.value = [];
  },
  { immediate: true },
);

const paused = usePause(true);
const helping = shallowRef(false);
const live = computed(() => !props.view.over && !props.view.question && !props.watching);
const restartClock = useClock(
  () => live.value && !paused.value && !busy.value,
  () => props.view.fallMs,
  () => void props.play({ type: 'tick' }, true),
);

// The next piece can be steered while a cascade plays. Only a hard drop cuts the cascade short.
const held = useHeld((type) => {
  if (!live.value) return;
  paused.value = false;
  if (type === 'drop') skip();
  if (type === 'drop' || type === 'down') restartClock();
  else playSound(type === 'left' || type === 'right' ? SOUNDS.unpick : SOUNDS.pick);
  unanswered.value = [...unanswered.value, type];
  void props.play({ type }, true).finally(() => (unanswered.value = unanswered.value.slice(1)));
});
watch(paused, (now) => now && held.release());

useKeys((key, { repeat }) => {
  const control = KEYS.get(key);
  if (!live.value || (!control && !['p', 'Escape', 'Enter'].includes(key))) return false;
  if (repeat) return true;
  if (control && !(paused.value && control === 'drop')) return held.press(control);
  return void (paused.value = !paused.value);
});
useEventListener('keyup', (event) => {
  const control = KEYS.get(keyOf(event));
  if (control) held.release(control);
});

function togglePause({ currentTarget }: MouseEvent): void {
  paused.value = !paused.value;
  // Otherwise the space bar would press this button again, and not drop the piece.
  (currentTarget as HTMLElement).closest<HTMLElement>('.dicetrix')?.focus();
}
</script>

<template>
  <div class="dicetrix" tabindex="-1">
    <div class="field-of-play">
      <DiceWell :view :scene :falling="piece?.dice ?? []" />
      <button v-if="paused && live" class="button big blue resume" @click="togglePause">
        {{ view.pieces > 1 ? 'Paused. Go on' : 'Start' }} <kbd aria-hidden="true">Enter</kbd>
      </button>
    </div>

    <aside aria-label="The game">
      <h2>{{ view.difficulty.name }}</h2>
      <FigureTile label="Score" tone="gold"><CountUp :value="view.score" /></FigureTile>
      <FigureTile label="Next"
        ><PiecePicture :dice="view.next" :looks="view.looks" :size="110" :largest-cell="34"
      /></FigureTile>
      <FigureTile v-if="best !== undefined" label="Best">{{
        numberText(Math.max(best, view.score))
      }}</FigureTile>
      <FigureTile label="Cleared">{{ numberText(view.cleared) }}</FigureTile>
      <button class="button" :disabled="paused || !live" @click="togglePause"><Pause /> Pause</button>
      <template v-if="paused && live">
        <button class="button help" @click="helping = true">Help</button>
        <button v-if="view.pieces > 1" class="button" @click="play({ type: 'quit' })">End game</button>
      </template>
      <ul class="effects dim" aria-label="Latest effects">
        <li v-for="(text, index) in effects" :key="index">{{ text }}</li>
      </ul>
    </aside>

    <DiceLegend class="panel legend" :legend="view.legend" />
    <ModalDialog v-if="helping" title="How to play" @close="helping = false"
      ><DiceLegend :legend="view.legend"
    /></ModalDialog>

    <ControlPad class="controls" :held />
    <QuestionPanel
      v-if="view.question"
      :question="view.question"
      @answer="(value) => play({ type: 'answer', value })"
    />
    <StagePanel
      v-else-if="view.over && !busy"
      :title="view.score > (best ?? Infinity) ? 'A new best!' : 'Game over'"
    >
      <FigureList
        :rows="[
          ['Score', view.score],
          ['Pieces', view.pieces],
          ['Dice cleared', view.cleared],
          ['Longest cascade', view.longestCascade],
        ]"
      />
      <button class="button big blue" @click="again">Play again</button>
    </StagePanel>
  </div>
</template>

<style scoped>
.dicetrix {
  position: relative;
  display: grid;
  grid-template: 'well side' minmax(240px, 1fr) 'pad pad' auto / minmax(0, 1fr) clamp(92px, 26cqw, 150px);
  gap: 8px;
  height: 100%;
  margin: auto;
  padding: 8px;
}

.field-of-play {
  position: relative;
  display: grid;
  grid-area: well;
}

.resume {
  position: absolute;
  top: 42%;
  left: 50%;
  outline: 6px solid #100e1bcc;
  transform: translate(-50%, -50%);
}

aside {
  display: flex;
  flex-direction: column;
  grid-area: side;
  gap: 6px;
  overflow: hidden auto;
}

h2 {
  color: var(--blue);
  font-size: clamp(18px, 3.6cqmin, 30px);
  text-align: center;
  overflow-wrap: anywhere;
}

.effects {
  font-size: 11px;
  text-align: center;
}

.controls {
  grid-area: pad;
}

.dicetrix .legend {
  display: none;
  grid-area: legend;
  align-self: start;
  max-height: 100%;
  padding: 14px;
  overflow-y: auto;
}

@container stage (width >= 760px) {
  .dicetrix {
    grid-template:
      'legend well side' minmax(240px, 1fr) 'legend well pad' auto / 220px minmax(0, 54cqh)
      200px;
    gap: 12px 18px;
    justify-content: center;
    padding: 4px 16px 16px;
  }

  .dicetrix .legend {
    display: grid;
  }

  .help {
    display: none;
  }
}
</style>
