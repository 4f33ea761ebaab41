import { readFileSync, readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import {
  button,
  card,
  downloaded,
  install,
  pick,
  shows,
  startGame,
  tile,
  useSite,
} from '../support/browser.ts';
import { zipOf } from '../support/packs.ts';

const open = useSite();
const games = (page) => page.getByRole('list', { name: 'Games' });
const fixture = (name, format = 'format-1') => `tests/fixtures/${format}/${name}.pipwright.json`;
const read = (path) => JSON.parse(readFileSync(path));
const asFile = (bundle) => ({
  name: 'a.json',
  mimeType: 'application/json',
  buffer: Buffer.from(JSON.stringify(bundle)),
});

/** A replay opens at once. */
async function whenImported(page, { mods }) {
  if (!mods) return page.locator('.game-screen > *').first().waitFor();
  await shows(page.getByRole('log'), 'is imported');
  await button(page, 'Dismiss').click();
}

async function imported(file) {
  const page = await open('#/history');
  await pick(page, 'Import a file', file);
  await shows(page.getByRole('log'), 'is imported');
  return page;
}

test.each(readdirSync('tests/fixtures'))(
  'a backup of %s opens whole, and importing it twice adds nothing',
  async (format) => {
    const page = await imported(fixture('backup', format));
    await button(page, 'Dismiss').click();
    await pick(page, 'Import a file', fixture('backup', format));
    await shows(page.getByRole('log'), 'is imported');
    const { archives, ...before } = read(fixture('backup', format));
    const after = read(await downloaded(page, 'Export everything'));
    expect(after).toMatchObject(before);
    expect(Object.keys(after.archives).sort()).toEqual(Object.keys(archives).sort());

    await games(page)
      .getByRole('listitem')
      .filter({ hasText: 'Lucky Dice' })
      .getByRole('link', { name: 'Continue' })
      .click();
    await shows(tile(page, 'Money'), '$77');
  },
);

const backup = read(fixture('backup'));
const live = backup.runs.find(({ ended, game }) => !ended && game === 'lucky-dice');
const replayOf = (run) => ({ pipwright: backup.pipwright, archives: backup.archives, runs: [run] });
const backupOf = (run) => ({ ...backup, runs: [run] });
const earlier = { ...live, steps: live.steps.slice(0, -1) };

test.each([
  ['a replay of it that goes further', backupOf(earlier), replayOf(live), earlier],
  ['a backup after its replay', replayOf(live), backupOf(live), live],
  ['a backup after it was given up', backupOf({ ...live, ended: true }), backupOf(live), live],
])('a game can be played on after importing %s', async (_, first, second, kept) => {
  const page = await open('#/history');
  for (const bundle of [first, second, second]) {
    await page.evaluate(() => (location.hash = '#/history'));
    await pick(page, 'Import a file', asFile(bundle));
    await whenImported(page, bundle);
  }
  await page.evaluate(() => (location.hash = '#/history'));
  const { runs } = read(await downloaded(page, 'Export everything'));
  expect(runs.filter(({ ended }) => !ended)).toEqual([kept]);
  expect(runs).toHaveLength(kept === live ? 1 : 2);
});

test.each(readdirSync('tests/fixtures'))('a profile of %s opens whole', async (format) => {
  const page = await imported(fixture('profile', format));
  await page.getByRole('button', { name: 'Friday', exact: true }).click();
  await shows(card(page), '1.0.0 On');
  expect(await page.getByLabel('Money', { exact: true }).inputValue()).toBe('77');
});

test('a replay plays by itself, can be paused and wound, and takes no moves from the watcher', async () => {
  const page = await imported(fixture('replay'));
  const [{ steps }] = read(fixture('replay')).runs;
  await page.locator('.game-screen[data-moves="2"]').waitFor();
  await button(page, 'Pause').click();
  await page.getByRole('slider').press('Home');
  await page.locator('.game-screen[data-moves="0"]').waitFor();
  await page.locator('body').press('r');
  await page.getByRole('slider').press('End');
  await page.locator(`.game-screen[data-moves="${steps.length}"] [role=dialog]`).waitFor();
  await page.goto('/#/');
  expect(await card(page, 'Lucky Dice').innerText()).not.toMatch(/Continue|Best/);
});

test('a save that cannot be read is explained, and is exported as it came', async () => {
  const backup = read(fixture('backup'));
  const lucky = backup.runs.find(({ game, ended }) => game === 'lucky-dice' && !ended);
  const runs = [
    { id: 'A', format: 7, moves: 'unknown', packs: lucky.packs },
    { ...lucky, id: 'B', name: 'Odd', steps: [{ move: { type: 'keep', faces: 'all' } }] },
  ];
  const page = await imported(asFile({ ...backup, runs }));
  await page.reload();
  await shows(games(page), /cannot be read It was made by a later Pipwright/);
  await page.getByRole('link', { name: 'Continue' }).click();
  await shows(page.getByRole('alert'), /cannot be opened It is damaged/);
  await page.goto('/#/history');
  expect(read(await downloaded(page, 'Export everything')).runs).toEqual(runs);
});

test('a save that can be played only in part goes on from there, and the whole is kept', async () => {
  const backup = read(fixture('backup'));
  const lucky = backup.runs.find(({ game, ended }) => game === 'lucky-dice' && !ended);
  const steps = [...lucky.steps, { move: { type: 'next' } }];
  const page = await imported(asFile({ ...backup, runs: [{ ...lucky, steps }] }));
  await page.getByRole('link', { name: 'Continue' }).click();
  await shows(page.getByRole('log'), `goes on from move ${lucky.steps.length}`);
  await page.goto('/#/history');
  const { runs } = read(await downloaded(page, 'Export everything'));
  expect(runs.map((run) => run.steps.length).sort()).toEqual([steps.length - 1, steps.length]);
});

test('a best score waits for its pack, and follows a rename', async () => {
  const mode = (fields) => {
    const standard = JSON.parse(readFileSync('content/lucky-dice/modes/standard.json'));
    return zipOf({ 'modes/a.json': { ...standard, name: 'Mine', ...fields } });
  };
  const page = await imported(asFile({ pipwright: 1, archives: {}, mods: [], bests: { 'mod:old': 1234 } }));
  await page.reload();
  await install(page, mode({ id: 'new', formerIds: ['old'] }));
  await shows(card(page), 'Mine');
  await page.goto('/#/');
  await page.getByRole('radio', { name: 'Mine' }).click();
  await shows(card(page, 'Lucky Dice'), 'Best: 1,234');
});

test('a second tab takes a game over, and the first says that it no longer saves', async () => {
  const page = await open();
  await startGame(page, 'Lucky Dice', 'PREVIEW454');
  const second = await page.context().newPage();
  await second.goto(page.url());
  await button(second, /^Roll/).waitFor();
  await button(page, /^Roll/).click();
  await shows(page.getByRole('log'), 'taken up in another tab');
});

test('a double click on Play starts one game', async () => {
  const page = await open();
  await button(card(page, 'Lucky Dice'), 'Play').evaluate((play) => [play.click(), play.click()]);
  await button(page, /^Roll/).click();
  await page.locator('.game-screen[data-moves="1"]').waitFor();
  await page.goto('/#/history');
  expect(read(await downloaded(page, 'Export everything')).runs).toHaveLength(1);
});

test('where nothing can be stored, mods still load and games still play', async () => {
  const page = await open();
  await page.addInitScript(
    () =>
      (IDBObjectStore.prototype.put = () => {
        throw new DOMException('The disk is full.', 'QuotaExceededError');
      }),
  );
  await page.reload();
  await install(
    page,
    zipOf({ 'patches/a.json': { kind: 'modes', target: 'standard', merge: { money: 77 } } }),
  );
  await shows(page.getByRole('log'), /could not be stored.*disk is full/);
  await page.goto('/#/');
  await startGame(page, 'Lucky Dice', 'A');
  await shows(page.getByRole('log'), 'This game is not being saved');
  await shows(tile(page, 'Money'), '$77');
});
