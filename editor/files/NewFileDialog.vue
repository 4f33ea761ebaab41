<script setup lang="ts">
import { computed, ref, watch } from 'vue';
import { textSource } from '../../runtime/packs/source.ts';
import ModalDialog from '../../runtime/stage/ui/ModalDialog.vue';
import { useCatalog } from '../catalog/catalog.ts';
import { choiceOf } from '../language/suggestions.ts';
import ChoiceChips from '../ui/ChoiceChips.vue';
import { useLayout } from '../workspace/layout.ts';
import { splitPath } from '../workspace/paths.ts';
import { useWorkspace } from '../workspace/workspace.ts';
import { LOCALE, TEST, newEntryFiles, newLocaleFile } from './templates.ts';

const emit = defineEmits<{ close: [] }>();

const OTHER = 'empty file';
const workspace = useWorkspace();
const kinds = [...(workspace.game ? [...Object.keys(workspace.game.kinds), TEST, LOCALE] : []), OTHER];
const kind = ref(
  kinds.find((folder) => `/${workspace.openPath}`.includes(`/${folder}/`)) ?? kinds[0] ?? OTHER,
);
const name = ref('');
const effect = ref('rules');

const type = computed(() => workspace.game?.kinds[kind.value]);
const templates = computed(() =>
  (type.value?.schema.examples ?? []).map((data) => choiceOf({ id: '', path: '', data }).hint ?? 'Plain'),
);
const template = ref('');
watch(templates, ([first = '']) => (template.value = first), { immediate: true });

function showLibrary(): void {
  useLayout().showSide('Library');
  emit('close');
}

const files = computed((): [string, string][] => {
  if (name.value === '') return [];
  if (!workspace.game || kind.value === OTHER) return [[name.value, '']];
  if (kind.value === LOCALE) {
    const own = useCatalog()
      .entries('any')
      .filter(({ path }) => !splitPath(path).pack);
    return [newLocaleFile(name.value, own)];
  }
  return newEntryFiles(
    workspace.game,
    kind.value,
    name.value,
    effect.value === 'script',
    Math.max(0, templates.value.indexOf(template.value)),
  );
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
  <ModalDialog title="Add to the pack" wide @close="emit('close')">
    <form @submit.prevent="create">
      <label>
        <span class="caption">{{
          kind === OTHER ? 'Path' : kind === LOCALE ? 'Language, such as de or pt-BR' : 'Name'
        }}</span>
        <input v-model.trim="name" class="field" spellcheck="false" />
      </label>
      <ChoiceChips v-model="kind" label="Kind" :choices="kinds" />
      <p v-if="type" class="dim">{{ type.schema.description }}</p>
      <ChoiceChips v-if="type" v-model="effect" label="Write its effect as" :choices="['rules', 'script']" />
      <ChoiceChips
        v-if="templates.length > 1 && effect === 'rules'"
        v-model="template"
        label="Start from"
        :choices="templates"
      />
      <p v-if="refusal" role="alert">{{ refusal }}</p>
      <p v-else-if="files.length > 0" class="dim">Makes {{ files.map(([path]) => path).join(' and ') }}</p>
      <footer>
        <button type="button" class="button quiet" @click="showLibrary">Copy one from the library</button
        ><button class="button gold" :disabled="files.length === 0 || !!refusal">Create</button>
      </footer>
    </form>
  </ModalDialog>
</template>
