<script setup lang="ts">
import type { DicetrixView } from '../../games/dicetrix/view.ts';
import { inkOn } from '../color.ts';
import GameIcon from '../ui/GameIcon.vue';

defineProps<{ legend: DicetrixView['legend'] }>();
</script>

<template>
  <ul aria-label="Boosters and special dice">
    <li class="dim">
      Three or more linked dice with one number clear. The second wave scores double, the third triple.
    </li>
    <li v-for="{ key, name, description, color, icon } in legend" :key>
      <span class="mark" :style="{ background: color, color: inkOn(color) }"><GameIcon :name="icon" /></span>
      <p>
        <b>{{ name }}</b> <span class="dim">{{ description }}</span>
      </p>
    </li>
  </ul>
</template>

<style scoped>
ul {
  display: grid;
  gap: 10px;
  font-size: 12.5px;
}

li {
  display: flex;
  gap: 10px;
  align-items: center;
}

b {
  display: block;
}

.mark {
  display: grid;
  flex: none;
  place-items: center;
  width: 28px;
  height: 28px;
  border: 1px solid var(--dim);
  border-radius: 50%;
  font-size: 20px;
}
</style>
