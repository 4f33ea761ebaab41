<script setup lang="ts">
import { ChevronLeft } from '@lucide/vue';
import { linkTo } from '../stage/route.ts';

const { back = { label: 'Menu', to: '' } } = defineProps<{
  title: string;
  back?: { label: string; to: string };
}>();
</script>

<template>
  <main>
    <header>
      <a class="button quiet" :href="linkTo(back.to)"><ChevronLeft /> {{ back.label }}</a>
      <h1>{{ title }}</h1>
      <slot name="corner" />
    </header>
    <slot />
  </main>
</template>

<style scoped>
main {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 14px;
  justify-self: center;
  width: min(860px, 100%);
  height: max-content;
  padding: 14px 12px 40px;
  overflow-wrap: anywhere;
}

header {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto minmax(0, 1fr);
  align-items: center;
  justify-items: start;
}

h1 {
  font-size: clamp(28px, 7vw, 38px);
}
</style>
