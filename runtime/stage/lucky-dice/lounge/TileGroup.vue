<script setup lang="ts">
defineProps<{ title: string; note?: string; wide?: boolean }>();
</script>

<template>
  <section :aria-label="title">
    <h2>
      {{ title }} <span v-if="note" class="dim">{{ note }}</span>
    </h2>
    <ul :class="{ wide }">
      <slot />
    </ul>
  </section>
</template>

<style scoped>
h2 {
  margin: 8px 0;
  font-size: 22px;

  span {
    margin-left: 6px;
    font: 13px var(--body);
  }
}

ul {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(var(--least, 250px), 100%), 1fr));
  gap: 8px;
}

.wide {
  --least: 340px;
}
</style>
