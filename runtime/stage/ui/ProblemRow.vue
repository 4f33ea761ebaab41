<script setup lang="ts">
import { CircleX, Info, TriangleAlert } from '@lucide/vue';
import type { Problem } from '../../packs/problems.ts';

defineProps<{ problem: Problem }>();

const ICONS = { error: CircleX, warning: TriangleAlert, info: Info };
</script>

<template>
  <span class="problem" :class="problem.severity">
    <component :is="ICONS[problem.severity]" role="img" :aria-label="problem.severity" :aria-hidden="false" />
    <span>
      {{ problem.message }}
      <span v-if="problem.file && problem.code !== 'unreadable-pack'" class="place"
        >{{ problem.file }}:{{ problem.line }}:{{ problem.column }}</span
      >
    </span>
  </span>
</template>

<style scoped>
.problem {
  display: flex;
  gap: 8px;
  font-size: 13px;
  text-align: left;
  overflow-wrap: anywhere;
}

.lucide {
  margin-top: 2px;
  color: var(--blue);
}

.error .lucide {
  color: var(--red);
}

.warning .lucide {
  color: var(--gold);
}

.place {
  color: var(--dim);
  font: 12px var(--mono);
}
</style>
