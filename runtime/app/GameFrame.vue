<script setup lang="ts">
import { ChevronLeft } from '@lucide/vue';
import { linkTo } from '../stage/route.ts';
import MuteButton from '../stage/ui/MuteButton.vue';
import PaceButton from '../stage/ui/PaceButton.vue';

defineProps<{ back: 'Menu' | 'History'; failure: string | undefined }>();
</script>

<template>
  <main class="game-frame">
    <!-- A click leaves the focus where it is, so that Space and Enter stay with the game. -->
    <header @mousedown.prevent>
      <a class="button quiet" :href="back === 'Menu' ? linkTo() : linkTo('history')"
        ><ChevronLeft /> {{ back }}</a
      >
      <h1 v-if="$slots.title"><slot name="title" /></h1>
      <div><PaceButton /><MuteButton /></div>
    </header>
    <section v-if="failure" class="panel" role="alert">
      <h2>This game cannot be opened</h2>
      <p>{{ failure }}</p>
      <p class="dim">
        Nothing has been changed or deleted. You can export any stored game from your history.
      </p>
      <a class="button" :href="linkTo('history')">Open the history</a>
    </section>
    <slot v-else />
  </main>
</template>

<style scoped>
main {
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
}

header {
  display: flex;
  align-items: center;
  justify-content: space-between;
  width: 100%;
  max-width: 1320px;
  margin: 0 auto;
  padding: 4px 6px 0;
}

h1,
header > div {
  display: flex;
  min-width: 0;
}

section {
  display: grid;
  gap: 12px;
  place-self: center;
  width: min(460px, 100% - 24px);
  padding: 22px;
  overflow-wrap: anywhere;
}
</style>
