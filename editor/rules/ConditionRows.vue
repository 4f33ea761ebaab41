<script setup lang="ts">
import { Plus, X } from '@lucide/vue';
import { shallowRef, watch } from 'vue';
import { namesOn } from '../language/suggestions.ts';
import type { Choice } from '../ui/choices.ts';
import IconButton from '../ui/IconButton.vue';
import PickerButton from '../ui/PickerButton.vue';
import { TESTS, conditionsOf, sourceOf, type Condition } from './conditions.ts';
import ExpressionInput from './ExpressionInput.vue';
import { phrasesFor, type Setting } from './phrases.ts';
import { COMPARISONS } from './sentence.ts';

const props = defineProps<{ source: string | undefined; setting: Setting }>();
const emit = defineEmits<{ change: [source: string | undefined] }>();

/** The rows outlast text that does not parse yet, so that typing never loses its place. */
const rows = shallowRef(conditionsOf(props.source));
watch(
  () => props.source,
  (source) => source !== sourceOf(rows.value) && (rows.value = conditionsOf(source)),
);

function set(index: number, ...inserted: Condition[]): void {
  rows.value = rows.value.toSpliced(index, 1, ...inserted);
  emit('change', sourceOf(rows.value));
}

/** A param never changes in play, so a condition seldom starts with one. */
function openings(): Choice[] {
  const isParam = ({ value }: Choice): number => Number(/\bparams\./.test(value));
  return phrasesFor(props.setting).sort((a, b) => isParam(a) - isParam(b));
}

function add(left: string): void {
  const { vocabulary, event, entry } = props.setting;
  const is = (type: string): boolean => phrasesFor(props.setting, type).some(({ value }) => value === left);
  const isName = namesOn(vocabulary, event, entry).some(
    ({ text, type }) => text === left && type?.includes(':'),
  );
  const right = isName
    ? (phrasesFor(props.setting, undefined, left)[0]?.value ?? '')
    : is('number')
      ? '1'
      : '';
  set(rows.value.length, { left, test: is('boolean') ? 'true' : is('number') ? '>=' : '==', right });
}
</script>

<template>
  <div v-for="(row, index) in rows" :key="index" class="condition">
    <ExpressionInput
      class="left"
      :text="row.left"
      :label="`condition ${index + 1}`"
      :choices="() => phrasesFor(setting)"
      @change="(left) => set(index, { ...row, left })"
    />
    <PickerButton
      :label="`Test ${index + 1}`"
      :chosen="{ value: row.test, label: TESTS[row.test] }"
      :choices="() => Object.entries(TESTS).map(([value, label]) => ({ value, label }))"
      @pick="(test) => set(index, { ...row, test })"
    />
    <ExpressionInput
      v-if="row.test in COMPARISONS"
      :text="row.right"
      :label="`what condition ${index + 1} compares with`"
      :choices="() => phrasesFor(setting, undefined, row.left)"
      @change="(right) => set(index, { ...row, right })"
    />
    <IconButton :label="`Remove condition ${index + 1}`" :icon="X" @click="set(index)" />
  </div>
  <PickerButton class="quiet" label="Add a condition" :choices="openings" @pick="add">
    <Plus /> {{ rows.length > 0 ? 'And' : 'Condition' }}
  </PickerButton>
</template>

<style scoped>
.condition {
  display: flex;
  flex-wrap: wrap;
  gap: 4px;
  align-items: start;
  width: 100%;
}

.left {
  flex: 2 1 190px;
}
</style>
