<script setup lang="ts">
import { Eye } from '@lucide/vue';
import type { BoardEntry, BoardPage } from '../../../schemas/generated/pack.ts';
import { numberText } from '../../effects/numbers.ts';
import { clockText } from '../../stage/clock-text.ts';

/** `own` is the replay of the entry to mark. */
defineProps<{ label: string; entries: readonly BoardEntry[]; unit: BoardPage['unit']; own?: string }>();
defineEmits<{ watch: [replay: string] }>();
</script>

<template>
  <ol :aria-label="label">
    <li v-for="{ rank, name, score, replay } in entries" :key="replay" :class="{ own: replay === own }">
      <span class="display rank" :class="{ top: rank <= 3 }">{{ numberText(rank) }}</span>
      <bdi>{{ name }}</bdi>
      <b class="display">{{ unit === 'seconds' ? clockText(score) : numberText(score) }}</b>
      <button
        class="button quiet square"
        :aria-label="`Watch ${name}`"
        title="Watch"
        @click="$emit('watch', replay)"
      >
        <Eye />
      </button>
    </li>
  </ol>
</template>

<style scoped>
li {
  display: flex;
  gap: 10px;
  align-items: center;
  padding: 2px 2px 2px 8px;
  border-radius: 9px;

  &:nth-child(odd) {
    background: var(--raised);
  }
}

.own {
  outline: 2px solid var(--gold);
  outline-offset: -2px;
}

.rank {
  min-width: 28px;
  color: var(--dim);
  font-size: 18px;
  text-align: center;
}

.top {
  color: var(--gold);
}

bdi {
  flex: 1;
  text-align: left;
}

b {
  font-size: 18px;
}
</style>
