<script setup lang="ts">
defineProps<{ label: string; tone?: string }>();
</script>

<template>
  <div class="panel tile" role="group" :aria-label="label">
    <span class="caption" aria-hidden="true">{{ label }}</span>
    <span class="display" :style="{ color: tone && `var(--${tone})` }"><slot /></span>
  </div>
</template>

<style scoped>
.tile {
  display: grid;
  place-content: center;
  padding: clamp(3px, 0.8cqmin, 9px) 8px;
  text-align: center;
}

.display {
  font-size: clamp(18px, 3.4cqmin, 28px);
  white-space: nowrap;
}
</style>
