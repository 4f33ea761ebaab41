<script setup lang="ts">
import { defineAsyncComponent, shallowRef, watch } from 'vue';
import { linkTo, route } from '../runtime/stage/route.ts';
import NoticeList from '../runtime/stage/ui/NoticeList.vue';
import { notifyFailure } from '../runtime/stage/ui/notices.ts';
import ZipPicker from '../runtime/stage/ui/ZipPicker.vue';
import { importZips } from './start/import.ts';
import StartPage from './start/StartPage.vue';
import { draftHome } from './storage/drafts.ts';
import { folderHome, servedFolder } from './storage/folder.ts';
import type { Home } from './storage/home.ts';
import { useWorkspace } from './workspace/workspace.ts';

const WorkspacePage = defineAsyncComponent(() => import('./workspace/WorkspacePage.vue'));

const workspace = useWorkspace();
const folder = shallowRef<string>();
const isFirstVisit = location.hash === '';
void servedFolder().then((name) => {
  folder.value = name;
  if (name !== undefined && isFirstVisit) location.replace(linkTo('folder'));
});

function homeAt([place, id]: string[]): Home | undefined {
  if (place === 'folder') return folderHome;
  return place === 'draft' && id !== undefined ? draftHome(id) : undefined;
}

watch(
  route,
  (steps) =>
    workspace.open(homeAt(steps)).catch((error: unknown) => {
      notifyFailure('The pack could not be opened.', error);
      location.replace(linkTo());
    }),
  { immediate: true },
);
</script>

<template>
  <ZipPicker v-slot="{ open }" drop-text="Drop a pack to edit a copy of it" @pick="importZips">
    <WorkspacePage v-if="workspace.home" :key="workspace.home.id" />
    <StartPage v-else-if="!homeAt(route)" :folder @import="open" />
  </ZipPicker>
  <NoticeList />
</template>
