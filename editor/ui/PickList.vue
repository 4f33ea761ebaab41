<script setup lang="ts" generic="Kind extends Choice">
import { ListboxContent, ListboxFilter, ListboxItem, ListboxRoot } from 'reka-ui';
import { computed, ref } from 'vue';
import PackIcon from '../assets/PackIcon.vue';
import { matching, type Choice } from './choices.ts';

const props = defineProps<{
  choices: readonly Kind[];
  label: string;
  /** Shows icons alone, in a grid. */
  tiles?: boolean;
}>();
const emit = defineEmits<{ pick: [choice: Kind] }>();

const SHOWN = 120;
const query = ref('');
const found = computed(() => matching(props.choices, query.value));

function pick(index: unknown): void {
  const choice = found.value[Number(index)];
  if (choice) emit('pick', choice);
}
</script>

<template>
  <ListboxRoot class="pick-list" :model-value="-1" highlight-on-hover @update:model-value="pick">
    <ListboxFilter
      v-model="query"
      class="input"
      placeholder="Type to search"
      :aria-label="`Search: ${label}`"
      auto-focus
    />
    <ListboxContent class="options" :class="{ tiles }" :aria-label="label">
      <ListboxItem
        v-for="(choice, index) in found.slice(0, SHOWN)"
        :key="index"
        class="option"
        :value="index"
        :title="tiles ? choice.value : undefined"
      >
        <PackIcon v-if="choice.icon" :name="choice.icon" :style="{ color: choice.color }" />
        <i v-else-if="choice.color" :style="{ background: choice.color }" />
        <span :class="{ 'for-readers': tiles }">
          {{ choice.label ?? choice.value }}
          <small v-if="choice.hint" class="dim">{{ choice.hint }}</small>
        </span>
      </ListboxItem>
    </ListboxContent>
    <p v-if="found.length === 0" class="dim">Nothing matches.</p>
    <p v-else-if="found.length > SHOWN" class="dim">
      And {{ (found.length - SHOWN).toLocaleString('en') }} more. Type to find them.
    </p>
  </ListboxRoot>
</template>

<style scoped>
.pick-list {
  display: flex;
  flex-direction: column;
  gap: 6px;
  min-height: 0;
  font-size: 13px;
}

.options {
  position: relative;
  max-height: 340px;
  overflow-y: auto;
}

.option {
  display: flex;
  gap: 8px;
  align-items: center;
  padding: 5px 8px;
  border-radius: 7px;
  overflow-wrap: anywhere;
  cursor: pointer;

  &[data-highlighted] {
    background: var(--line);
  }
}

.tiles {
  display: grid;
  grid-template-columns: repeat(auto-fill, 46px);

  .game-icon {
    font-size: 30px;
  }
}

.game-icon {
  color: var(--gold);
  font-size: 22px;
}

i {
  flex: none;
  width: 14px;
  height: 14px;
  margin: 4px;
  border-radius: 50%;
}

small {
  display: block;
  line-height: 1.3;
}

p {
  padding: 0 8px;
  font-size: 12px;
}
</style>
