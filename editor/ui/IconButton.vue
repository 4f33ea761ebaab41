<script setup lang="ts">
import type { Component } from 'vue';

defineProps<{ label: string; icon: Component }>();
</script>

<template>
  <button type="button" class="button quiet small square" :aria-label="label" :title="label">
    <component :is="icon" />
  </button>
</template>
