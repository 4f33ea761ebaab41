<script setup lang="ts">
import type { Card } from '../games/card.ts';
import GameIcon from '../stage/ui/GameIcon.vue';

defineProps<{ entry: Card & { kind: string; fields?: string[] }; changed: boolean }>();
</script>

<template>
  <li>
    <GameIcon :name="entry.icon" />
    <div>
      <b>{{ entry.name }}</b>
      <span class="caption">{{ changed ? 'Changed' : 'New' }} in {{ entry.kind }}</span>
      <p class="dim">{{ entry.description }}</p>
      <p v-if="entry.fields" class="fields">Sets {{ entry.fields.join(', ') }}</p>
    </div>
    <slot />
  </li>
</template>

<style scoped>
li {
  display: flex;
  gap: 12px;
  align-items: center;
  padding: 10px;
  border-radius: 10px;
  background: var(--raised);

  > div {
    flex: 1;
  }
}

.game-icon {
  color: var(--gold);
  font-size: 34px;
}

b {
  margin-right: 8px;
}

.fields {
  color: var(--violet);
  font-size: 12px;
}
</style>
