<script setup lang="ts">
import { PopoverAnchor, PopoverContent, PopoverPortal, PopoverRoot } from 'reka-ui';
import { computed, ref, useTemplateRef } from 'vue';
import { numberText } from '../../effects/numbers.ts';
import type { LuckyMove } from '../../games/lucky-dice/state.ts';
import type { HeldCard } from '../../games/lucky-dice/view/cards.ts';
import ItemDetails from './ItemDetails.vue';
import ItemToken from './ItemToken.vue';
import type { Callout } from './reveal.ts';
import ThemeBurst from './ThemeBurst.vue';

export interface Action {
  label: string;
  move: LuckyMove;
  tone?: string;
  refusal?: string | null;
}

const props = defineProps<{
  card: HeldCard;
  callout: Callout | null;
  /** More to say of it, a sentence each. */
  notes?: string[];
  /** How many of them this stands for. */
  copies?: number;
  /** Where it can be moved to. */
  shifts?: Action[];
}>();
const emit = defineEmits<{ move: [move: LuckyMove] }>();

/** A pointer or the focus shows the details, and a press keeps them open to be used. */
const opened = ref<'peek' | 'pinned'>();
const peek = (): unknown => (opened.value ??= 'peek');
const unpeek = (): unknown => opened.value === 'peek' && (opened.value = undefined);
const handle = useTemplateRef('anchor');

const counter = computed(() => props.card.counter ?? props.card.parts.find((part) => part.counter)?.counter);
const actions = computed((): Action[] => {
  const { key: entry, uid, use, sellPrice } = props.card;
  const all: Action[] = [];
  if (use) all.push({ label: 'Use', move: { type: 'use', entry, uid }, tone: 'green', refusal: use.refusal });
  if (sellPrice !== null)
    all.push({ label: `Sell for $${sellPrice}`, move: { type: 'sell', entry, uid }, tone: 'gold' });
  return [...all, ...(props.shifts ?? [])];
});

function close(event?: Event): void {
  if (event) handle.value?.focus();
  opened.value = undefined;
}

function act(move: LuckyMove, event: MouseEvent): void {
  // A click made with the keyboard has no detail, and its focus needs somewhere to go.
  close(event.detail === 0 ? event : undefined);
  emit('move', move);
}
</script>

<template>
  <li :class="{ off: card.off, acting: callout?.holder === card.uid, ready: card.use && !card.use.refusal }">
    <PopoverRoot :open="!!opened" @update:open="close()">
      <PopoverAnchor as-child>
        <button
          ref="anchor"
          :aria-description="card.description"
          aria-haspopup="dialog"
          @click="opened = 'pinned'"
          @focus="peek"
          @blur="unpeek"
          @mouseenter="peek"
          @mouseleave="unpeek"
        >
          <ItemToken :card />
          <span class="name"
            >{{ card.name }}<span v-if="card.off" class="for-readers"> (switched off)</span></span
          >
          <span v-if="counter" class="badge display">{{ numberText(counter.value) }}</span>
          <span v-else-if="(copies ?? 1) > 1" class="badge display">×{{ copies }}</span>
        </button>
      </PopoverAnchor>
      <PopoverPortal>
        <PopoverContent
          :key="opened"
          class="popover item-popover"
          :class="opened"
          :aria-label="card.name"
          :aria-labelledby="undefined"
          :side-offset="6"
          :collision-padding="8"
          @open-auto-focus="opened === 'peek' && $event.preventDefault()"
          @close-auto-focus.prevent
          @escape-key-down="close"
        >
          <ItemDetails :card>
            <p v-if="counter" class="now">Now: {{ numberText(counter.value) }} {{ counter.label }}</p>
            <p v-for="part in card.parts" :key="part.key" class="dim">
              Acts as {{ part.name }}: {{ part.description }}
            </p>
            <p v-for="note in notes" :key="note" class="dim">{{ note }}</p>
            <p v-if="card.off" class="dim">Switched off.</p>
            <p v-else-if="card.use?.refusal" class="dim">{{ card.use.refusal }}</p>
          </ItemDetails>
          <div v-if="actions.length > 0 && opened === 'pinned'" class="actions">
            <button
              v-for="{ label, move, tone, refusal } in actions"
              :key="label"
              class="button"
              :class="tone"
              :aria-disabled="!!refusal"
              @click="act(move, $event)"
            >
              {{ label }}
            </button>
          </div>
          <p v-else-if="actions.length > 0" class="caption">
            Click to {{ card.use ? 'use' : card.sellPrice === null ? 'move' : 'sell or move' }}
          </p>
        </PopoverContent>
      </PopoverPortal>
    </PopoverRoot>
    <template v-if="callout?.holder === card.uid">
      <ThemeBurst
        v-if="card.category"
        :key="callout.step"
        :theme="card.category.theme"
        :color="card.category.color"
      />
      <span :key="callout.step" class="callout display" :style="{ background: `var(--${callout.tone})` }">
        {{ callout.text }}
      </span>
    </template>
  </li>
</template>

<style>
.item-popover {
  display: grid;
  gap: 10px;
  width: 250px;
  padding: 12px;
}

/* With the wrapper that positions it. */
[data-reka-popper-content-wrapper]:has(> .item-popover.peek) {
  pointer-events: none;
}
</style>

<style scoped>
li,
li > button {
  position: relative;
  display: flex;
  flex-direction: column;
  gap: 6px;
  align-items: center;
  min-width: 0;
  max-width: 100%;
}

.token,
.burst {
  font-size: var(--size, 56px);
  transition: scale 0.12s;
}

.acting .token {
  scale: 1.15;
}

.ready .token {
  border-radius: 50%;
  outline: 2px solid var(--text);
  outline-offset: 1px;
}

.off {
  .token {
    filter: grayscale(1);
    opacity: 0.5;
  }

  .name {
    text-decoration: line-through;
  }
}

.name {
  position: var(--name-position, static);
  max-width: var(--name-width, 100%);
  overflow: hidden;
  font-size: clamp(10px, 2.2cqw, 12px);
  font-weight: 600;
  text-overflow: ellipsis;
  white-space: nowrap;
}

.badge {
  position: absolute;
  top: -5px;
  left: calc(50% + var(--size, 56px) * 0.2);
  min-width: 1.4em;
  padding: 0.12em 0.3em;
  border-radius: 10px;
  background: var(--text);
  color: var(--ink);
  font-size: clamp(10px, var(--size) * 0.26, 15px);
}

.callout {
  position: absolute;
  z-index: 3;
  bottom: -8px;
  max-width: 170px;
  padding: 3px 8px;
  overflow: hidden;
  border-radius: 7px;
  color: var(--ink);
  font-size: 15px;
  text-overflow: ellipsis;
  white-space: nowrap;
  animation: pop-in 0.2s;
}

.now {
  color: var(--gold);
  font-weight: 600;
}

.actions {
  display: flex;
  flex-wrap: wrap;
  gap: 6px;

  .button {
    flex: 1 0 40%;
    min-height: 40px;
  }

  .gold,
  .green {
    flex-basis: 100%;
  }
}
</style>
