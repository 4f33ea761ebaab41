<script setup lang="ts">
import { Lightbulb, X } from '@lucide/vue';
import { computed, watch } from 'vue';
import type { LuckyView } from '../../games/lucky-dice/view/index.ts';
import { TIPS, seenTips } from './tutorial.ts';

const props = defineProps<{ view: LuckyView; busy: boolean }>();

const tip = computed(() => TIPS.find(({ id, fits }) => !seenTips.value.includes(id) && fits(props.view)));
watch(tip, (_, done) => {
  if (done && !done.fits(props.view)) seenTips.value = [...new Set([...seenTips.value, done.id])];
});
</script>

<template>
  <aside v-if="tip && !busy" :key="tip.id" aria-label="Tip">
    <Lightbulb />
    <p>{{ tip.text(view) }}</p>
    <button
      class="button square"
      aria-label="No more tips"
      title="No more tips"
      @click="seenTips = TIPS.map(({ id }) => id)"
    >
      <X />
    </button>
  </aside>
</template>

<style scoped>
aside {
  display: flex;
  gap: 8px;
  align-items: center;
  width: fit-content;
  margin: 0 auto;
  padding: 4px 4px 4px 12px;
  border-radius: var(--radius);
  background: #fff3cf;
  box-shadow: 0 6px 20px #0008;
  color: var(--ink);
  font-size: 13px;
  font-weight: 500;
  line-height: 1.3;
  animation: rise-in 0.3s;
}

.button {
  --tone: transparent;
  --on-tone: var(--ink);
  flex: none;
}
</style>
