<script setup lang="ts">
import { Plus, X } from '@lucide/vue';
import { computedAsync } from '@vueuse/core';
import { computed, nextTick, ref, useTemplateRef } from 'vue';
import { quote } from '../../runtime/packs/problems.ts';
import { childSchema } from '../../runtime/packs/validate.ts';
import { isObject, type Json, type JsonObject } from '../../schemas/json.ts';
import type { Schema } from '../../schemas/schema.ts';
import { freeName } from '../catalog/actions.ts';
import { useCatalog } from '../catalog/catalog.ts';
import { entryChoices, namesOn } from '../language/suggestions.ts';
import { listDrafts } from '../storage/drafts.ts';
import type { Choice } from '../ui/choices.ts';
import IconButton from '../ui/IconButton.vue';
import PickerButton from '../ui/PickerButton.vue';
import { useWorkspace } from '../workspace/workspace.ts';
import FieldComplaints from './FieldComplaints.vue';
import { isGroup, newValue, useForm, type FieldProps } from './form.ts';
import ReferencePicker from './ReferencePicker.vue';
import SchemaField from './SchemaField.vue';

const props = defineProps<Omit<FieldProps, 'value'> & { value: JsonObject }>();
const emit = defineEmits<{ change: [value: JsonObject] }>();

const [form, workspace] = [useForm(), useWorkspace()];
const rows = computed(() => Object.entries(props.value));
const keyKind = computed(() => props.schema['x-key-kind']);
const picker = computed(() => props.schema['x-picker']);
const schemaOf = (key: string): Schema => childSchema(props.schema, key) ?? {};
const refusal = ref<string>();
const list = useTemplateRef('fields');

const drafts = computedAsync(async () => (picker.value === 'packs' ? listDrafts() : []), []);
const isPicked = computed(
  () => keyKind.value !== undefined || picker.value === 'facts' || drafts.value.length > 1,
);

function freeKeys(): Choice[] {
  const { game } = workspace;
  const packs = drafts.value.filter(
    (draft) => draft.game === game?.id && draft.pack !== workspace.field('id'),
  );
  const facts = game && picker.value === 'facts' ? namesOn(game.dialect.vocabulary, undefined, {}) : [];
  return [
    ...(keyKind.value === undefined ? [] : entryChoices(keyKind.value)),
    ...facts.map(({ text, description }) => ({ value: text, hint: description })),
    ...packs.flatMap(({ pack, name }) => (pack ? [{ value: pack, label: name, hint: pack }] : [])),
    ...(picker.value === 'packs'
      ? [{ value: 'other-pack', label: 'Another pack', hint: 'Type its id.' }]
      : []),
  ].filter(({ value }) => !Object.hasOwn(props.value, value));
}

function splice(index: number, ...inserted: [string, Json][]): void {
  refusal.value = undefined;
  emit('change', Object.fromEntries(rows.value.toSpliced(index, 1, ...inserted)));
}

/** Undefined unless the schema takes a key's list from the entry that it names. */
function listedIn(key: string): string[] | undefined {
  const field = props.schema['x-keys-of'];
  if (field === undefined || keyKind.value === undefined) return undefined;
  const catalog = useCatalog();
  const entry = catalog.resolve(keyKind.value, key);
  const named = entry && catalog.dataAfterPatches(entry)[field];
  return isObject(named) ? Object.keys(named).slice(0, schemaOf(key).maxItems) : undefined;
}

function startOf(key: string): Json {
  return picker.value === 'packs' ? '*' : (listedIn(key) ?? newValue(schemaOf(key)));
}

async function add(
  key = freeName('value', (name) => !Object.hasOwn(props.value, name.replace('-', ''))).replace('-', ''),
): Promise<void> {
  splice(rows.value.length, [key, startOf(key)]);
  await nextTick();
  if (!isPicked.value)
    [...(list.value?.querySelectorAll<HTMLInputElement>(':scope > .row > .key') ?? [])].at(-1)?.select();
}

function rename(index: number, to: string): void {
  const [from = '', value = null] = rows.value[index] ?? [];
  const handled = Object.hasOwn(props.value, to)
    ? to === from || `There is already a ${quote(to)}.`
    : form.renameKey?.(props.path, from, to);
  if (handled) refusal.value = handled === true ? undefined : handled;
  else splice(index, [to, listedIn(to) ?? value]);
}
</script>

<template>
  <div ref="fields" class="fields" role="group" :aria-label="label">
    <div
      v-for="([key, item], index) in rows"
      :key="index"
      class="row"
      :class="{ group: isGroup(schemaOf(key), item) }"
    >
      <ReferencePicker
        v-if="keyKind"
        :kind="keyKind"
        :value="key"
        :label="`${label} ${index + 1}`"
        @change="(to) => rename(index, to)"
      />
      <input
        v-else
        class="input code key"
        :value="key"
        :aria-label="`Name of ${key}`"
        spellcheck="false"
        @change="rename(index, ($event.target as HTMLInputElement).value.trim())"
      />
      <div class="control">
        <SchemaField
          :schema="schemaOf(key)"
          :value="item"
          :path="[...path, key]"
          :label="key"
          @change="(next) => splice(index, [key, next])"
        />
        <FieldComplaints :path="[...path, key]" />
      </div>
      <IconButton class="remove" :label="`Remove ${key}`" :icon="X" @click="splice(index)" />
    </div>
    <p v-if="refusal" class="complaint" role="alert">{{ refusal }}</p>
    <PickerButton v-if="isPicked" class="quiet add" :label="`Add to ${label}`" :choices="freeKeys" @pick="add"
      ><Plus /> Add</PickerButton
    >
    <button
      v-else
      type="button"
      class="button small quiet add"
      :aria-label="`Add to ${label}`"
      @click="add()"
    >
      <Plus /> Add
    </button>
  </div>
</template>

<style scoped>
.fields {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 6px;
  justify-items: start;
}

.row {
  display: grid;
  grid-template-columns: minmax(80px, min(45%, 190px)) minmax(0, 1fr) 28px;
  gap: 4px 8px;
  align-items: start;
  width: 100%;
}

.remove {
  grid-area: 1 / 3;
}

.group > .control {
  grid-area: 2 / 1 / 3 / -1;
  padding-left: 10px;
  border-left: 2px solid var(--line);
}

fieldset:disabled :is(.add, .remove) {
  display: none;
}
</style>
