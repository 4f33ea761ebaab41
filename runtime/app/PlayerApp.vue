<script setup lang="ts">
import { useOnline } from '@vueuse/core';
import { computed, ref, watch, watchEffect } from 'vue';
import { shownPacks } from '../stage/assets.ts';
import { hub } from '../stage/online/connection.ts';
import { route } from '../stage/route.ts';
import BrandMark from '../stage/ui/BrandMark.vue';
import NoticeList from '../stage/ui/NoticeList.vue';
import ZipPicker from '../stage/ui/ZipPicker.vue';
import { dropUnusedArchives } from './archives.ts';
import BoardsScreen from './boards/BoardsScreen.vue';
import { sendScores } from './boards/outbox.ts';
import LoungeScreen from './career/LoungeScreen.vue';
import HistoryScreen from './history/HistoryScreen.vue';
import ReplayScreen from './history/ReplayScreen.vue';
import BrowseScreen from './online/BrowseScreen.vue';
import { checkForUpdates } from './online/packs.ts';
import PackScreen from './online/PackScreen.vue';
import { takeFiles } from './intake.ts';
import { installSitePacks } from './mods/install.ts';
import ModsScreen from './mods/ModsScreen.vue';
import { openShelf, shelf } from './mods/shelf.ts';
import PlayScreen from './PlayScreen.vue';
import TitleScreen from './TitleScreen.vue';

const ready = ref(false);
void openShelf()
  .then(installSitePacks)
  .finally(() => (ready.value = true));
// Where storage fails, the shelf has said so.
dropUnusedArchives().catch(() => {});

watch([ready, hub, useOnline()], () => Promise.all([checkForUpdates(), sendScores()]));

const inGame = computed(() => route.value[0] === 'play' || route.value[0] === 'watch');
watchEffect(() => inGame.value || (shownPacks.value = shelf.value?.loaded.sources ?? []));
</script>

<template>
  <div class="player">
    <ZipPicker v-slot="{ open, openFolder }" drop-text="Drop a pack, replay or backup" @pick="takeFiles">
      <PlayScreen v-if="route[0] === 'play'" :id="route[1] ?? ''" />
      <ReplayScreen v-else-if="route[0] === 'watch'" :id="route[1] ?? ''" :key="route[1]" />
      <BrandMark v-else-if="!shelf || !ready" class="loading" role="status" aria-label="Loading" />
      <ModsScreen
        v-else-if="['mods', 'install', 'fetch'].includes(route[0] ?? '')"
        :shelf
        @pick="open"
        @pick-folder="openFolder"
      />
      <HistoryScreen v-else-if="route[0] === 'history'" :shelf @pick="open" />
      <PackScreen v-else-if="route[0] === 'hub' && route[1]" :id="route[1]" :key="route[1]" />
      <BrowseScreen v-else-if="route[0] === 'hub'" :shelf />
      <BoardsScreen v-else-if="route[0] === 'boards'" :id="route[1]" :shelf />
      <LoungeScreen v-else-if="route[0] === 'lounge'" :key="route[1]" :game="route[1] ?? ''" :shelf />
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
