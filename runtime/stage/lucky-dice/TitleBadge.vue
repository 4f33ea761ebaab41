<script setup lang="ts">
import { look } from './look.ts';
</script>

<template>
  <span v-if="look.title" class="display" :style="{ background: look.title.color, color: look.title.trim }">{{
    look.title.name
  }}</span>
</template>

<style scoped>
span {
  place-self: center;
  padding: 4px 14px;
  border-radius: 14px;
  font-size: 15px;
}
</style>
