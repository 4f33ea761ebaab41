<script setup lang="ts">
import { Check, Download, Gamepad2, TriangleAlert } from '@lucide/vue';
import { linkTo } from '../../runtime/stage/route.ts';
import BrandMark from '../../runtime/stage/ui/BrandMark.vue';
import { errorText, notify } from '../../runtime/stage/ui/notices.ts';
import { usePreview } from '../preview/preview.ts';
import { downloadZip } from './export.ts';
import { useWorkspace } from './workspace.ts';

const workspace = useWorkspace();
const preview = usePreview();

function exportZip(): void {
  const parts = [workspace.field('id') ?? 'pack', workspace.field('version')];
  downloadZip(parts.filter(Boolean).join('-'), workspace.files);
  if (preview.isBroken)
    notify({ text: 'The zip has all your files, but players cannot load it until its errors are fixed.' });
}
</script>

<template>
  <div>
    <header>
      <a :href="linkTo()" aria-label="All packs" title="All packs"><BrandMark /></a>
      <h1>{{ workspace.name }}</h1>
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
      <button class="button gold" @click="exportZip"><Download /> Export zip</button>
    </header>
    <p v-if="typeof workspace.saveStatus !== 'string'" class="unsaved" role="alert">
      <TriangleAlert /> Not saved: {{ errorText(workspace.saveStatus) }} Your changes are still here, and
      saving is tried again. Export a zip to be safe.
    </p>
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

h1 {
  flex: 1;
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

@media (width < 640px) {
  header {
    gap: 6px;
  }

  :is(.saved, .quiet) span,
  .brand :deep(span) {
    display: none;
  }
}
</style>
