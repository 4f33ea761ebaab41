<script setup lang="ts">
import type { QuestionView } from '../../games/card.ts';
import StagePanel from './StagePanel.vue';

defineProps<{ question: QuestionView }>();
defineEmits<{ answer: [value: number] }>();
</script>

<template>
  <StagePanel :title="question.asker">
    <p>{{ question.prompt }}</p>
    <div class="choices">
      <button
        v-for="count in question.max - question.min + 1"
        :key="count"
        class="button big blue"
        @click="$emit('answer', question.min + count - 1)"
      >
        {{ question.min + count - 1 }}
      </button>
    </div>
  </StagePanel>
</template>

<style scoped>
.choices {
  display: flex;
  flex-wrap: wrap;
  gap: 8px;
  justify-content: center;
}
</style>
