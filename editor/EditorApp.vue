<script setup lang="ts">
import { defineAsyncComponent, h, shallowRef, watch } from 'vue';
import { readSave } from '../runtime/app/saves.ts';
import { linkTo, route } from '../runtime/stage/route.ts';
import BrandMark from '../runtime/stage/ui/BrandMark.vue';
import NoticeList from '../runtime/stage/ui/NoticeList.vue';
import { notifyFailure } from '../runtime/stage/ui/notices.ts';
import ZipPicker from '../runtime/stage/ui/ZipPicker.vue';
import { openReplay } from './replay/open.ts';
import { importFiles } from './start/import.ts';
import StartPage from './start/StartPage.vue';
import { draftHome } from './storage/drafts.ts';
import { folderHome, servedFolder } from './storage/folder.ts';
import type { Home } from './storage/home.ts';
import { useWorkspace } from './workspace/workspace.ts';

const WorkspacePage = defineAsyncComponent({
  loader: () => import('./workspace/WorkspacePage.vue'),
  loadingComponent: () => h(BrandMark, { class: 'loading', role: 'status', 'aria-label': 'Loading' }),
});

const workspace = useWorkspace();
const folder = shallowRef<string>();
const isFirstVisit = location.hash === '';
void servedFolder().then((name) => {
  folder.value = name;
  if (name !== undefined && isFirstVisit) location.replace(linkTo('folder'));
});

function homeAt([place, id]: string[]): Home | undefined {
  if (place === 'folder') return folderHome();
  return place === 'draft' && id !== undefined ? draftHome(id) : undefined;
}

async function visit(steps: string[]): Promise<void> {
  await workspace.open(homeAt(steps));
  const [place, id = ''] = steps;
  if (place === 'replay') location.replace(await openReplay(await readSave(id)));
}

watch(
  route,
  (steps) =>
    visit(steps).catch((error: unknown) => {
      notifyFailure(`The ${steps[0] === 'replay' ? 'replay' : 'pack'} could not be opened.`, error);
      location.replace(linkTo());
    }),
  { immediate: true },
);
</script>

<template>
  <ZipPicker v-slot="{ open }" drop-text="Drop a pack, a replay, an image or a sound" @pick="importFiles">
    <WorkspacePage v-if="workspace.home" :key="workspace.home.id" />
    <StartPage v-else-if="!homeAt(route) && route[0] !== 'replay'" :folder @import="open" />
  </ZipPicker>
  <NoticeList />
</template>

<style scoped>
.loading {
  position: fixed;
  top: 50%;
  left: 50%;
  font-size: 40px;
  translate: -50% -50%;
}

/* At the top they would cover the bar. On a phone they clear the switch between the panes too. */
div.notices {
  top: auto;
  bottom: 8px;

  @media (width < 900px) {
    bottom: 56px;
  }
}
</style>
