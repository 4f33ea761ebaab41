<script setup lang="ts">
import { Check, CloudUpload, Download, Gamepad2, Link, Search, TriangleAlert } from '@lucide/vue';
import { linkTo } from '../../runtime/stage/route.ts';
import BrandMark from '../../runtime/stage/ui/BrandMark.vue';
import { errorText } from '../../runtime/stage/ui/notices.ts';
import ClashBar from './ClashBar.vue';
import { copyShareLink, exportPack } from './export.ts';
import { useLayout } from './layout.ts';
import PackSwitcher from './PackSwitcher.vue';
import { useWorkspace } from './workspace.ts';

const [workspace, layout] = [useWorkspace(), useLayout()];
</script>

<template>
  <div>
    <header>
      <a :href="linkTo()" aria-label="Pipwright: All packs" title="All packs"><BrandMark /></a>
      <h1>{{ workspace.name }}</h1>
      <PackSwitcher />
      <button class="button quiet find" aria-label="Go to, or do (Ctrl P)" @click="layout.dialog = 'palette'">
        <Search /> <span>Go to, or do</span> <kbd>Ctrl P</kbd>
      </button>
      <p
        v-if="typeof workspace.saveStatus === 'string'"
        class="dim saved"
        :aria-busy="workspace.saveStatus === 'saving'"
      >
        <Check /> <span>Saved {{ workspace.home?.where }}</span>
      </p>
      <a class="button quiet" href="../" target="_blank" aria-label="Player"
        ><Gamepad2 /> <span>Player</span></a
      >
      <button class="button quiet share" aria-label="Copy share link" @click="copyShareLink">
        <Link /> <span>Share</span>
      </button>
      <button class="button quiet share" aria-label="Publish" @click="layout.dialog = 'publish'">
        <CloudUpload /> <span>Publish</span>
      </button>
      <button class="button gold" aria-label="Export zip" @click="exportPack">
        <Download /> <span>Export zip</span>
      </button>
    </header>
    <p v-if="typeof workspace.saveStatus !== 'string'" class="unsaved" role="alert">
      <TriangleAlert /> Not saved: {{ errorText(workspace.saveStatus) }} Your changes are still here, and
      saving is tried again. Export a zip to be safe.
    </p>
    <ClashBar v-if="workspace.clashes[0]" :key="workspace.clashes[0].copy" :clash="workspace.clashes[0]" />
  </div>
</template>

<style scoped>
header {
  display: flex;
  gap: 12px;
  align-items: center;
  padding: 7px 10px 7px 12px;
  border-bottom: 1px solid var(--line);

  > a:first-child {
    display: flex;
    font-size: 21px;
    text-decoration: none;
  }
}

.find {
  margin: 0 auto;
  font-weight: 400;
}

h1 {
  padding-left: 12px;
  overflow: hidden;
  border-left: 1px solid var(--line);
  font: 600 15px/1.6 var(--body);
  text-overflow: ellipsis;
  white-space: nowrap;
}

.saved,
.unsaved {
  display: flex;
  gap: 6px;
  align-items: center;
  font-size: 12px;
}

.saved[aria-busy='true'] {
  opacity: 0;
  transition: opacity 0s 0.3s;
}

.unsaved {
  padding: 8px 12px;
  background: var(--red);
  color: var(--ink);
  font-size: 13px;
  font-weight: 600;
}

@media (width < 1000px) {
  :is(.saved, .quiet) span,
  kbd {
    display: none;
  }
}

@media (width < 640px) {
  header {
    gap: 6px;
  }

  /* The pack's name needs the room. The palette shares too. */
  .gold span,
  .share,
  .brand :deep(span) {
    display: none;
  }
}
</style>
