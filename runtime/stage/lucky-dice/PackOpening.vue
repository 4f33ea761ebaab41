<script setup lang="ts">
import { Check } from '@lucide/vue';
import { computed } from 'vue';
import type { LuckyMove } from '../../games/lucky-dice/state.ts';
import type { LuckyView } from '../../games/lucky-dice/view/index.ts';
import OfferTile from './OfferTile.vue';
import ShopFront from './ShopFront.vue';

const props = defineProps<{ pack: NonNullable<LuckyView['pack']>; duel: LuckyView['duel'] }>();
defineEmits<{ move: [move: LuckyMove] }>();

const note = computed(() => {
  const { picks, contents } = props.pack;
  if (props.duel) return `To pick: ${props.duel.players[props.duel.seat]?.name}. Picks left: ${picks}.`;
  if (picks === 0) return contents.length > 0 ? 'All yours.' : 'There was nothing left to put in it.';
  const left = contents.filter(({ taken }) => !taken);
  return `Take ${picks}. ${left.every(({ refusal }) => refusal) ? left[0]?.refusal : ''}`;
});
</script>

<template>
  <ShopFront :title="pack.name" :note aria-label="Open pack">
    <ul class="upright-row" :style="{ '--count': pack.contents.length }">
      <OfferTile
        v-for="(card, place) in pack.contents"
        :key="place"
        :card
        upright
        :style="{ '--place': place }"
      >
        <span v-if="card.taken" class="button quiet"><Check /> {{ duel ? 'Taken' : 'Yours' }}</span>
        <button
          v-else
          class="button gold"
          :aria-label="`Take ${card.name}`"
          :aria-disabled="!!card.refusal"
          @click="$emit('move', { type: 'take', place })"
        >
          Take
        </button>
      </OfferTile>
    </ul>
    <template #actions>
      <button
        class="button big"
        :class="{ green: pack.picks === 0 }"
        @click="$emit('move', { type: 'next' })"
      >
        {{ duel ? 'Pass' : pack.picks > 0 ? 'Leave the rest' : 'Back to the shop' }}
      </button>
    </template>
  </ShopFront>
</template>

<style scoped>
ul > li {
  animation: turn-over 0.4s calc(var(--place) * 0.12s) backwards;
}

@keyframes turn-over {
  from {
    opacity: 0;
    transform: perspective(700px) rotateY(90deg) scale(0.8);
  }
}
</style>
