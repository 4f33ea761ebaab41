<script setup lang="ts">
import { ChevronFirst, ChevronLast, ChevronLeft, ChevronRight } from '@lucide/vue';
import { computed } from 'vue';
import IconButton from '../ui/IconButton.vue';
import { usePreview } from './preview.ts';

const preview = usePreview();
const total = computed(() => preview.take?.moves?.length ?? 0);
</script>

<template>
  <div class="timeline" role="group" aria-label="Moves">
    <IconButton
      label="Back to the start"
      :icon="ChevronFirst"
      :disabled="preview.played === 0"
      @click="preview.stepTo(0)"
    />
    <IconButton
      label="Step back"
      :icon="ChevronLeft"
      :disabled="preview.played === 0"
      @click="preview.stepTo(preview.played - 1)"
    />
    <span class="dim">{{ preview.played }}/{{ total }}</span>
    <IconButton
      label="Step forward"
      :icon="ChevronRight"
      :disabled="preview.played >= total"
      @click="preview.stepTo(preview.played + 1)"
    />
    <IconButton
      label="On to the end"
      :icon="ChevronLast"
      :disabled="preview.played >= total"
      @click="preview.stepTo(Infinity)"
    />
  </div>
</template>

<style scoped>
.timeline {
  display: flex;
  align-items: center;
  font-size: 12px;
  font-variant-numeric: tabular-nums;
}
</style>
