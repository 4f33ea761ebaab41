<script setup lang="ts">
import { computed, ref, watch } from 'vue';
import type { Choice } from '../../effects/questions.ts';
import type { QuestionView } from '../../games/card.ts';
import { useKeys } from '../keys.ts';

const props = defineProps<{ question: QuestionView }>();
const emit = defineEmits<{ answer: [value: Choice] }>();

const chosen = ref<number[]>([]);
watch(
  () => props.question,
  () => (chosen.value = []),
);
const isSingle = computed(() => props.question.min === 1 && props.question.max === 1);
const isEnough = computed(
  () => chosen.value.length >= props.question.min && chosen.value.length <= props.question.max,
);

function choose(value: number): void {
  if (isSingle.value) return emit('answer', value);
  const others = chosen.value.filter((other) => other !== value);
  chosen.value = others.length < chosen.value.length ? others : [...others, value];
}

const confirm = (): void => emit('answer', [...chosen.value]);

useKeys((key) => {
  if (key === 'Enter' && !isSingle.value) return confirm();
  const { options, type } = props.question;
  const isNumber = type === 'amount' || type === 'face';
  const option =
    /^\d$/.test(key) &&
    (isNumber ? options.find(({ label }) => label === key) : options[(Number(key) + 9) % 10]);
  return !!option && choose(option.value);
});
</script>

<template>
  <p>{{ question.prompt }}</p>
  <div class="choices">
    <button
      v-for="option in question.options"
      :key="option.value"
      class="button big"
      :class="{ blue: isSingle }"
      :aria-label="question.type === 'dice' ? `Die ${option.value + 1} shows ${option.label}` : option.label"
      :aria-pressed="isSingle ? undefined : chosen.includes(option.value)"
      @click="choose(option.value)"
    >
      <slot :option>{{ option.label }}</slot>
    </button>
    <button v-if="!isSingle" class="button big green" :aria-disabled="!isEnough" @click="confirm">
      Done <kbd aria-hidden="true">Enter</kbd>
    </button>
  </div>
</template>

<style scoped>
.choices {
  display: flex;
  flex-wrap: wrap;
  gap: 6px;
  justify-content: center;
}

.button {
  min-width: 46px;
  padding: 0 8px;
  white-space: normal;
}

[aria-pressed='true'] {
  --tone: var(--gold);
  translate: 0 -5px;
}
</style>
