<script setup lang="ts">
import { ChevronsUpDown } from '@lucide/vue';
import { computedAsync } from '@vueuse/core';
import { goTo } from '../../runtime/stage/route.ts';
import { listDrafts } from '../storage/drafts.ts';
import { servedFolder } from '../storage/folder.ts';
import type { Choice } from '../ui/choices.ts';
import PickerButton from '../ui/PickerButton.vue';
import { useWorkspace } from './workspace.ts';

const workspace = useWorkspace();
const others = computedAsync(async (): Promise<Choice[]> => {
  const [folder, drafts] = await Promise.all([servedFolder(), listDrafts()]);
  return [
    ...(folder === undefined ? [] : [{ value: 'folder', label: folder, hint: 'The folder on disk' }]),
    ...drafts.map(({ id, name, pack }) => ({ value: `draft/${id}`, label: name, hint: pack })),
  ].filter(({ value }) => value.split('/').at(-1) !== workspace.home?.id);
}, []);
</script>

<template>
  <PickerButton
    class="quiet square"
    label="Switch to another pack"
    :choices="() => [...others, { value: '', label: 'All packs', hint: 'Start, import or delete one' }]"
    @pick="(place) => goTo(...place.split('/').filter(Boolean))"
  >
    <ChevronsUpDown />
  </PickerButton>
</template>
