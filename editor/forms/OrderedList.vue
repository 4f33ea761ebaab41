<script setup lang="ts">
import { GripVertical, X } from '@lucide/vue';
import { nextTick, useTemplateRef } from 'vue';
import { useDragOrder } from '../../runtime/stage/ui/drag-order.ts';
import type { Json } from '../../schemas/json.ts';
import { moved } from '../json/values.ts';
import IconButton from '../ui/IconButton.vue';

const props = defineProps<{ items: Json[]; label: string; nameOf: (index: number) => string }>();
const emit = defineEmits<{ change: [items: Json[]] }>();

const list = useTemplateRef('rows');

async function move(from: number, to: number): Promise<void> {
  if (to < 0 || to >= props.items.length) return;
  emit('change', moved(props.items, from, to));
  await nextTick();
  list.value?.children[to]?.querySelector('button')?.focus();
}

useDragOrder(list, { draggable: '>li', handle: '.grip' }, move);
</script>

<template>
  <ol v-show="items.length > 0" ref="rows" :aria-label="label">
    <li v-for="(item, index) in items" :key="index">
      <IconButton
        class="grip"
        :label="`Move ${nameOf(index)}: drag, or press Up or Down`"
        :icon="GripVertical"
        @keydown.up.prevent="move(index, index - 1)"
        @keydown.down.prevent="move(index, index + 1)"
      />
      <div class="item">
        <slot :item :index :set="(next: Json) => emit('change', items.with(index, next))" />
      </div>
      <IconButton
        class="remove"
        :label="`Remove ${nameOf(index)}`"
        :icon="X"
        @click="emit('change', items.toSpliced(index, 1))"
      />
    </li>
  </ol>
</template>

<style scoped>
ol {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 6px;
  width: 100%;
}

li {
  display: flex;
  gap: 2px;
  align-items: start;
}

.item {
  flex: 1;
  min-width: 0;
}

.button.small.grip {
  width: 18px;
  cursor: grab;
}

fieldset:disabled :is(.grip, .remove) {
  display: none;
}
</style>
