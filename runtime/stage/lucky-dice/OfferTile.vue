<script setup lang="ts">
import { Link2 } from '@lucide/vue';
import type { OfferCard } from '../../games/lucky-dice/view/index.ts';
import ItemDetails from './ItemDetails.vue';
import ItemToken from './ItemToken.vue';
import { KIND_LOOKS } from './kinds.ts';

defineProps<{ card: OfferCard; upright?: boolean }>();
</script>

<template>
  <li
    :class="{ upright }"
    :style="{ '--edge': card.pool?.color ?? card.rarity?.color ?? KIND_LOOKS[card.kind].color }"
  >
    <ItemToken :card />
    <ItemDetails :card>
      <p v-if="card.partners.length > 0" class="partners">
        <Link2 /> Works with {{ card.partners.join(', ') }}
      </p>
    </ItemDetails>
    <slot />
  </li>
</template>

<style scoped>
li {
  display: flex;
  gap: 12px;
  align-items: center;
  padding: 10px;
  border: 1px solid var(--card-edge, color-mix(in srgb, var(--edge) 50%, transparent));
  border-radius: var(--radius);
  background: var(--card, linear-gradient(color-mix(in srgb, var(--edge) 12%, var(--raised)), var(--raised)));
  animation: rise-in 0.25s backwards;
}

.details {
  flex: 1;
}

.token {
  font-size: 46px;
}

.partners {
  color: var(--violet);
  font-size: 12px;
  font-weight: 600;

  .lucide {
    vertical-align: -0.25em;
  }
}

:slotted(.button) {
  min-width: 56px;
  min-height: 44px;
  font: 400 20px var(--display);
}

@container stage (width >= 1040px) {
  .upright {
    flex-direction: column;
    padding: 16px 12px 12px;
    text-align: center;

    .token {
      font-size: clamp(52px, 9cqh, 80px);
    }
  }

  .upright :slotted(.button) {
    width: 100%;
  }
}
</style>
