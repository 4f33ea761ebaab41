<script setup lang="ts">
import { computed, ref } from 'vue';
import type { TraceStep } from '../../runtime/effects/trace.ts';
import { addressOf } from '../../runtime/packs/entry.ts';
import { useCatalog } from '../catalog/catalog.ts';
import { usePreview } from '../preview/preview.ts';
import { rulesOf } from '../rules/owner.ts';
import { useLayout } from '../workspace/layout.ts';
import { useWorkspace } from '../workspace/workspace.ts';

const SHOWN = 300;
const [preview, layout, catalog, workspace] = [usePreview(), useLayout(), useCatalog(), useWorkspace()];
const explainsAll = ref(false);

const subject = computed(
  () => preview.stage?.entry && addressOf(preview.stage.entry.kind, preview.stage.entry.key),
);
const isSubject = (step: TraceStep): boolean => step.type !== 'note' && step.by.entry === subject.value;
const steps = computed(() =>
  preview.trace.filter((step) => step.type !== 'idle' || explainsAll.value || isSubject(step)).slice(-SHOWN),
);

/** The rules of the open entry that the trace has nothing on. */
const silences = computed(() => {
  const { kind = '', key = '', name = '' } = preview.stage?.entry ?? {};
  const entry = catalog.resolve(kind, key);
  const heard = preview.trace.flatMap((step) => (isSubject(step) && 'event' in step ? [step.event] : []));
  return rulesOf(entry ? catalog.dataAfterPatches(entry) : {})
    .filter(([, { on }]) => !heard.includes(on))
    .map(([index, { on }]) =>
      workspace.game?.dialect.vocabulary.events[on]?.question
        ? `Rule ${index + 1} of ${name} answers ${on}, a question, which the trace leaves out.`
        : `Rule ${index + 1} of ${name} waits for ${on}, which it has not heard yet.`,
    );
});

function reveal(step: TraceStep): void {
  if (step.type !== 'note' && step.place)
    void layout.reveal({ ...step.place, file: preview.pathOf(step.place) });
}
</script>

<template>
  <div class="trace">
    <div>
      <ol aria-label="Trace">
        <li v-for="(step, index) in steps" :key="index" :class="step.type">
          <template v-if="step.type === 'note'">{{ step.text }}</template>
          <button v-else :title="step.place && `${step.place.file}:${step.place.line}`" @click="reveal(step)">
            <b>{{ step.by.name }}</b> {{ step.text }}
            <small class="dim">{{ step.type === 'log' ? 'console.log' : `on ${step.event}` }}</small>
          </button>
        </li>
      </ol>
      <p v-for="silence in silences" :key="silence" class="dim">{{ silence }}</p>
      <button class="button small quiet" :aria-pressed="explainsAll" @click="explainsAll = !explainsAll">
        {{ explainsAll ? 'Explain only the open entry' : 'Explain the idle rules of every entry' }}
      </button>
    </div>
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

.note,
p,
li button {
  padding: 2px 12px;
  overflow-wrap: anywhere;
}

li button {
  width: 100%;
  padding-left: 28px;
  outline-offset: -2px;
  text-align: left;

  &:hover {
    background: var(--raised);
  }
}

.log {
  font-family: var(--mono);
  white-space: pre-wrap;
}

.idle {
  color: var(--dim);
}

b {
  color: var(--gold);
}

.small {
  margin-left: 4px;
}
</style>
