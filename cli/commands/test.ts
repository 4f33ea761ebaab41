import { counted } from '../../runtime/effects/numbers.ts';
import type { Loaded } from '../../runtime/play/client.ts';
import type { TestResult } from '../../runtime/play/scenario.ts';
import { allLoaded } from '../check.ts';
import { withPacks } from '../load.ts';
import {
  allProblems,
  paint,
  placeText,
  plain,
  printJson,
  printProblems,
  type JsonOption,
} from '../output.ts';

export function test(paths: string[], { json }: JsonOption): Promise<void> {
  return withPacks(paths, async (loaded, client) => {
    if (!json) printProblems(loaded);
    const results: TestResult[] = [];
    const hasBounds = loaded.packs.some(({ manifest }) => manifest?.balance);
    const bounds = hasBounds ? (await import('./test-bounds.ts')).testBounds(loaded) : [];
    for (const tests of [client.runTests(loaded), bounds]) {
      for await (const result of tests) {
        results.push(result);
        if (!json) printResult(result, loaded);
      }
    }

    const passed = results.filter(({ ok }) => ok).length;
    const failed = results.length - passed;
    if (failed > 0) process.exitCode = 1;
    if (json) return printJson({ passed, failed, results, problems: allProblems(loaded) });
    const skips = allProblems(loaded).filter(({ code }) => code === 'test-skipped');
    const skipped = new Set(skips.map(({ pack, file }) => `${pack} ${file}`)).size;
    if (!allLoaded(loaded)) {
      const { length } = loaded.packs.filter((pack) => !pack.loaded);
      console.log(paint('red', `Errors kept ${counted(length, 'pack')} from being tested.`));
    } else if (results.length + skipped === 0) console.log('There are no files in tests/.');
    console.log(`\n${passed} passed, ${failed} failed${skipped > 0 ? `, ${skipped} skipped` : ''}`);
  });
}

function printResult(result: TestResult, { sources, packs }: Loaded): void {
  console.log(`${result.ok ? paint('green', '✓') : paint('red', '✗')} ${plain(result.name)}`);
  for (const line of result.logs) console.log(paint('dim', `    ${plain(line)}`));
  const source = sources[packs.findIndex(({ manifest }) => manifest?.id === result.pack)];
  if (!result.ok && source) console.log(`    ${placeText(source, result)}: ${plain(result.message)}`);
}
