<script setup lang="ts">
import { computed } from 'vue';
import { numberText } from '../../effects/numbers.ts';
import type { KeepView, LuckyView } from '../../games/lucky-dice/view.ts';
import PipFaces from './PipFaces.vue';

const props = defineProps<{ view: LuckyView; busy: boolean; keep: KeepView | undefined }>();
defineEmits<{ choose: [keep: KeepView]; act: [then?: 'roll' | 'bank'] }>();

const offered = computed(() => (props.busy ? [] : props.view.keeps.filter(({ refusal }) => !refusal)));
const canKeep = computed(() => props.keep !== undefined && !props.keep.refusal);
const canRoll = computed(() => canKeep.value || props.view.phase === 'roll');
const canBank = computed(
  () => canKeep.value || (props.view.phase === 'roll' && !props.view.turn.bankRefusal),
);

const toRoll = computed(() => {
  const { roll, turn } = props.view;
  return props.keep ? roll.length - props.keep.faces.length || turn.dice : turn.hand;
});
const toBank = computed(() => {
  const { points } = props.view.turn;
  const more = props.keep ? props.keep.worth : { score: 0, certain: true };
  return points === null || !more?.certain || !canBank.value ? '' : numberText(points + more.score);
});
const worthOf = ({ worth }: KeepView): string =>
  worth ? `${worth.certain ? '' : '~'}${numberText(worth.score)}` : '?';
</script>

<template>
  <div class="actions">
    <div class="keeps" role="group" aria-label="Possible keeps">
      <button
        v-for="option in offered"
        :key="option.faces.join()"
        class="button"
        :aria-label="`${option.faces.join(' ')}: ${option.label}, ${worthOf(option)}`"
        :aria-pressed="option === keep"
        @click="$emit('choose', option)"
      >
        <PipFaces :faces="option.faces" /><span class="display">{{ worthOf(option) }}</span>
      </button>
      <p v-if="!busy && view.turn.bankRefusal && view.turn.kept.length > 0" class="dim">
        {{ view.turn.bankRefusal }}
      </p>
    </div>
    <button class="button big blue" :aria-disabled="!canKeep" @click="$emit('act')">
      Keep <kbd aria-hidden="true">K</kbd>
    </button>
    <button class="button big gold" :aria-disabled="!canRoll" @click="$emit('act', 'roll')">
      Roll {{ canRoll ? toRoll : '' }} <kbd aria-hidden="true">R</kbd>
    </button>
    <button class="button big green" :aria-disabled="!canBank" @click="$emit('act', 'bank')">
      Bank {{ toBank }} <kbd aria-hidden="true">B</kbd>
    </button>
  </div>
</template>

<style scoped>
.actions {
  display: grid;
  grid-template-columns: 2fr 3fr 3fr;
  gap: 6px 8px;
}

.keeps {
  display: flex;
  grid-column: 1 / -1;
  gap: 6px;
  align-items: center;
  justify-content: safe center;
  height: 46px;
  padding: 0 4px;
  overflow: auto hidden;

  .button {
    --tone: var(--raised);
    padding: 0 9px;
    font-size: 17px;
    animation: rise-in 0.15s;
  }

  [aria-pressed='true'] {
    box-shadow: inset 0 0 0 2px var(--gold);
    color: var(--gold);
  }
}

@container stage (width < 480px) {
  .big {
    padding: 0 6px;
    font-size: 18px;
  }

  kbd {
    display: none;
  }
}
</style>
