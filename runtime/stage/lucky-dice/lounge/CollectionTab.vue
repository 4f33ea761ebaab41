<script setup lang="ts">
import type { LoungeView } from '../../../games/lucky-dice/career/lounge.ts';
import LoungeTile from './LoungeTile.vue';
import TileGroup from './TileGroup.vue';

defineProps<{ view: LoungeView }>();

const titleOf = (kind: string): string =>
  kind.replace('-', ' ').replace(/^./, (first) => first.toUpperCase());
</script>

<template>
  <p class="dim">An item is discovered when you first hold it, and a boss when you first meet it.</p>
  <TileGroup
    v-for="{ kind, cards } in view.collection"
    :key="kind"
    :title="titleOf(kind)"
    :note="`${cards.filter(Boolean).length} of ${cards.length}`"
  >
    <LoungeTile v-for="card in cards.filter((found) => found !== null)" :key="card.key" :card />
    <li v-if="cards.includes(null)" class="unknown display dim">
      {{ cards.filter((card) => !card).length }} to discover
    </li>
  </TileGroup>
</template>

<style scoped>
.unknown {
  display: grid;
  place-items: center;
  min-height: 66px;
  border: 2px dashed var(--line);
  border-radius: var(--radius);
  font-size: 16px;
}
</style>
