<script setup lang="ts">
import type { LoungeView } from '../../../games/lucky-dice/career/lounge.ts';
import GameIcon from '../../ui/GameIcon.vue';
import ToggleSwitch from '../../ui/ToggleSwitch.vue';
import { look } from '../look.ts';
import LoungeTile from './LoungeTile.vue';
import TileGroup from './TileGroup.vue';

const props = defineProps<{ view: LoungeView }>();
defineEmits<{ buy: [address: string] }>();

const SLOTS = {
  dice: 'Dice skins',
  table: 'Tables',
  background: 'Backgrounds',
  cards: 'Shop cards',
  title: 'Titles',
};

/** What is worn can always be taken off, though it is locked again or its mod is gone. */
function cardsFor(slot: keyof typeof SLOTS): LoungeView['cosmetics'] {
  const worn = look.value[slot];
  const cards = props.view.cosmetics.filter((card) => card.slot === slot);
  if (!worn) return cards;
  const known = cards.find(({ key }) => key === worn.key);
  const card = { kind: '', address: '', description: '', icon: null, ...worn, slot, ...known, lock: null };
  return known ? cards.with(cards.indexOf(known), card) : [...cards, card];
}

function wear({ slot, key, name, color, trim }: LoungeView['cosmetics'][number], on: boolean): void {
  look.value = { ...look.value, [slot]: on ? { key, name, color, trim } : undefined };
}
</script>

<template>
  <TileGroup v-for="(title, slot) in SLOTS" :key="slot" :title>
    <LoungeTile
      v-for="card in cardsFor(slot)"
      :key="card.key"
      :card
      :chosen="look[slot]?.key === card.key"
      @buy="$emit('buy', $event)"
    >
      <template #art>
        <span class="swatch" :style="{ background: card.color, color: card.trim }"
          ><GameIcon :name="card.icon"
        /></span>
      </template>
      <ToggleSwitch
        :aria-label="card.name"
        :model-value="look[slot]?.key === card.key"
        @update:model-value="wear(card, $event)"
      />
    </LoungeTile>
  </TileGroup>
</template>

<style scoped>
.swatch {
  display: grid;
  place-items: center;
  width: 48px;
  height: 48px;
  border: 3px solid;
  border-radius: 12px;
  outline: 1px solid var(--line);
  font-size: 28px;
}
</style>
