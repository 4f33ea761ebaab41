import { die, rule, scripted, zipOf } from '../support/packs.ts';
import { heading, inBrowser, percentile, row } from './measure.ts';

const KEYSTROKES = 40;
const scriptAdding = (points) => `export default { score(facts, fx) { fx.addPoints(${points}); } };`;

/** One entry in ten has a script, and all have five translations. The two that are edited sort first, and their figure is on line 1. */
function packOf(size) {
  const files = {
    'dice/a-rule.json': JSON.stringify(die('a-rule', { rules: [rule('score', 'addPoints', { value: 70 })] })),
    ...scripted('a-script', scriptAdding(70)),
  };
  for (let index = 2; index < size; index++) {
    const id = `die-${index}`;
    const rules = [rule('score', 'addMult', { value: `${index} * count(roll.faces, 5)` }, 'turn.rolls > 1')];
    Object.assign(
      files,
      index % 10 ? { [`dice/${id}.json`]: die(id, { rules }) } : scripted(id, scriptAdding(index)),
    );
  }
  const ids = Object.keys(files).flatMap((path) => /^dice\/(.+)\.json$/.exec(path)?.[1] ?? []);
  for (const language of ['de', 'es', 'fr', 'it', 'pt']) {
    const dice = Object.fromEntries(ids.map((id) => [id, { name: `${id} ${language}` }]));
    files[`locales/${language}.json`] = { entries: { dice } };
  }
  return zipOf(files);
}

/** From the key going down until the frame that shows the new score has been drawn. */
function timeNextKeystroke() {
  const score = () => document.querySelector('[aria-label="Last keep"]')?.textContent;
  const before = score();
  window.timed = new Promise((resolve) => {
    const watch = ({ timeStamp }) => {
      const check = () =>
        score() === before
          ? requestAnimationFrame(check)
          : setTimeout(() => resolve(performance.now() - timeStamp));
      requestAnimationFrame(check);
    };
    addEventListener('keydown', watch, { once: true, capture: true });
  });
}

async function timeEdits(page, file) {
  await page.getByRole('tree').getByTitle(file, { exact: true }).click();
  await page.locator('.view-lines').getByText('70').click();
  await page.keyboard.press('Control+f');
  await page.getByRole('textbox', { name: 'Find' }).fill('70');
  await page.waitForTimeout(3_000);
  for (const key of ['Escape', 'ArrowRight']) await page.keyboard.press(key);
  return timeKeystrokes(page);
}

async function timeFormEdits(page) {
  await page.getByRole('tab', { name: 'Form' }).click();
  await page.getByRole('textbox', { name: 'value', exact: true }).press('End');
  await page.waitForTimeout(1_000);
  return timeKeystrokes(page);
}

/** The time between frames while a list scrolls by four rows in each. */
function timeScrolling(list) {
  return list.evaluate(async (element) => {
    const times = [];
    for (let count = 0, last = await new Promise(requestAnimationFrame); count < 120; count++) {
      element.scrollTop += 112;
      const now = await new Promise(requestAnimationFrame);
      times.push(now - last);
      last = now;
    }
    return times;
  });
}

async function timeKeystrokes(page) {
  const times = [];
  for (let count = 0; count < KEYSTROKES; count++) {
    await page.evaluate(timeNextKeystroke);
    await page.keyboard.press(count % 2 ? 'Backspace' : String(1 + ((count / 2) % 9)));
    times.push(await page.evaluate(() => window.timed));
    await page.waitForTimeout(120);
  }
  return times;
}

export async function benchPreview() {
  heading('From a keystroke to the new score on screen, in Chromium (goal: 100 ms)');
  await inBrowser(async (newPage, site) => {
    for (const size of [50, 5_000]) {
      const page = await newPage();
      await page.goto(site.editor);
      await page.locator('input[type=file][accept]').setInputFiles(packOf(size));
      await page.getByRole('group', { name: 'Last keep' }).waitFor();
      await page.getByRole('tab', { name: 'Source' }).click();
      const report = (what, times) => {
        const label = `${what}, ${size.toLocaleString('en')} entries`;
        row(`${label}, median`, percentile(times, 0.5), 'ms');
        row(`${label}, 95th percentile`, percentile(times, 0.95), 'ms');
      };
      const show = (name) => page.getByRole('tab', { name }).click();
      report('A rule in the source', await timeEdits(page, 'dice/a-rule.json'));
      report('A rule in the form', await timeFormEdits(page));
      await show('Table');
      if (size > 1_000) {
        report('A frame of the scrolling table', await timeScrolling(page.getByRole('grid')));
        report('A frame of the scrolling tree', await timeScrolling(page.getByRole('tree')));
        await page.getByRole('tree').evaluate((tree) => tree.scrollTo(0, 0));
      }
      await show('Source');
      await page.getByRole('tree').getByTitle('dice', { exact: true }).click();
      report('A script', await timeEdits(page, 'scripts/a-script.js'));
      await page.close();
    }
  });
}
