<script setup lang="ts">
import type { TraceStep } from '../../runtime/effects/trace.ts';

defineProps<{ trace: readonly TraceStep[] }>();

const SHOWN = 300;
</script>

<template>
  <div class="trace">
    <ol aria-label="Trace">
      <li v-for="(step, index) in trace.slice(-SHOWN)" :key="index" :class="step.type">
        <template v-if="step.type === 'note'">{{ step.text }}</template>
        <template v-else>
          <b>{{ step.by.name }}</b> {{ step.text }}
          <span class="dim">{{ step.type === 'log' ? 'console.log' : `on ${step.event}` }}</span>
        </template>
      </li>
    </ol>
  </div>
</template>

<style scoped>
/* Reversed, it stays scrolled to its latest line. */
.trace {
  display: flex;
  flex-direction: column-reverse;
  max-height: 100%;
  overflow-y: auto;
}

li {
  padding: 2px 12px;
  overflow-wrap: anywhere;

  &:not(.note) {
    padding-left: 28px;
  }
}

.log {
  font-family: var(--mono);
  white-space: pre-wrap;
}

b {
  color: var(--gold);
}

.dim {
  font-size: 11px;
}
</style>
