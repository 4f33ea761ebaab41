<script setup lang="ts">
import { Plus, Split } from '@lucide/vue';
import { computed } from 'vue';
import type { Json } from '../../schemas/json.ts';
import IconButton from '../ui/IconButton.vue';
import FieldComplaints from './FieldComplaints.vue';
import { typesOf } from './fields.ts';
import { isGroup, newValue, type FieldProps } from './form.ts';
import OrderedList from './OrderedList.vue';
import SchemaField from './SchemaField.vue';

const props = defineProps<Omit<FieldProps, 'value'> & { value: Json[] }>();
const emit = defineEmits<{ change: [value: Json[]] }>();

const items = computed(() => props.schema.items ?? {});
/** True where an item may be one value or a list of them. */
const mayBranch = computed(() => typesOf(items.value).length > 1 && typesOf(items.value).includes('array'));
const nameOf = (index: number): string => `${props.label} ${index + 1}`;
const simplest = (item: Json): Json =>
  mayBranch.value && Array.isArray(item) && item.length === 1 ? (item[0] ?? null) : item;

function add(): void {
  const unused = props.schema.uniqueItems
    ? items.value.enum?.find((choice) => !props.value.includes(choice))
    : undefined;
  emit('change', [...props.value, unused ?? newValue(items.value)]);
}
</script>

<template>
  <div class="list">
    <OrderedList
      v-slot="{ item, index, set }"
      :items="value"
      :label
      :name-of
      @change="(next) => emit('change', next)"
    >
      <div class="item" :class="{ boxed: isGroup(items, item) }">
        <SchemaField
          :schema="items"
          :value="item"
          :path="[...path, index]"
          :label="nameOf(index)"
          @change="(next) => set(simplest(next))"
        />
        <IconButton
          v-if="mayBranch && !Array.isArray(item)"
          :label="`Make ${nameOf(index)} a choice`"
          :icon="Split"
          @click="set([item, newValue(items.items ?? {})])"
        />
      </div>
      <FieldComplaints :path="[...path, index]" />
    </OrderedList>
    <button
      v-if="value.length < (schema.maxItems ?? Infinity)"
      type="button"
      class="button small quiet add"
      :aria-label="`Add to ${label}`"
      @click="add"
    >
      <Plus /> Add
    </button>
  </div>
</template>

<style scoped>
.list {
  display: grid;
  flex: 1;
  grid-template-columns: minmax(0, 1fr);
  gap: 4px;
  justify-items: start;
}

.item {
  display: flex;
  gap: 4px;
}

.boxed {
  padding: 6px 4px 6px 8px;
  border: 1px solid var(--line);
  border-radius: 9px;
  background: var(--panel);
}

fieldset:disabled .add {
  display: none;
}
</style>
