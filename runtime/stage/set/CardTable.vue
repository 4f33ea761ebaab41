<script setup lang="ts">
import { Check, Lightbulb, X } from '@lucide/vue';
import { computed, useTemplateRef, watch } from 'vue';
import type { SetView } from '../../games/set/view.ts';
import { useCanvas } from '../canvas.ts';
import { CardScene } from './card-scene.ts';
import { gridFor } from './layout.ts';

const props = defineProps<{
  view: SetView;
  animate: boolean;
  chosen: readonly number[];
  /** The cards of the latest call, while it is shown. */
  judged: { cards: readonly number[]; right: boolean } | null;
}>();
defineEmits<{ toggle: [card: number] }>();

const scene = new CardScene();
const { width, height } = useCanvas(useTemplateRef<HTMLDivElement>('canvas'), [scene.layer]);
const size = computed(() => `${props.view.round.boardSize.columns} ${props.view.round.boardSize.rows}`);
const grid = computed(() => {
  const [columns = 1, rows = 1] = size.value.split(' ').map(Number);
  return gridFor({ columns, rows }, { width: width.value, height: height.value });
});
// Each second brings a new view, which seldom changes a card.
const cards = computed(() => JSON.stringify(props.view.board));
watch([cards, grid], ([, now], [, before]) =>
  scene.arrange(props.view.board, now, props.animate && now === before),
);

function markOf(card: number): 'right' | 'wrong' | 'chosen' | 'hinted' | undefined {
  const { hinted } = props.view.round;
  if (props.judged?.cards.includes(card)) return props.judged.right ? 'right' : 'wrong';
  if (props.chosen.includes(card)) return 'chosen';
  return hinted !== 'none' && hinted.includes(card) ? 'hinted' : undefined;
}
const ICONS = { right: Check, wrong: X, chosen: Check, hinted: Lightbulb };

const twins = useTemplateRef('twins');
/** Moves the focus among the cards, over any empty cells. */
function step(across: number, down: number): void {
  const buttons = [...(twins.value?.querySelectorAll('button') ?? [])];
  const from = buttons.findIndex((button) => button === document.activeElement);
  const by = across + down * grid.value.columns;
  let to = from < 0 ? buttons.findIndex(({ disabled }) => !disabled) : from + by;
  while (buttons[to]?.disabled) to += by;
  buttons[to]?.focus();
}
defineExpose({ step });
</script>

<template>
  <div class="table">
    <div ref="canvas" class="canvas" />
    <div ref="twins" role="group" aria-label="Cards">
      <button
        v-for="(face, cell) in view.board"
        :key="cell"
        class="twin"
        :class="face && markOf(face.id)"
        :style="{
          left: `${grid.middleOf(cell).x - grid.width / 2}px`,
          top: `${grid.middleOf(cell).y - grid.height / 2}px`,
          width: `${grid.width}px`,
          height: `${grid.height}px`,
          borderRadius: `${11 * grid.scale}px`,
        }"
        :disabled="!face"
        :aria-label="face ? `${face.label}${markOf(face.id) === 'hinted' ? ' (hint)' : ''}` : 'Empty'"
        :aria-pressed="!!face && chosen.includes(face.id)"
        @click="face && $emit('toggle', face.id)"
      >
        <span v-if="face && markOf(face.id)" class="mark"
          ><component :is="ICONS[markOf(face.id) ?? 'chosen']"
        /></span>
      </button>
    </div>
  </div>
</template>

<style scoped>
.table {
  position: relative;
  border: 1px solid var(--line);
  border-radius: 18px;
  background: radial-gradient(90% 90% at 50% 40%, #24496b, #131f3a);
}

.canvas {
  position: absolute;
  inset: 0;
  overflow: hidden;
}

.twin {
  position: absolute;
  outline-offset: 5px;
  box-shadow: 0 0 0 4px var(--mark, transparent);
  transition: box-shadow 0.1s;

  &:disabled {
    border: 2px dashed #fff2;
    cursor: default;
  }
}

.chosen {
  --mark: var(--gold);
}

.hinted {
  --mark: var(--blue);
}

.right {
  --mark: var(--green);
}

.wrong {
  --mark: var(--red);
}

.mark {
  position: absolute;
  top: -7px;
  right: -7px;
  display: grid;
  padding: 4px;
  border-radius: 50%;
  background: var(--mark);
  color: var(--ink);
  animation: pop-in 0.15s;

  .lucide {
    stroke-width: 3;
  }
}
</style>
