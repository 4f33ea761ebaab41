<script setup lang="ts">
import { Play, Square } from '@lucide/vue';
import { computed } from 'vue';
import { summaryText, verdictText } from '../../runtime/balance/wording.ts';
import { LEVELS } from '../../runtime/games/study.ts';
import ChipChoice from '../../runtime/stage/ui/ChipChoice.vue';
import { notifyFailure } from '../../runtime/stage/ui/notices.ts';
import { usePreview } from '../preview/preview.ts';
import { RUN_COUNTS, useBalance } from './balance.ts';
import FigureChart from './FigureChart.vue';

const BOTS = LEVELS.map((value) => ({ value, label: `${value} bot` }));
const RUNS = RUN_COUNTS.map((value) => ({ value, label: `${value.toLocaleString('en')} runs` }));
const [balance, preview] = [useBalance(), usePreview()];

/** The tables about the entry come first, cut down to it and its peers. */
const sections = computed(() => {
  const { report, job } = balance;
  const all = report?.sections ?? [];
  const peers = report?.plan.effects ?? [];
  const about = all.filter(({ rows }) => rows.some(({ id }) => id === job?.address));
  const narrowed = about.map((section) => ({
    ...section,
    rows: section.rows.filter(({ id }) => peers.length === 0 || peers.includes(id)),
  }));
  return [...narrowed, ...all.filter((section) => !about.includes(section) && section.id !== 'triggers')];
});

const judged = computed(() => {
  const rows = sections.value.flatMap(({ rows }) =>
    rows.filter(({ id, verdict }) => id === balance.job?.address && verdict),
  );
  return rows.at(-1);
});
</script>

<template>
  <div class="balance">
    <div class="cluster controls">
      <button v-if="balance.progress" class="button small" @click="balance.stop"><Square /> Stop</button>
      <button
        v-else
        class="button small primary"
        :disabled="!preview.good || preview.isBroken"
        @click="balance.measure"
      >
        <Play /> Measure {{ preview.stage?.entry?.name ?? 'the game' }}
      </button>
      <ChipChoice v-model="balance.bot" label="Bot" :choices="BOTS" />
      <ChipChoice v-model="balance.runs" label="Runs" :choices="RUNS" />
    </div>
    <div
      v-if="balance.progress"
      class="progress"
      role="progressbar"
      aria-label="Runs played"
      :aria-valuenow="balance.progress.stage === 'playing' ? balance.progress.done : undefined"
      :aria-valuemax="balance.progress.of"
      :style="{ '--done': balance.progress.done / balance.progress.of }"
    />

    <p v-if="balance.failure" class="failed" role="alert">{{ balance.failure }}</p>
    <p v-else-if="balance.progress?.stage === 'appraising'" class="dim">
      The bot is learning what each item is worth…
    </p>
    <p v-else-if="preview.isBroken" class="stale">The pack can be measured once its errors are fixed.</p>
    <p v-else-if="!balance.report" class="dim">
      Bots play the same seeds with and without the open entry, and with each shipped one of its class.
    </p>
    <template v-if="balance.report">
      <p>
        <strong v-if="judged" class="verdict">{{ judged.name }}: {{ verdictText(judged) }}. </strong>
        <span class="dim">{{ balance.report.title }}. {{ summaryText(balance.report) }}</span>
        <span v-if="balance.isStale" class="stale"> The pack has changed since.</span>
      </p>
      <p v-for="note in balance.report.notes" :key="note" class="stale">{{ note }}</p>
      <FigureChart v-for="section in sections" :key="section.id" :section :marked="balance.job?.address" />
      <template v-if="balance.isWhole">
        <div class="cluster controls">
          <button
            v-for="outlier in balance.report.outliers"
            :key="outlier.id"
            class="button small"
            title="Open its replay in the preview"
            @click="
              balance
                .watchOutlier(outlier)
                .catch((error) => notifyFailure('The replay could not be opened.', error))
            "
          >
            <Play /> {{ outlier.label }}
          </button>
        </div>
        <p class="dim digest">Digest {{ balance.report.digest }}</p>
      </template>
    </template>
  </div>
</template>

<style scoped>
.balance {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 10px;
  padding: 4px 0 8px;
}

.controls,
p {
  padding: 0 12px;
  overflow-wrap: anywhere;
}

.controls {
  gap: 6px 16px;
}

.progress {
  height: 3px;
  margin: -6px 12px -7px;
  background: linear-gradient(90deg, var(--gold) calc(var(--done) * 100%), var(--line) 0);
}

.verdict,
.stale {
  color: var(--gold);
}

.failed {
  color: var(--red);
}

.digest {
  font-size: 11px;
}
</style>
