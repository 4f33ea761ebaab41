<script setup lang="ts">
import { ImagePlus, Pencil, Plus, Trash2 } from '@lucide/vue';
import { pickAssets } from '../assets/add.ts';
import IconButton from '../ui/IconButton.vue';
import TabStrip from '../ui/TabStrip.vue';
import { SIDES, useLayout } from '../workspace/layout.ts';
import { splitPath } from '../workspace/paths.ts';
import { useWorkspace } from '../workspace/workspace.ts';
import FileTree from './FileTree.vue';
import LibraryList from './LibraryList.vue';
import SearchList from './SearchList.vue';

const [workspace, layout] = [useWorkspace(), useLayout()];

async function addMedia(): Promise<void> {
  const [path] = await pickAssets('image', 'audio');
  if (path !== undefined) workspace.show(path);
}
</script>

<template>
  <section aria-label="Files">
    <div class="pane-head"><TabStrip v-model="layout.side" label="Side" :names="SIDES" /></div>
    <div v-show="layout.side === 'Files'" class="tools">
      <button class="button small new" @click="layout.dialog = 'new'"><Plus /> New</button>
      <IconButton label="Add images or sounds" :icon="ImagePlus" @click="addMedia" />
      <template v-if="workspace.openPath !== undefined && !splitPath(workspace.openPath).pack">
        <IconButton label="Rename the open file" :icon="Pencil" @click="layout.dialog = 'rename'" />
        <IconButton
          label="Delete the open file"
          :icon="Trash2"
          @click="workspace.remove(workspace.openPath)"
        />
      </template>
    </div>
    <FileTree v-if="layout.side === 'Files'" />
    <LibraryList v-else-if="layout.side === 'Library'" />
    <SearchList v-else />
  </section>
</template>

<style scoped>
section {
  display: flex;
  flex-direction: column;
  height: 100%;
  background: var(--panel);
}

.pane-head {
  padding-left: 6px;
}

.tools {
  display: flex;
  padding: 6px 6px 0;
}

.new {
  margin-right: auto;
}
</style>
