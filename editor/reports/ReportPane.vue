<script setup lang="ts">
import { CircleCheck, CircleX } from '@lucide/vue';
import { TabsContent, TabsList, TabsRoot, TabsTrigger } from 'reka-ui';
import { computed, defineAsyncComponent } from 'vue';
import { nearMatchIn } from '../../runtime/packs/problems.ts';
import type { TestResult } from '../../runtime/play/scenario.ts';
import ProblemRow from '../../runtime/stage/ui/ProblemRow.vue';
import { applyFix, fixOf } from '../language/fixes.ts';
import { usePreview } from '../preview/preview.ts';
import { useLayout } from '../workspace/layout.ts';
import { useTestResults } from './tests.ts';
import TraceList from './TraceList.vue';

const BalancePanel = defineAsyncComponent(() => import('../balance/BalancePanel.vue'));
const emit = defineEmits<{ wantsRoom: [] }>();

const SHOWN = 200;
const [preview, layout] = [usePreview(), useLayout()];
const results = useTestResults(() => preview.good);
const passed = computed(() => results.value.filter(({ ok }) => ok).length);
const errors = computed(() => preview.problems.filter(({ severity }) => severity === 'error'));
const problems = computed(() => [...new Set([...errors.value, ...preview.problems])].slice(0, SHOWN));

function showTest(result: TestResult): void {
  void preview.showTest(result.file, result.moves);
  void layout.reveal(result);
}
</script>

<template>
  <TabsRoot
    as="section"
    class="reports"
    default-value="problems"
    aria-label="Reports"
    @update:model-value="String($event) === 'balance' && emit('wantsRoom')"
  >
    <TabsList class="pane-head">
      <TabsTrigger class="tab" value="problems">
        Problems <span class="count" :class="{ bad: errors.length > 0 }">{{ preview.problems.length }}</span>
      </TabsTrigger>
      <TabsTrigger class="tab" value="trace">Trace</TabsTrigger>
      <TabsTrigger class="tab" value="tests">
        Tests
        <span class="count" :class="{ bad: passed < results.length }">{{ passed }}/{{ results.length }}</span>
      </TabsTrigger>
      <TabsTrigger class="tab" value="balance">Balance</TabsTrigger>
    </TabsList>

    <TabsContent class="content" value="problems">
      <div v-for="(problem, index) in problems" :key="index" class="line">
        <button class="row" @click="layout.reveal(problem)"><ProblemRow :problem /></button>
        <button
          v-if="fixOf(problem)"
          class="button small"
          :title="`Change to ${nearMatchIn(problem.message)}`"
          @click="applyFix(problem)"
        >
          Fix
        </button>
      </div>
      <p v-if="preview.problems.length > SHOWN" class="row dim">
        And {{ preview.problems.length - SHOWN }} more.
      </p>
      <p v-if="preview.latest && problems.length === 0" class="row dim">
        <CircleCheck class="ok" /> No problems.
      </p>
    </TabsContent>

    <TabsContent class="content" value="trace"><TraceList /></TabsContent>

    <TabsContent class="content" value="tests">
      <button
        v-for="result in results.slice(0, SHOWN)"
        :key="result.file"
        class="row"
        @click="showTest(result)"
      >
        <CircleCheck v-if="result.ok" class="ok" /><CircleX v-else class="failed" />
        <span
          >{{ result.name }} <span v-if="!result.ok" class="failed">Failed: {{ result.message }}</span></span
        >
      </button>
      <p v-if="results.length > SHOWN" class="row dim">And {{ results.length - SHOWN }} more.</p>
      <p v-if="results.length === 0" class="row dim">
        Play in the preview, and press its flask to save that as a test. Tests run here after each edit.
      </p>
    </TabsContent>

    <TabsContent class="content" value="balance"><BalancePanel /></TabsContent>
  </TabsRoot>
</template>

<style scoped>
.reports {
  display: flex;
  flex-direction: column;
  height: 100%;
  background: var(--panel);
  font-size: 13px;
}

.count {
  padding: 1px 7px;
  border-radius: 9px;
  background: var(--hover);
  font-size: 11px;

  &.bad {
    background: var(--red);
    color: var(--ink);
  }
}

.content {
  flex: 1;
  min-height: 0;
  padding: 4px 0;
  overflow-y: auto;
  outline-offset: -2px;
}

.line {
  display: flex;
  align-items: center;
  padding-right: 6px;
}

.row {
  display: flex;
  gap: 8px;
  width: 100%;
  padding: 5px 12px;
  outline-offset: -2px;
  text-align: left;

  > .lucide {
    margin-top: 2px;
  }
}

button.row:hover {
  background: var(--raised);
}

.ok {
  color: var(--green);
}

.failed {
  color: var(--red);
}
</style>
