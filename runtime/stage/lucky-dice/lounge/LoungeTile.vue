<script setup lang="ts">
import { Lock } from '@lucide/vue';
import type { Card } from '../../../games/card.ts';
import type { Unlockable } from '../../../games/lucky-dice/career/lounge.ts';
import GameIcon from '../../ui/GameIcon.vue';
import AmountList from './AmountList.vue';

/** The default slot has what can be done with it, and gives way to its lock. */
defineProps<{ card: Card & Partial<Unlockable>; chosen?: boolean; faded?: boolean }>();
defineEmits<{ buy: [address: string] }>();
</script>

<template>
  <li class="panel" :class="{ chosen, faded: faded || card.lock }" :aria-label="card.name">
    <slot name="art"><GameIcon class="art" :name="card.icon" /></slot>
    <div>
      <h3>{{ card.name }}</h3>
      <p v-if="card.description" class="dim">{{ card.description }}</p>
      <slot name="details" />
    </div>
    <footer class="cluster">
      <p v-if="card.lock?.needs" class="dim needs">
        <Lock /> {{ card.lock.needs.description || card.lock.needs.name }}
      </p>
      <button
        v-else-if="card.lock"
        class="button price"
        :aria-disabled="!!card.lock.refusal"
        @click="$emit('buy', card.address ?? '')"
      >
        <Lock /> Unlock <AmountList :amounts="card.lock.price" />
      </button>
      <slot v-else />
    </footer>
  </li>
</template>

<style scoped>
li {
  display: grid;
  grid-template: 1fr auto / auto minmax(0, 1fr);
  gap: 8px 12px;
  padding: 12px;
}

.chosen {
  border-color: var(--gold);
}

.art {
  color: var(--gold);
  font-size: 40px;
}

.faded .art {
  color: var(--faint);
}

h3 {
  margin-bottom: 2px;
  font-size: 18px;
}

p {
  font-size: 13px;
}

footer {
  grid-column: span 2;
  justify-content: end;

  &:empty {
    display: none;
  }
}

.needs .lucide {
  vertical-align: -0.2em;
}

.price:not([aria-disabled='true']) {
  outline: 1px solid var(--gold);
  outline-offset: -1px;

  &:focus-visible {
    outline: 2px solid var(--text);
  }
}
</style>
