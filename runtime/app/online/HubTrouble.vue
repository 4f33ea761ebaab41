<script setup lang="ts">
import { CloudOff } from '@lucide/vue';

defineProps<{ failure: string }>();
defineEmits<{ retry: [] }>();
</script>

<template>
  <div class="panel cluster" role="alert">
    <CloudOff />
    <p>{{ failure }} <span class="dim">Your games and mods work without it.</span></p>
    <button class="button" @click="$emit('retry')">Try again</button>
  </div>
</template>

<style scoped>
div {
  gap: 12px;
  padding: 12px 16px;
}

.lucide {
  color: var(--gold);
  font-size: 20px;
}

p {
  flex: 1 1 200px;
}
</style>
