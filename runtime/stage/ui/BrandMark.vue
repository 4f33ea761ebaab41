<script setup lang="ts">
import logo from './logo.svg';
</script>

<template>
  <span class="brand display"><img :src="logo" alt="" /><span>Pipwright</span></span>
</template>

<style scoped>
.brand {
  display: inline-flex;
  gap: 0.35em;
  align-items: center;
  color: var(--text);
}

img {
  width: 1.25em;
  height: 1.25em;
}
</style>
