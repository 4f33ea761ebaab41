import { spawnSync } from 'node:child_process';
import { COMMAND } from '../support/server.ts';
import { heading, inBrowser, percentile, row } from './measure.ts';

const RUNS = 10_000;
const BROWSER_RUNS = 5_000;
const REPORT_MEMORY =
  'data:text/javascript,import { isMainThread } from "node:worker_threads"; if (isMainThread) process.on("exit", () => console.error(process.resourceUsage().maxRSS));';

/** The built command, in a process of its own. */
function simulate(runs, workers) {
  const job = ['simulate', 'lucky-dice', '--runs', runs, '--workers', workers, '--json'];
  const { stdout, stderr } = spawnSync(process.execPath, ['--import', REPORT_MEMORY, COMMAND, ...job], {
    encoding: 'utf8',
  });
  const { turns, seconds } = JSON.parse(stdout);
  return { turns, rate: turns / seconds, megabytes: Number(stderr) / 1_024 };
}

/** Seconds from the first result to the last, with the editor's panel on one worker. */
async function inPanel(newPage, site) {
  const page = await newPage();
  await page.addInitScript(() => Object.defineProperty(navigator, 'hardwareConcurrency', { value: 2 }));
  await page.goto(site.editor);
  await page.getByRole('button', { name: 'New Lucky Dice pack' }).click();
  await page.getByLabel('Name').fill('Bench');
  await page.getByRole('button', { name: 'Create' }).click();
  await page.getByRole('tree').getByTitle('pack.json', { exact: true }).click();
  await page.getByRole('tab', { name: 'Balance' }).click();
  await page.getByRole('radio', { name: `${BROWSER_RUNS.toLocaleString('en')} runs` }).click();
  await page.getByRole('button', { name: 'Measure the game' }).click();
  const pressed = performance.now();
  await page.getByText('runs by the').waitFor();
  const first = performance.now();
  await page.waitForFunction(() => document.querySelector('.digest'), null, {
    timeout: 300_000,
    polling: 50,
  });
  const seconds = (performance.now() - first) / 1_000;

  await page.getByRole('tree').getByTitle('dice/six-shooter.json', { exact: true }).click();
  await page.getByRole('tab', { name: 'Source' }).click();
  await page.locator('.view-lines').getByText('0.5').dblclick();
  await page.keyboard.type('2');
  await page.getByText('The pack has changed since').waitFor();
  await page.getByRole('tree').getByTitle('pack.json', { exact: true }).click();
  await page.getByRole('button', { name: 'Measure the game' }).click();
  const pressedAgain = performance.now();
  await page.getByText('runs by the').waitFor();
  return { wait: (first - pressed) / 1_000, seconds, again: (performance.now() - pressedAgain) / 1_000 };
}

export async function benchLab() {
  const pairsOf = (length, runs) => Array.from({ length }, () => [simulate(runs, 1), simulate(runs, 2)]);
  const gainIn = (pairs) =>
    percentile(
      pairs.map(([one, two]) => two.rate / one.rate),
      0.5,
    );
  const [short, long] = [pairsOf(7, RUNS), pairsOf(3, 10 * BROWSER_RUNS)];
  const [few, many] = [simulate(BROWSER_RUNS, 1), long[0][0]];
  heading('pipwright simulate lucky-dice');
  row(`Two workers against one, in ${RUNS} runs`, gainIn(short), 'times');
  row(`  and in ${10 * BROWSER_RUNS}`, gainIn(long), 'times');
  row(`Peak memory in ${BROWSER_RUNS} runs`, few.megabytes, 'MiB');
  row('  in ten times as many', many.megabytes, 'MiB');
  await inBrowser(async (newPage, site) => {
    const { wait, seconds, again } = await inPanel(newPage, site);
    row('In Chromium, from the button to the first chart', wait, 's');
    row('  after a change to a die', again, 's');
    row('  runs on one worker', BROWSER_RUNS / seconds, 'a second');
    row('  and in Node', (BROWSER_RUNS * few.rate) / few.turns, 'a second');
  });
}
