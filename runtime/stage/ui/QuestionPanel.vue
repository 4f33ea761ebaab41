<script setup lang="ts">
import type { Choice } from '../../effects/questions.ts';
import type { QuestionView } from '../../games/card.ts';
import QuestionChoices from './QuestionChoices.vue';
import StagePanel from './StagePanel.vue';

defineProps<{ question: QuestionView }>();
defineEmits<{ answer: [value: Choice] }>();
</script>

<template>
  <StagePanel :title="question.asker">
    <QuestionChoices :question @answer="(value) => $emit('answer', value)" />
  </StagePanel>
</template>
