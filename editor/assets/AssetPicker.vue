<script setup lang="ts">
import { Upload } from '@lucide/vue';
import iconNames from '../../schemas/compiled/icons.json';
import { iconIn } from '../language/suggestions.ts';
import type { Choice } from '../ui/choices.ts';
import IconButton from '../ui/IconButton.vue';
import PickerButton from '../ui/PickerButton.vue';
import { useWorkspace } from '../workspace/workspace.ts';
import { pickAssets } from './add.ts';
import { assetPaths, type Family } from './assets.ts';

const { family } = defineProps<{ family: Family; value: string; label: string }>();
const emit = defineEmits<{ change: [value: string] }>();

const workspace = useWorkspace();

function choices(): Choice[] {
  if (family === 'audio') return assetPaths(family).map((value) => ({ value }));
  return [...assetPaths(family), ...iconNames].map((value) => ({ value, icon: value }));
}

async function add(): Promise<void> {
  const [path] = await pickAssets(family);
  if (path !== undefined) emit('change', path);
}
</script>

<template>
  <div>
    <PickerButton
      :label
      :chosen="{ value, icon: family === 'image' ? iconIn(workspace.openPath ?? '', value) : undefined }"
      :choices
      :tiles="family === 'image'"
      @pick="(picked) => emit('change', picked)"
    />
    <IconButton :label="`Use a file as the ${label.toLowerCase()}`" :icon="Upload" @click="add" />
  </div>
</template>
