<script setup lang="ts">
import { ExternalLink } from '@lucide/vue';
import { SwitchRoot, SwitchThumb } from 'reka-ui';
import { computed } from 'vue';
import type { Json, JsonObject } from '../../schemas/json.ts';
import AssetPicker from '../assets/AssetPicker.vue';
import { useCatalog } from '../catalog/catalog.ts';
import RuleBuilder from '../rules/RuleBuilder.vue';
import type { Choice } from '../ui/choices.ts';
import IconButton from '../ui/IconButton.vue';
import PickerButton from '../ui/PickerButton.vue';
import { useWorkspace } from '../workspace/workspace.ts';
import { controlOf, type FieldProps } from './form.ts';
import ListField from './ListField.vue';
import MapFields from './MapFields.vue';
import ObjectFields from './ObjectFields.vue';
import ReferencePicker from './ReferencePicker.vue';
import TypedInput from './TypedInput.vue';

const props = defineProps<FieldProps>();
const emit = defineEmits<{ change: [value: Json] }>();

const [workspace, catalog] = [useWorkspace(), useCatalog()];
const control = computed(() => controlOf(props.schema, props.value));
const text = computed(() => String(props.value));
const script = computed(() => catalog.scriptPath(workspace.openPath ?? '', props.value));
const change = (value: Json): void => emit('change', value);
const plain = (values: readonly Json[]): Choice[] => values.map((value) => ({ value: String(value) }));
</script>

<template>
  <RuleBuilder v-if="control === 'rules'" :rules="value as Json[]" :path @change="change" />
  <ListField v-else-if="control === 'list'" :schema :path :label :value="value as Json[]" @change="change" />
  <ObjectFields
    v-else-if="control === 'object'"
    :schema
    :path
    :label
    :value="value as JsonObject"
    @change="change"
  />
  <MapFields
    v-else-if="control === 'map'"
    :schema
    :path
    :label
    :value="value as JsonObject"
    @change="change"
  />
  <ReferencePicker
    v-else-if="control === 'reference'"
    :kind="schema['x-kind'] ?? ''"
    :value="text"
    :label
    @change="change"
  />
  <PickerButton
    v-else-if="control === 'choice'"
    :label
    :chosen="{ value: text }"
    :choices="() => plain(schema.enum ?? [])"
    @pick="change"
  />
  <AssetPicker
    v-else-if="control === 'icon' || control === 'sound'"
    class="side-by-side"
    :family="control === 'icon' ? 'image' : 'audio'"
    :value="text"
    :label
    @change="change"
  />
  <div v-else-if="control === 'script'" class="side-by-side">
    <PickerButton :label :chosen="{ value: text }" :choices="() => plain(catalog.scripts)" @pick="change" />
    <IconButton v-if="script" label="Open the script" :icon="ExternalLink" @click="workspace.show(script)" />
  </div>
  <div v-else-if="control === 'color'" class="side-by-side">
    <input
      type="color"
      class="input swatch"
      :value="text"
      :aria-label="`${label} picker`"
      @input="change(($event.target as HTMLInputElement).value)"
    />
    <TypedInput :schema :value :label @change="change" />
  </div>
  <SwitchRoot
    v-else-if="control === 'switch'"
    class="switch"
    :model-value="value === true"
    :aria-label="label"
    @update:model-value="change"
  >
    <SwitchThumb class="thumb" />
  </SwitchRoot>
  <TypedInput v-else :schema :value :label @change="change" />
</template>

<style scoped>
.side-by-side {
  display: flex;
  gap: 6px;
  min-width: 0;
}

.swatch {
  flex: none;
  width: 40px;
  height: 30px;
  padding: 1px 3px;
  cursor: pointer;
}

.switch {
  width: 38px;
  margin: 4px 0;
  padding: 3px;
  border-radius: 11px;
  background: var(--line);

  &[aria-checked='true'] {
    padding-left: 19px;
    background: var(--gold);
  }
}

.thumb {
  display: block;
  width: 16px;
  height: 16px;
  border-radius: 50%;
  background: var(--text);
}
</style>
