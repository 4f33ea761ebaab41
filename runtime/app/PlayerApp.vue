<script setup lang="ts">
import { useOnline } from '@vueuse/core';
import { computed, defineAsyncComponent, ref, watch, watchEffect } from 'vue';
import { shownPacks } from '../stage/assets.ts';
import { hub } from '../stage/online/connection.ts';
import { route } from '../stage/route.ts';
import BrandMark from '../stage/ui/BrandMark.vue';
import NoticeList from '../stage/ui/NoticeList.vue';
import ZipPicker from '../stage/ui/ZipPicker.vue';
import { dropUnusedArchives } from './archives.ts';
import { sendScores } from './boards/outbox.ts';
import { checkForUpdates } from './online/packs.ts';
import { takeFiles } from './intake.ts';
import { installSitePacks } from './mods/install.ts';
import { openShelf, shelf } from './mods/shelf.ts';
import TitleScreen from './TitleScreen.vue';

// The first load holds the title screen alone.
const BoardsScreen = defineAsyncComponent(() => import('./boards/BoardsScreen.vue'));
const LoungeScreen = defineAsyncComponent(() => import('./career/LoungeScreen.vue'));
const HistoryScreen = defineAsyncComponent(() => import('./history/HistoryScreen.vue'));
const ReplayScreen = defineAsyncComponent(() => import('./history/ReplayScreen.vue'));
const BrowseScreen = defineAsyncComponent(() => import('./online/BrowseScreen.vue'));
const PackScreen = defineAsyncComponent(() => import('./online/PackScreen.vue'));
const ModsScreen = defineAsyncComponent(() => import('./mods/ModsScreen.vue'));
const PlayScreen = defineAsyncComponent(() => import('./PlayScreen.vue'));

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
