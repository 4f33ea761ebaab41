<script setup lang="ts">
import { computed } from 'vue';
import type { LoungeView } from '../../../games/lucky-dice/career/lounge.ts';
import type { Choices } from '../../../games/lucky-dice/career/wishes.ts';
import ToggleSwitch from '../../ui/ToggleSwitch.vue';
import AmountList from './AmountList.vue';
import LoungeTile from './LoungeTile.vue';
import TileGroup from './TileGroup.vue';

const props = defineProps<{ view: LoungeView }>();
defineEmits<{ buy: [address: string] }>();
const choices = defineModel<Choices>('choices', { required: true });

const level = computed(
  () =>
    props.view.levels.find(({ key, lock }) => key === choices.value.level && !lock) ?? props.view.levels[0],
);
const bonuses = computed(() => choices.value.bonuses ?? []);

function choose(change: Choices): void {
  choices.value = { ...choices.value, ...change };
}
const has = (currency: string): number => props.view.purse.find(({ key }) => key === currency)?.amount ?? 0;
</script>

<template>
  <TileGroup title="Difficulty" note="For runs that start from the title screen">
    <LoungeTile
      v-for="card in view.levels"
      :key="card.key"
      :card
      :chosen="card === level"
      @buy="$emit('buy', $event)"
    >
      <ToggleSwitch
        :aria-label="card.name"
        :model-value="card === level"
        @update:model-value="choose({ level: $event ? card.key : undefined })"
      />
    </LoungeTile>
  </TileGroup>
  <TileGroup title="Starting deck" note="One, or none">
    <LoungeTile
      v-for="card in view.decks"
      :key="card.key"
      :card
      :chosen="!card.lock && card.key === choices.deck"
      @buy="$emit('buy', $event)"
    >
      <ToggleSwitch
        :aria-label="card.name"
        :model-value="card.key === choices.deck"
        @update:model-value="choose({ deck: $event ? card.key : undefined })"
      />
    </LoungeTile>
  </TileGroup>
  <TileGroup title="Starting bonuses" note="Any number">
    <LoungeTile
      v-for="card in view.bonuses"
      :key="card.key"
      :card
      :chosen="!card.lock && bonuses.includes(card.key)"
      :faded="card.cost.some(({ key, amount }) => has(key) < amount)"
      @buy="$emit('buy', $event)"
    >
      <span v-if="card.cost.length > 0" class="cluster dim"
        >Each run uses <AmountList :amounts="card.cost"
      /></span>
      <ToggleSwitch
        :aria-label="card.name"
        :model-value="bonuses.includes(card.key)"
        @update:model-value="
          choose({ bonuses: $event ? [...bonuses, card.key] : bonuses.filter((key) => key !== card.key) })
        "
      />
    </LoungeTile>
  </TileGroup>
</template>
