import { shallowRef, watch, type Ref } from 'vue';
import type { Loaded } from '../../runtime/play/client.ts';
import type { TestResult } from '../../runtime/play/scenario.ts';
import { engine } from '../preview/engine.ts';

/** Tests share the engine with the preview, so they wait for a pause in the typing. */
const PAUSE_MS = 400;

/** The results of the pack's tests, failures first. They follow each good version. */
export function useTestResults(good: () => Loaded | undefined): Ref<readonly TestResult[]> {
  const results = shallowRef<readonly TestResult[]>([]);

  async function runAll(loaded: Loaded): Promise<void> {
    const found: TestResult[] = [];
    for await (const result of engine.runTests(loaded, 1)) {
      if (loaded !== good()) return;
      found.push(result);
    }
    results.value = found.sort((a, b) => Number(a.ok) - Number(b.ok));
  }

  watch(
    good,
    (loaded, _, onCleanup) => {
      const timer = loaded && setTimeout(runAll, PAUSE_MS, loaded);
      onCleanup(() => clearTimeout(timer));
    },
    { immediate: true },
  );
  return results;
}
