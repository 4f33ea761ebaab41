<script setup lang="ts">
import { computed } from 'vue';
import type { LuckyMove } from '../../games/lucky-dice/state.ts';
import type { LuckyView } from '../../games/lucky-dice/view/index.ts';
import ItemToken from './ItemToken.vue';

const props = defineProps<{ view: LuckyView }>();
defineEmits<{ move: [move: LuckyMove] }>();

const usable = computed(() =>
  props.view.consumables.filter(
    ({ key, use }, place, all) => !use?.refusal && all.findIndex((other) => other.key === key) === place,
  ),
);
</script>

<template>
  <div class="rescue" role="group" aria-label="What could help">
    <button
      v-for="card in usable"
      :key="card.uid"
      class="button big green"
      :title="card.description"
      @click="$emit('move', { type: 'use', entry: card.key, uid: card.uid })"
    >
      <ItemToken :card /> Use {{ card.name }}
    </button>
    <button class="button big" @click="$emit('move', { type: 'accept' })">
      {{ view.phase === 'farkle' ? 'Accept the Farkle' : 'Give up' }} <kbd aria-hidden="true">Enter</kbd>
    </button>
  </div>
</template>

<style scoped>
.rescue {
  display: flex;
  flex-wrap: wrap;
  gap: 6px 8px;
  align-content: end;
  min-height: 102px;
}

.button {
  flex: 1;
  font-size: 17px;
}

.token {
  font-size: 30px;
}
</style>
