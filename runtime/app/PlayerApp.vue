<script setup lang="ts">
import { goTo, route } from '../stage/route.ts';
import BrandMark from '../stage/ui/BrandMark.vue';
import NoticeList from '../stage/ui/NoticeList.vue';
import ZipPicker from '../stage/ui/ZipPicker.vue';
import { install, openShelf, shelf } from './mods.ts';
import ModsScreen from './ModsScreen.vue';
import PlayScreen from './PlayScreen.vue';
import TitleScreen from './TitleScreen.vue';

void openShelf();

function add(zips: File[]): Promise<void> {
  goTo('mods');
  return install(zips);
}
</script>

<template>
  <div class="player">
    <ZipPicker v-slot="{ open }" drop-text="Drop a pack to install it" @pick="add">
      <PlayScreen v-if="route[0] === 'play'" :start="route[1]" />
      <BrandMark v-else-if="!shelf" class="loading" role="status" aria-label="Loading" />
      <ModsScreen v-else-if="route[0] === 'mods'" :shelf @pick="open" />
      <TitleScreen v-else :shelf />
    </ZipPicker>
    <NoticeList />
  </div>
</template>

<style scoped>
.player {
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  height: 100%;
  overflow-y: auto;
  background: var(--backdrop);
}

.loading {
  place-self: center;
  font-size: 40px;
}
</style>
