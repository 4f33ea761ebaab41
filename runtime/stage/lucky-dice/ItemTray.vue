<script setup lang="ts">
import { computed, useTemplateRef } from 'vue';
import type { LuckyMove } from '../../games/lucky-dice/state.ts';
import type { HeldCard } from '../../games/lucky-dice/view/cards.ts';
import type { LuckyView } from '../../games/lucky-dice/view/index.ts';
import { useDragOrder } from '../ui/drag-order.ts';
import GameIcon from '../ui/GameIcon.vue';
import HeldItem, { type Action } from './HeldItem.vue';
import type { Callout } from './reveal.ts';

const props = defineProps<{ view: LuckyView; callout: Callout | null }>();
const emit = defineEmits<{ move: [move: LuckyMove] }>();

const forward = (move: LuckyMove): void => emit('move', move);
useDragOrder(useTemplateRef('row'), { draggable: '.die' }, (from, to) =>
  forward({ type: 'order', from, to }),
);

const freeSlots = computed(() => Math.max(0, props.view.slots.of - props.view.slots.used));
const columns = computed(() => props.view.dice.length + freeSlots.value);
const arcs = computed(() => {
  const middleOf = (uid: number): number => props.view.dice.findIndex((die) => die.uid === uid) + 0.5;
  return props.view.links.map(({ from, to }) => ({
    path: `M${middleOf(from)} 1 C${middleOf(from)} -0.2 ${middleOf(to)} -0.2 ${middleOf(to)} 1`,
    lit: props.callout?.holder === from,
  }));
});

/** Equal passives share a token. The one that is acting stands for them. */
const passives = computed(() => {
  const groups = new Map<string, HeldCard[]>();
  for (const card of props.view.passives)
    groups.set(card.kind + card.key, [...(groups.get(card.kind + card.key) ?? []), card]);
  return [...groups].flatMap(([id, cards]) => {
    const card = cards.find(({ uid }) => uid === props.callout?.holder) ?? cards[0];
    return card ? [{ id, card, copies: cards.length }] : [];
  });
});
const synergies = computed(() =>
  props.view.synergies
    .map((synergy) => ({ ...synergy, held: synergy.dice.filter(({ held }) => held).length }))
    .filter(({ held }) => held > 1),
);

function notesOn({ uid, key }: HeldCard): string[] {
  const { links, dice } = props.view;
  const isLinked = (other: number): boolean =>
    links.some(({ from, to }) => (from === uid && to === other) || (to === uid && from === other));
  const partners = dice.filter((other) => isLinked(other.uid)).map(({ name }) => name);
  const sets = props.view.synergies.filter((synergy) => synergy.dice.some((die) => die.key === key));
  return [
    ...(partners.length > 0 ? [`Works with ${partners.join(', ')}.`] : []),
    ...sets.map(({ name, dice, description }) => {
      const others = dice.filter((die) => die.key !== key).map(({ name }) => name);
      return `${name}, with ${others.join(', ')}. ${description}`;
    }),
  ];
}

function shiftsOf(from: number): Action[] {
  return [
    { label: 'Move left', to: from - 1 },
    { label: 'Move right', to: from + 1 },
  ].flatMap(({ label, to }) => (props.view.dice[to] ? [{ label, move: { type: 'order', from, to } }] : []));
}
</script>

<template>
  <div class="tray">
    <div class="dice" :style="{ '--columns': columns }">
      <svg :viewBox="`0 0 ${columns || 1} 1`" preserveAspectRatio="none" aria-hidden="true">
        <path v-for="({ path, lit }, index) in arcs" :key="index" :d="path" :class="{ lit }" />
      </svg>
      <ul ref="row" aria-label="Your dice">
        <HeldItem
          v-for="(card, place) in view.dice"
          :key="card.uid"
          class="die"
          :card
          :callout
          :notes="notesOn(card)"
          :shifts="shiftsOf(place)"
          @move="forward"
        />
        <li v-for="slot in freeSlots" :key="`free ${slot}`" class="free">
          <span class="for-readers">Empty</span>
        </li>
      </ul>
    </div>
    <ul class="consumables" aria-label="Your consumables">
      <HeldItem v-for="card in view.consumables" :key="card.uid" :card :callout @move="forward" />
      <li
        v-for="slot in Math.max(0, view.consumableSlots - view.consumables.length)"
        :key="`free ${slot}`"
        class="free round"
      >
        <span class="for-readers">Empty</span>
      </li>
    </ul>
    <ul class="passives" aria-label="In play">
      <li
        v-for="{ key, name, description, icon, held, dice } in synergies"
        :key
        class="synergy"
        :class="{ whole: held === dice.length }"
        :title="description"
      >
        <GameIcon :name="icon ?? 'linked-rings'" /><span class="set-name">{{ name }}</span> {{ held }}/{{
          dice.length
        }}
      </li>
      <HeldItem v-for="{ id, card, copies } in passives" :key="id" :card :copies :callout />
    </ul>
  </div>
</template>

<style scoped>
.tray {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  gap: 4px 10px;
  align-items: start;
}

.dice {
  --size: clamp(30px, min(78cqw / var(--columns), 7.5cqh), 68px);
  grid-column: 1 / -1;
  width: min(100%, var(--columns) * 112px);
  margin: -8px auto 0;

  ul {
    display: grid;
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
  }
}

svg {
  display: block;
  width: 100%;
  height: 12px;
  overflow: visible;
}

path {
  fill: none;
  opacity: 0.65;
  stroke: var(--violet);
  stroke-width: 1.5px;
  vector-effect: non-scaling-stroke;

  &.lit {
    opacity: 1;
    stroke: var(--text);
    stroke-width: 3px;
  }
}

.free::before {
  display: block;
  width: var(--size);
  height: var(--size);
  margin: 0 auto;
  border: 2px dashed var(--line);
  border-radius: 24%;
  content: '';
}

.round::before {
  border-radius: 50%;
}

.consumables,
.passives {
  --name-position: absolute;
  --name-width: 0;
  display: flex;
  flex-wrap: wrap;
  gap: 6px 8px;
  align-items: center;
}

.consumables {
  --size: 36px;
  max-width: 50cqw;
  padding-left: 4px;
}

.passives {
  --size: 26px;
  align-self: center;
  justify-content: end;
}

.synergy {
  display: flex;
  gap: 4px;
  align-items: center;
  padding: 3px 8px;
  border: 1px solid var(--line);
  border-radius: 13px;
  color: var(--dim);
  font-size: 11px;
  font-weight: 600;

  &.whole {
    border-color: var(--gold);
    color: var(--gold);
  }
}

@container stage (width < 480px) {
  .passives {
    flex-wrap: nowrap;
    justify-content: safe end;
    margin: -6px 0;
    padding: 6px 6px 8px 0;
    overflow: auto hidden;

    li {
      flex: none;
    }
  }

  .set-name {
    max-width: 0;
    overflow: hidden;
    white-space: nowrap;
  }
}

@container stage (width >= 1000px) {
  .tray {
    grid-template-columns: minmax(0, 1fr) auto;
  }

  .dice {
    --size: clamp(30px, min(40cqw / var(--columns), 8.5cqh), 68px);
    grid-column: 1;
    margin-top: 0;
  }

  .consumables {
    --size: 52px;
    --name-position: static;
    --name-width: 100%;
    align-items: start;
    max-width: 400px;
    margin-top: 18px;
    padding-left: 12px;
    border-left: 1px solid var(--line);

    li {
      width: 88px;
    }
  }

  .passives {
    --size: 30px;
    grid-column: 1 / -1;
    justify-content: center;

    &:empty {
      display: none;
    }
  }
}
</style>
