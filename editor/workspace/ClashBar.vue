<script setup lang="ts">
import { GitCompare } from '@lucide/vue';
import { createReusableTemplate } from '@vueuse/core';
import { ref } from 'vue';
import CompareDialog from '../source/CompareDialog.vue';
import { useWorkspace, type Clash } from './workspace.ts';

defineProps<{ clash: Clash }>();

const workspace = useWorkspace();
const isComparing = ref(false);
const [DefineAnswers, TheAnswers] = createReusableTemplate();
</script>

<template>
  <div class="clash" role="alert">
    <DefineAnswers>
      <button class="button small gold" @click="workspace.settleClash(clash, false)">Use mine</button>
      <button class="button small" @click="workspace.settleClash(clash, true)">Use theirs</button>
    </DefineAnswers>
    <GitCompare />
    <p>
      <b>{{ clash.path }} was also changed elsewhere.</b> Which version should the pack use? The other is kept
      as {{ clash.copy }}.
    </p>
    <button class="button small" @click="isComparing = true">Compare</button>
    <TheAnswers />
    <CompareDialog v-if="isComparing" :clash @close="isComparing = false"><TheAnswers /></CompareDialog>
  </div>
</template>

<style scoped>
.clash {
  display: flex;
  flex-wrap: wrap;
  gap: 6px;
  align-items: center;
  padding: 6px 12px;
  background: #4a3410;
  font-size: 13px;
}

p {
  flex: 1 1 300px;
}
</style>
