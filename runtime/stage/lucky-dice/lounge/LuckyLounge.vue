<script setup lang="ts">
import { Check } from '@lucide/vue';
import { useSessionStorage } from '@vueuse/core';
import type { LoungeView } from '../../../games/lucky-dice/career/lounge.ts';
import type { Choices } from '../../../games/lucky-dice/career/wishes.ts';
import type { LoungeProps } from '../../stage.ts';
import ChipChoice from '../../ui/ChipChoice.vue';
import ToggleSwitch from '../../ui/ToggleSwitch.vue';
import TitleBadge from '../TitleBadge.vue';
import AmountList from './AmountList.vue';
import CollectionTab from './CollectionTab.vue';
import LoadoutTab from './LoadoutTab.vue';
import LooksTab from './LooksTab.vue';
import LoungeTile from './LoungeTile.vue';
import PlayTab from './PlayTab.vue';
import RecordTab from './RecordTab.vue';
import TileGroup from './TileGroup.vue';

defineProps<LoungeProps<LoungeView>>();
const emit = defineEmits<{ start: [key: string]; buy: [address: string] }>();
const choices = defineModel<Choices>('choices', { required: true });
const unlockAll = defineModel<boolean>('unlockAll', { required: true });

const TABS = ['Play', 'Loadout', 'Unlocks', 'Looks', 'Record', 'Collection'].map((label) => ({
  value: label,
  label,
}));
const tab = useSessionStorage('pipwright.lucky-dice.tab', 'Play');
const buy = (address: string): void => emit('buy', address);
</script>

<template>
  <div class="cluster top">
    <TitleBadge />
    <AmountList
      role="group"
      aria-label="Purse"
      :amounts="view.purse.filter(({ amount }, at) => at < 3 || amount > 0)"
      named
    />
  </div>
  <ChipChoice v-model="tab" class="top" label="Lounge" :choices="TABS" />
  <PlayTab
    v-if="tab === 'Play'"
    :game
    :view
    :shipped-view
    :time
    :progress
    @start="emit('start', $event)"
    @buy="buy"
  />
  <LoadoutTab v-else-if="tab === 'Loadout'" v-model:choices="choices" :view @buy="buy" />
  <template v-else-if="tab === 'Unlocks'">
    <TileGroup title="Unlock shop" note="An unlocked die or modifier turns up in your runs">
      <LoungeTile v-for="card in view.shop" :key="card.address" :card @buy="buy">
        <template #details
          ><p class="caption">{{ card.kind }}</p></template
        >
        <span class="cluster owned"><Check /> Unlocked</span>
      </LoungeTile>
    </TileGroup>
    <label class="cluster"
      ><ToggleSwitch v-model="unlockAll" /> Unlock everything
      <span class="dim">For designers. Such runs stay off the leaderboards.</span></label
    >
  </template>
  <LooksTab v-else-if="tab === 'Looks'" :view @buy="buy" />
  <RecordTab v-else-if="tab === 'Record'" :view />
  <CollectionTab v-else :view />
</template>

<style scoped>
.top {
  justify-content: center;
  font-size: 16px;
}

.owned {
  color: var(--green);
  font-weight: 600;
}
</style>
