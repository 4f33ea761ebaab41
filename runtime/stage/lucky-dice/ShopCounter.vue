<script setup lang="ts">
import { computed } from 'vue';
import type { LuckyMove } from '../../games/lucky-dice/state.ts';
import type { LuckyView } from '../../games/lucky-dice/view/index.ts';
import OfferTile from './OfferTile.vue';
import ShopFront from './ShopFront.vue';

const props = defineProps<{ shop: NonNullable<LuckyView['shop']> }>();
defineEmits<{ move: [move: LuckyMove] }>();

const rows = computed(() =>
  [false, true]
    .map((stays) => ({ stays, offers: props.shop.offers.filter((offer) => offer.stays === stays) }))
    .filter(({ offers }) => offers.length > 0),
);
const note = computed(() => {
  const { per, most } = props.shop.interest;
  return most > 0 ? `Each $${per} that you keep earns $1 a blind, up to $${most}.` : '';
});
</script>

<template>
  <ShopFront title="Lucky’s Dice Shop" :note aria-label="Shop">
    <ul
      v-for="{ stays, offers } in rows"
      :key="String(stays)"
      :class="{ 'upright-row': !stays }"
      :style="{ '--count': offers.length }"
    >
      <OfferTile
        v-for="(card, index) in offers"
        :key="`${card.kind} ${card.key} ${index}`"
        :card
        :upright="!stays"
      >
        <button
          class="button gold"
          :aria-label="`Buy ${card.name} for $${card.price}`"
          :aria-disabled="!!card.refusal"
          :title="card.refusal ?? undefined"
          @click="$emit('move', { type: 'buy', entry: card.key, kind: card.kind })"
        >
          ${{ card.price }}
        </button>
      </OfferTile>
    </ul>
    <p v-if="rows.length === 0" class="dim sold-out">Sold out.</p>
    <template #actions>
      <button
        class="button big blue"
        :aria-disabled="!!shop.rerollRefusal"
        @click="$emit('move', { type: 'reroll' })"
      >
        Reroll ${{ shop.rerollPrice }}
      </button>
      <button class="button big green" @click="$emit('move', { type: 'next' })">
        Next blind <kbd aria-hidden="true">Enter</kbd>
      </button>
    </template>
  </ShopFront>
</template>

<style scoped>
.sold-out {
  text-align: center;
}
</style>
