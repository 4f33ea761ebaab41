<script setup lang="ts">
import { ChevronDown } from '@lucide/vue';
import { PopoverContent, PopoverPortal, PopoverRoot, PopoverTrigger } from 'reka-ui';
import { ref } from 'vue';
import PackIcon from '../assets/PackIcon.vue';
import type { Choice } from './choices.ts';
import PickList from './PickList.vue';

defineOptions({ inheritAttrs: false });
defineProps<{
  label: string;
  /** Called only once the list is open. */
  choices: () => readonly Choice[];
  /** What the button shows, unless it has content of its own. */
  chosen?: Choice;
  tiles?: boolean;
}>();
const emit = defineEmits<{ pick: [value: string] }>();

const isOpen = ref(false);

function pick({ value }: Choice): void {
  isOpen.value = false;
  emit('pick', value);
}
</script>

<template>
  <PopoverRoot v-model:open="isOpen">
    <PopoverTrigger
      v-bind="$attrs"
      :class="$slots.default ? 'button small' : 'input picker'"
      :aria-label="$slots.default ? label : `${label}: ${chosen?.label ?? chosen?.value ?? 'none'}`"
      :title="$slots.default ? label : chosen?.hint"
    >
      <slot>
        <PackIcon
          v-if="chosen?.icon"
          :name="chosen.icon"
          class="picker-icon"
          :style="{ color: chosen.color }"
        />
        <span class="one-line" :class="{ dim: !chosen?.value }">{{
          chosen?.label ?? (chosen?.value || 'Choose')
        }}</span>
        <ChevronDown class="dim" />
      </slot>
    </PopoverTrigger>
    <PopoverPortal>
      <PopoverContent class="popover picker-list" align="start" :side-offset="4" :collision-padding="8">
        <PickList :choices="choices()" :label :tiles @pick="pick" />
      </PopoverContent>
    </PopoverPortal>
  </PopoverRoot>
</template>

<style>
.picker {
  max-width: 100%;

  > .one-line {
    flex: 1;
  }
}

.picker-icon {
  color: var(--gold);
  font-size: 18px;
}

.popover.picker-list {
  z-index: 50;
  display: flex;
  flex-direction: column;
  width: 350px;
  max-height: var(--reka-popover-content-available-height);
  padding: 6px;
}
</style>
