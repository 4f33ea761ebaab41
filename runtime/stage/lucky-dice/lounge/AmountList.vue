<script setup lang="ts">
import { numberText } from '../../../effects/numbers.ts';
import type { Amount } from '../../../games/lucky-dice/career/lounge.ts';
import GameIcon from '../../ui/GameIcon.vue';

defineProps<{ amounts: readonly Amount[]; named?: boolean }>();
</script>

<template>
  <span class="amounts">
    <span
      v-for="{ key, name, description, icon, color, amount } in amounts"
      :key
      :title="`${name}. ${description}`"
    >
      <GameIcon :name="icon" :style="{ color }" />
      <b>{{ numberText(amount) }}</b>
      {{ ' ' }}<span :class="named ? 'dim' : 'for-readers'">{{ name }}</span>
    </span>
  </span>
</template>

<style scoped>
.amounts,
.amounts > span {
  position: relative;
  display: inline-flex;
  gap: 4px;
  align-items: center;
}

.amounts {
  flex-wrap: wrap;
  gap: 4px 12px;
}

.game-icon {
  font-size: 1.25em;
}
</style>
