<script setup lang="ts">
import { computed } from 'vue';
import { numberText } from '../../effects/numbers.ts';
import type { LuckyView } from '../../games/lucky-dice/view/index.ts';
import type { KeepView } from '../../games/lucky-dice/view/keeps.ts';
import ItemToken from './ItemToken.vue';
import PipFaces from './PipFaces.vue';

const props = defineProps<{ view: LuckyView; busy: boolean; keep: KeepView | undefined }>();
defineEmits<{ choose: [keep: KeepView]; act: [then?: 'roll' | 'bank']; skip: [] }>();

const offered = computed(() => (props.busy ? [] : props.view.keeps.filter(({ refusal }) => !refusal)));
/** What the player faces once the chosen dice are kept. */
const outlook = computed(() => props.keep?.then ?? props.view.outlook);
const canBank = computed(() => !!outlook.value && !outlook.value.bankRefusal);

const risk = computed(() => {
  const chance = outlook.value?.farkleChance ?? null;
  if (chance === null) return '';
  const percent = Math.round(chance * 100);
  return `${percent === 0 && chance > 0 ? '<1' : percent === 100 && chance < 1 ? '>99' : percent}% Farkle`;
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
      <template v-if="!busy && view.blind.skip">
        <button class="button skip" @click="$emit('skip')">
          <ItemToken v-if="view.blind.skip.tag" :card="view.blind.skip.tag" />
          Skip {{ view.blind.skip.tag ? `for ${view.blind.skip.tag.name}` : 'this blind' }}
        </button>
        <p class="dim">{{ view.blind.skip.tag?.description }}</p>
      </template>
      <p v-else-if="!busy && view.turn.kept.length > 0" class="dim">{{ view.outlook?.bankRefusal }}</p>
    </div>
    <button class="button big blue" :aria-disabled="!keep?.then" @click="$emit('act')">
      Keep <kbd aria-hidden="true">K</kbd>
    </button>
    <button class="button big gold" :aria-disabled="!outlook" @click="$emit('act', 'roll')">
      <span>
        Roll {{ outlook?.hand }}<small v-if="risk">{{ risk }}</small>
      </span>
      <kbd aria-hidden="true">R</kbd>
    </button>
    <button
      class="button big green"
      :aria-disabled="!canBank"
      :title="outlook?.bankRefusal ?? undefined"
      @click="$emit('act', 'bank')"
    >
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

  .skip,
  p {
    font-size: clamp(11px, 2cqw, 13px);
    line-height: 1.2;
  }
}

.token {
  font-size: 22px;
}

small {
  display: block;
  margin-bottom: 2px;
  font: 700 11px/1.1 var(--body);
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
