<script setup lang="ts">
import type { LuckyMove } from '../../games/lucky-dice/state.ts';
import type { LuckyView } from '../../games/lucky-dice/view.ts';
import DieDetails from './DieDetails.vue';
import DieToken from './DieToken.vue';

defineProps<{ shop: NonNullable<LuckyView['shop']> }>();
defineEmits<{ move: [move: LuckyMove] }>();
</script>

<template>
  <section class="shop" aria-label="Shop">
    <div class="counter panel">
      <h2>Lucky’s Dice Shop</h2>
      <ul>
        <li v-for="offer in shop.offers" :key="offer.key" :style="{ '--rarity': offer.rarity.color }">
          <DieToken :die="offer" />
          <DieDetails :die="offer" />
          <button
            class="button gold display"
            :aria-label="`Buy ${offer.name} for $${offer.price}`"
            :aria-disabled="!!offer.refusal"
            :title="offer.refusal ?? undefined"
            @click="$emit('move', { type: 'buy', die: offer.key })"
          >
            ${{ offer.price }}
          </button>
        </li>
        <li v-if="shop.offers.length === 0" class="dim sold-out">Sold out.</li>
      </ul>
    </div>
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
  </section>
</template>

<style scoped>
.shop {
  display: grid;
  grid-template: minmax(0, 1fr) auto / 1fr 1fr;
  gap: 8px;
}

.counter {
  display: flex;
  flex-direction: column;
  grid-column: 1 / -1;
  overflow-y: auto;

  /* The awning. */
  &::before {
    flex: none;
    height: 26px;
    background: repeating-linear-gradient(90deg, #c8445a 0 36px, #f6efdf 36px 72px);
    content: '';
    mask:
      radial-gradient(18px 14px at 50% 12px, #000 96%, #0000) 0 0 / 36px 100%,
      linear-gradient(#000 12px, #0000 0);
  }
}

h2 {
  margin: 10px;
  color: var(--gold);
  font-size: clamp(20px, 3.4cqw, 34px);
  text-align: center;
}

ul {
  display: grid;
  gap: 8px;
  padding: 0 8px 8px;
}

li {
  display: flex;
  gap: 12px;
  align-items: center;
  padding: 10px;
  border: 1px solid color-mix(in srgb, var(--rarity) 50%, transparent);
  border-radius: var(--radius);
  background: linear-gradient(color-mix(in srgb, var(--rarity) 12%, var(--raised)), var(--raised));
  animation: rise-in 0.25s;

  .details {
    flex: 1;
  }

  .button {
    min-width: 56px;
    min-height: 44px;
    font-size: 20px;
    font-weight: 400;
  }
}

.token {
  font-size: 50px;
}

.sold-out {
  justify-content: center;
}

@container stage (width >= 1040px) {
  ul {
    grid-template-columns: repeat(auto-fit, minmax(160px, 210px));
    gap: 12px;
    justify-content: center;
    margin: auto 0;
    padding: 0 16px 24px;
  }

  li {
    flex-direction: column;
    gap: 16px;
    min-height: 290px;
    padding: 22px 14px 14px;
    text-align: center;

    .button {
      width: 100%;
    }
  }

  .token {
    font-size: 84px;
  }
}
</style>
