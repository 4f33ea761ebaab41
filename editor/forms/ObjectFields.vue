<script setup lang="ts">
import { Plus, X } from '@lucide/vue';
import { computed } from 'vue';
import { own, type Json, type JsonObject } from '../../schemas/json.ts';
import type { Schema } from '../../schemas/schema.ts';
import IconButton from '../ui/IconButton.vue';
import PickerButton from '../ui/PickerButton.vue';
import FieldComplaints from './FieldComplaints.vue';
import { labelOf, wordsOf } from './fields.ts';
import { isGroup, newValue, type FieldProps } from './form.ts';
import SchemaField from './SchemaField.vue';

const props = defineProps<Omit<FieldProps, 'value'> & { value: JsonObject; hidden?: readonly string[] }>();
const emit = defineEmits<{ change: [value: JsonObject] }>();

const declared = computed(() => props.schema.properties ?? {});
const schemaOf = (key: string): Schema => own(declared.value, key) ?? {};
const isRequired = (key: string): boolean => props.schema.required?.includes(key) ?? false;

/** In the order of the schema, with the effect last. Keys that it does not know are shown so that they can go. */
const keys = computed(() => {
  const all = [...new Set([...Object.keys(declared.value), ...Object.keys(props.value)])];
  const visible = all.filter((key) => key !== '$schema' && !props.hidden?.includes(key));
  const isEffect = (key: string): number => Number(['params', 'state', 'rules', 'script'].includes(key));
  return visible.sort((a, b) => isEffect(a) - isEffect(b));
});
const valueOf = (key: string): Json | undefined =>
  own(props.value, key) ?? (schemaOf(key)['x-picker'] === 'rules' ? [] : own(props.value, key));
const shown = computed(() => keys.value.filter((key) => valueOf(key) !== undefined));
const absent = computed(() => keys.value.filter((key) => valueOf(key) === undefined));

/** A new key goes after the nearest one that the form shows above it. */
function set(key: string, value: Json | undefined): void {
  const entries = Object.entries(props.value);
  const at = entries.findIndex(([other]) => other === key);
  const above = keys.value
    .slice(0, keys.value.indexOf(key))
    .findLast((other) => Object.hasOwn(props.value, other));
  const place = at >= 0 ? at : entries.findIndex(([other]) => other === above) + 1 || entries.length;
  const isGone =
    value === undefined ||
    (schemaOf(key)['x-picker'] === 'rules' && Array.isArray(value) && value.length === 0);
  emit(
    'change',
    Object.fromEntries(
      entries.toSpliced(place, Number(at >= 0), ...(isGone ? [] : [[key, value] as [string, Json]])),
    ),
  );
}

const add = (key: string): void => set(key, newValue(schemaOf(key)));
</script>

<template>
  <div class="fields" :class="{ top: path.length === 0 }" role="group" :aria-label="label">
    <div v-for="key in shown" :key class="row" :class="{ group: isGroup(schemaOf(key), valueOf(key)) }">
      <span class="label" :title="schemaOf(key).description">{{ labelOf(key) }}</span>
      <div class="control">
        <SchemaField
          :schema="schemaOf(key)"
          :value="valueOf(key)"
          :path="[...path, key]"
          :label="labelOf(key)"
          @change="(next) => set(key, next)"
        />
        <FieldComplaints :path="[...path, key]" />
      </div>
      <p v-if="path.length === 0" class="dim about">{{ schemaOf(key).description }}</p>
      <IconButton
        v-if="!isRequired(key) && Object.hasOwn(value, key)"
        class="remove"
        :label="`Remove ${wordsOf(key)}`"
        :icon="X"
        @click="set(key, undefined)"
      />
    </div>
    <div v-if="absent.length > 0" class="more">
      <template v-if="path.length === 0 || absent.length < 4">
        <button
          v-for="key in absent"
          :key
          type="button"
          class="button small"
          :class="isRequired(key) ? 'gold' : 'quiet'"
          :aria-label="`Add ${wordsOf(key)}`"
          :title="schemaOf(key).description"
          @click="add(key)"
        >
          <Plus /> {{ labelOf(key) }}
        </button>
      </template>
      <PickerButton
        v-else
        class="quiet"
        :label="`Add a field to ${label}`"
        :choices="
          () => absent.map((value) => ({ value, label: labelOf(value), hint: schemaOf(value).description }))
        "
        @pick="add"
      >
        <Plus /> Field
      </PickerButton>
    </div>
  </div>
</template>

<style scoped>
.fields {
  display: grid;
  flex: 1;
  gap: 6px;
  min-width: 0;
}

.row {
  display: grid;
  grid-template-columns: minmax(64px, 104px) minmax(0, 1fr) 28px;
  gap: 2px 8px;
  align-items: start;
  width: 100%;
}

.label {
  padding-top: 6px;
  color: var(--dim);
  font-size: 12px;
  font-weight: 600;
  overflow-wrap: anywhere;
}

.control {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 3px;
  justify-items: start;
}

.control > :deep(div),
.control > :deep(ol) {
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

.about {
  display: none;
  align-self: center;
  font-size: 11px;
  line-height: 1.25;
}

@container form (width >= 600px) {
  .top > .row {
    grid-template-columns: 96px minmax(0, 3fr) minmax(0, 2fr) 28px;
  }

  .top > .row > .remove {
    grid-area: 1 / 4;
  }

  .about {
    display: block;
  }

  .group > .about {
    grid-area: 1 / 2 / 2 / 4;
  }
}

@container form (width < 420px) {
  .row {
    grid-template-columns: 74px minmax(0, 1fr) 28px;
  }
}

.more {
  display: flex;
  flex-wrap: wrap;
  gap: 2px;
}

fieldset:disabled :is(.more, .remove) {
  display: none;
}
</style>
