<script setup lang="ts">
import { computed, ref, watch } from 'vue';
import type { Json } from '../../schemas/json.ts';
import type { Schema } from '../../schemas/schema.ts';
import { isEqual } from '../json/values.ts';
import { isNumeric, readTyped, typedText } from './fields.ts';
import type { FieldValue } from './form.ts';

const props = defineProps<{ schema: Schema; value: FieldValue; label: string }>();
const emit = defineEmits<{ change: [value: Json] }>();

/** What is typed stays as it is for as long as it means the value, so that "0." can become "0.5". */
const text = ref(typedText(props.value, props.schema));
const reading = computed(() => readTyped(text.value, props.schema));
const isTyping = ref(false);
/** The value when the field was entered, or at the last Enter. */
let settled = props.value;
const refusal = computed(() =>
  isTyping.value && 'refusal' in reading.value ? reading.value.refusal : undefined,
);
watch(
  () => props.value,
  (value, old) => {
    const isMeant = 'value' in reading.value && isEqual(reading.value.value, value);
    const isTakenBack = !!refusal.value && isEqual(value, settled);
    if (!isMeant && !isTakenBack && !isEqual(value, old)) text.value = typedText(value, props.schema);
  },
);

function type(typed: string): void {
  [text.value, isTyping.value] = [typed, true];
  if ('value' in reading.value) emit('change', reading.value.value);
}

/** 1,500 is refused, and the 1.5 that it was on the way there must not stay. */
function leave(): void {
  if (refusal.value && settled !== undefined && !isEqual(props.value, settled)) emit('change', settled);
}

function nudge(event: KeyboardEvent, direction: number): void {
  const { value, schema } = props;
  if (typeof value !== 'number' || event.altKey) return;
  event.preventDefault();
  const step =
    10 ** -(String(value).split('.')[1]?.length ?? Number(schema.maximum === 1)) * (event.shiftKey ? 10 : 1);
  const next = Number((value + direction * step).toPrecision(12));
  type(String(Math.min(schema.maximum ?? Infinity, Math.max(schema.minimum ?? -Infinity, next))));
}
</script>

<template>
  <div class="typed" :class="{ narrow: isNumeric(schema) }">
    <component
      :is="schema['x-picker'] === 'prose' ? 'textarea' : 'input'"
      class="input"
      :value="text"
      :aria-label="label"
      :aria-invalid="!!refusal"
      :spellcheck="schema['x-picker'] === 'prose'"
      @input="type(($event.target as HTMLInputElement).value)"
      @focus="settled = value"
      @keydown.enter="refusal || (settled = value)"
      @blur="leave"
      @keydown.up="nudge($event, 1)"
      @keydown.down="nudge($event, -1)"
    />
    <p v-if="refusal" class="complaint">{{ refusal }}</p>
  </div>
</template>

<style scoped>
.typed {
  flex: 1;
  min-width: 0;
}

.input {
  display: block;
  width: 100%;
}

.narrow .input {
  max-width: 130px;
}
</style>
