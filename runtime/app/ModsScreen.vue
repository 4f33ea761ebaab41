<script setup lang="ts">
import { ChevronLeft, PackagePlus } from '@lucide/vue';
import { linkTo } from '../stage/route.ts';
import ProblemDigest from './ProblemDigest.vue';
import ModCard from './ModCard.vue';
import { rejected, type Shelf } from './mods.ts';

defineProps<{ shelf: Shelf }>();
defineEmits<{ pick: [] }>();
</script>

<template>
  <main>
    <header>
      <a class="button quiet" :href="linkTo()"><ChevronLeft /> Menu</a>
      <h1>Mods</h1>
    </header>
    <button class="add" @click="$emit('pick')">
      <PackagePlus />
      <span class="display">Add a pack</span>
      <span class="dim"
        >Choose a zip, or drop it here. Its scripts run in a sandbox, away from your files and saves.</span
      >
    </button>
    <section v-for="(report, index) in rejected" :key="index" class="panel rejected" role="alert">
      <h2>{{ report.source }} was not installed</h2>
      <ProblemDigest :problems="report.problems" />
    </section>
    <ModCard v-for="mod in shelf.mods" :key="mod.id" :mod :shelf />
    <p v-if="shelf.mods.length === 0" class="dim none">
      No mods yet. Make your own in the <a href="editor/">editor</a>.
    </p>
  </main>
</template>

<style scoped>
main {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 14px;
  justify-self: center;
  width: min(820px, 100%);
  height: max-content;
  padding: 14px 12px 40px;
}

header {
  display: grid;
  grid-template-columns: 1fr auto 1fr;
  align-items: center;
  justify-items: start;
}

h1 {
  font-size: 38px;
}

.add {
  display: grid;
  gap: 4px;
  justify-items: center;
  padding: 22px;
  border: 2px dashed var(--line);
  border-radius: 18px;

  &:hover {
    border-color: var(--gold);
  }

  .lucide {
    color: var(--gold);
    font-size: 30px;
  }

  .display {
    font-size: 22px;
  }
}

.rejected {
  display: grid;
  gap: 10px;
  padding: 16px;
  border-color: var(--red);
  overflow-wrap: anywhere;
}

.none {
  text-align: center;
}
</style>
