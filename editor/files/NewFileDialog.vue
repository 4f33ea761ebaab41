<script setup lang="ts">
import { computed, ref } from 'vue';
import { textSource } from '../../runtime/packs/source.ts';
import ModalDialog from '../../runtime/stage/ui/ModalDialog.vue';
import { useWorkspace } from '../workspace/workspace.ts';
import ChoiceChips from './ChoiceChips.vue';
import { TEST, newEntryFiles } from './templates.ts';

const emit = defineEmits<{ close: [] }>();

const OTHER = 'empty file';
const workspace = useWorkspace();
const kinds = [...(workspace.game ? [...Object.keys(workspace.game.kinds), TEST] : []), OTHER];
const kind = ref(kinds.find((folder) => workspace.openPath?.startsWith(`${folder}/`)) ?? kinds[0] ?? OTHER);
const name = ref('');
const effect = ref('rules');

const type = computed(() => workspace.game?.kinds[kind.value]);
const files = computed((): [string, string][] => {
  if (name.value === '') return [];
  if (!workspace.game || kind.value === OTHER) return [[name.value, '']];
  return newEntryFiles(workspace.game, kind.value, name.value, effect.value === 'script');
});
const refusal = computed(() => files.value.map(([path]) => workspace.refusePath(path)).find(Boolean));

function create(): void {
  const [first] = files.value;
  workspace.change(textSource('', Object.fromEntries(files.value)).files);
  if (first) workspace.show(first[0]);
  emit('close');
}
</script>

<template>
  <ModalDialog title="Add to the pack" @close="emit('close')">
    <form @submit.prevent="create">
      <label>
        <span class="caption">{{ kind === OTHER ? 'Path' : 'Name' }}</span>
        <input v-model.trim="name" class="field" spellcheck="false" />
      </label>
      <ChoiceChips v-model="kind" label="Kind" :choices="kinds" />
      <p v-if="type" class="dim">{{ type.schema.description }}</p>
      <ChoiceChips v-if="type" v-model="effect" label="Write its effect as" :choices="['rules', 'script']" />
      <p v-if="refusal" role="alert">{{ refusal }}</p>
      <p v-else-if="files.length > 0" class="dim">Makes {{ files.map(([path]) => path).join(' and ') }}</p>
      <footer><button class="button gold" :disabled="files.length === 0 || !!refusal">Create</button></footer>
    </form>
  </ModalDialog>
</template>
