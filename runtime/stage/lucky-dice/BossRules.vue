<script setup lang="ts">
import { computed } from 'vue';
import { numberText } from '../../effects/numbers.ts';
import type { BossCard } from '../../games/lucky-dice/view/cards.ts';

const props = defineProps<{ boss: BossCard }>();

const rules = computed(() => [{ ...props.boss, name: '' }, ...props.boss.parts]);
</script>

<template>
  <ul
    :class="{ off: boss.off }"
    aria-label="The boss’s rules"
    :tabindex="boss.parts.length > 0 ? 0 : undefined"
  >
    <li v-for="({ name, description, counter }, index) in rules" :key="index">
      <b v-if="name">{{ name }}:</b> {{ description }}
      <span v-if="counter" class="counter">{{ numberText(counter.value) }} {{ counter.label }}</span>
    </li>
  </ul>
</template>

<style scoped>
ul {
  display: grid;
  gap: 4px;
  font-size: 13px;
  line-height: 1.3;
}

.off {
  text-decoration: line-through;
}

b {
  color: var(--red);
}

.counter {
  color: var(--gold);
  font-weight: 600;
  white-space: nowrap;
}

@container stage (width < 760px) {
  ul {
    max-height: 52px;
    overflow-y: auto;
    font-size: 12px;
  }
}
</style>
