<script setup lang="ts">
import { Trophy } from '@lucide/vue';
import { computed } from 'vue';
import type { EventView, LoungeView } from '../../../games/lucky-dice/career/lounge.ts';
import { linkTo } from '../../route.ts';
import type { LoungeProps } from '../../stage.ts';
import AmountList from './AmountList.vue';
import LoungeTile from './LoungeTile.vue';
import StartButtons from './StartButtons.vue';
import TileGroup from './TileGroup.vue';

const props = defineProps<LoungeProps<LoungeView>>();
defineEmits<{ start: [key: string]; buy: [address: string] }>();

// The shipped events are played without mods, so that is how they are shown.
const events = computed(() => [
  ...props.shippedView.events,
  ...props.view.events.filter(({ shipped }) => !shipped),
]);

function timing({ opens, closes, attemptsLeft }: EventView): string {
  const isOpen = opens <= props.time;
  const minutes = Math.ceil(((isOpen ? closes : opens) - props.time) / 60_000);
  const hours = Math.floor(minutes / 60);
  const span = hours >= 24 ? `${Math.floor(hours / 24)} d ${hours % 24} h` : `${hours} h ${minutes % 60} min`;
  return isOpen
    ? `Closes in ${span} · ${attemptsLeft} free ${attemptsLeft === 1 ? 'attempt' : 'attempts'} left`
    : `Opens in ${span}`;
}
</script>

<template>
  <TileGroup title="Events" note="The same for everyone: no mods, decks or bonuses" wide>
    <LoungeTile
      v-for="event in events"
      :key="event.id"
      :card="{ ...event, name: `${event.name}: ${event.mode.name}`, description: event.mode.description }"
      :faded="event.opens > time"
    >
      <template #details>
        <p class="caption timing">{{ timing(event) }}</p>
        <dl>
          <template v-for="{ name, reward } in event.rewards" :key="name">
            <dt class="dim">{{ name }}</dt>
            <dd><AmountList :amounts="reward" /></dd>
          </template>
        </dl>
      </template>
      <template v-if="event.opens <= time">
        <StartButtons
          :progress="progress[event.id]"
          :refusal="event.refusal"
          @start="$emit('start', event.id)"
          ><AmountList :amounts="event.price"
        /></StartButtons>
        <a
          v-if="event.shipped"
          class="button quiet square"
          :href="linkTo('boards', `${game}.${event.id}`)"
          aria-label="Leaderboard"
          title="Leaderboard"
          ><Trophy
        /></a>
      </template>
    </LoungeTile>
  </TileGroup>
  <TileGroup
    v-for="[title, modes] in [
      ['Duel', view.duels],
      ['Challenges', view.challenges],
    ] as const"
    :key="title"
    :title
    :wide="modes.length <= 2"
  >
    <LoungeTile v-for="mode in modes" :key="mode.key" :card="mode" @buy="$emit('buy', $event)">
      <StartButtons :progress="progress[mode.key]" @start="$emit('start', mode.key)" />
    </LoungeTile>
  </TileGroup>
</template>

<style scoped>
.timing {
  margin: 6px 0;
  color: var(--blue);
}

dl {
  display: grid;
  grid-template-columns: auto 1fr;
  gap: 1px 12px;
  font-size: 12px;
}

dd {
  display: flex;
}
</style>
