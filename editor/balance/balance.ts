import { defineStore } from 'pinia';
import { computed, ref, shallowRef, watch } from 'vue';
import { Lab, type Notebook, type Progress } from '../../runtime/balance/lab.ts';
import type { Request } from '../../runtime/balance/job.ts';
import { reportOf, type Outlier, type Report } from '../../runtime/balance/report.ts';
import { spawnLabInBrowser } from '../../runtime/balance/spawn-browser.ts';
import type { Level } from '../../runtime/games/study.ts';
import { addressOf } from '../../runtime/packs/entry.ts';
import type { Loaded } from '../../runtime/play/client.ts';
import { usePreview } from '../preview/preview.ts';
import { openReplay, readReplayFile } from '../replay/open.ts';
import { useWorkspace } from '../workspace/workspace.ts';

export const RUN_COUNTS = [200, 1_000, 5_000];
/** The charts are drawn again no more often than this, which leaves the page to the typist. */
const REDRAW_MS = 250;
const MOST_WORKERS = 8;
const STOPPED = new Error('The simulation was stopped.');

/** Measures the open entry, or the whole game. */
export const useBalance = defineStore('balance', () => {
  const [preview, workspace] = [usePreview(), useWorkspace()];
  const bot = ref<Level>('fair');
  const runs = ref(1_000);
  const notebook: Notebook = new Map();
  /** What is being measured, or was last. */
  const job = shallowRef<{ lab: Lab; loaded: Loaded; address: string | undefined }>();
  const progress = shallowRef<Omit<Progress, 'findings'>>();
  const report = shallowRef<Report>();
  const failure = ref<string>();
  const isWhole = computed(() => !!report.value && report.value.runs === report.value.plan.runs);
  const isStale = computed(() => !!job.value && job.value.loaded !== preview.latest);

  function stop(): void {
    job.value?.lab.close(STOPPED);
    progress.value = undefined;
  }

  function clear(): void {
    stop();
    job.value = report.value = failure.value = undefined;
  }
  watch(
    () => workspace.home?.id,
    () => {
      clear();
      notebook.clear();
    },
  );

  async function measure(): Promise<void> {
    const [loaded, entry] = [preview.good, preview.stage?.entry];
    const game = loaded?.packs[0]?.manifest?.game;
    if (!loaded || !game) return;
    clear();
    const address = entry ? addressOf(entry.kind, entry.key) : undefined;
    const request: Request = { game, runs: runs.value, seed: 'lab', bot: bot.value, about: address };
    // One core is left to the page and its preview.
    const workers = Math.max(1, Math.min(MOST_WORKERS, navigator.hardwareConcurrency - 1));
    const versions = [{ label: game, sources: loaded.sources }];
    const lab = new Lab(spawnLabInBrowser, workers, request, versions, notebook);
    job.value = { lab, loaded, address };
    progress.value = { stage: 'appraising', done: 0, of: 1 };

    let drawn = -Infinity;
    try {
      const findings = await lab.run(({ findings, ...now }) => {
        if (performance.now() - drawn < REDRAW_MS) return;
        drawn = performance.now();
        progress.value = now;
        if (now.stage === 'playing') report.value = reportOf(findings());
      });
      report.value = reportOf(findings);
      progress.value = undefined;
    } catch (error) {
      if (error === STOPPED) return;
      stop();
      failure.value = (error as Error).message;
    }
  }

  async function watchOutlier({ version, run }: Outlier): Promise<void> {
    const text = await job.value?.lab.replayFile(version, run);
    if (text) location.hash = await openReplay(await readReplayFile(new File([text], 'replay.json')));
  }

  return { bot, runs, job, progress, report, failure, isWhole, isStale, measure, stop, watchOutlier };
});
