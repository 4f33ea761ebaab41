import { expect, test } from 'vitest';
import { PHONE, button, install, shows, startGame, tile, useSite, whenSaved } from '../support/browser.ts';
import { newPack, openFile, preview, reports, retype } from '../support/editor.ts';
import { zipOf } from '../support/packs.ts';
import { round, roundOfShape } from '../support/set.ts';

const open = useSite();
const cards = (page) => tile(page, 'Cards').getByRole('button');

/** Three cells, judged as a player would: from what the cards say. */
async function threeCards(page, wantSet) {
  const faces = await cards(page).evaluateAll((all) => all.map((card) => card.ariaLabel.split(', ')));
  const cells = faces.flatMap((face, cell) => (face[0] === 'Empty' ? [] : [cell]));
  const trios = cells.flatMap((a) =>
    cells.flatMap((b) => cells.flatMap((c) => (a < b && b < c ? [[a, b, c]] : []))),
  );
  const isSet = (trio) =>
    faces[trio[0]].every((_, at) => new Set(trio.map((cell) => faces[cell][at])).size !== 2);
  return trios.find((trio) => isSet(trio) === wantSet);
}

test('Classic by keyboard: a miss says why, a hint helps, and a set scores', async () => {
  const page = await open();
  await startGame(page, 'Set', 'KEYS', 'Classic');
  await page.keyboard.press('Enter');
  await cards(page).first().waitFor();
  async function pickByKeys(cells) {
    for (const cell of cells) {
      for (const key of [
        ...Array(12).fill('ArrowLeft'),
        ...Array(cell >> 2).fill('ArrowDown'),
        ...Array(cell % 4).fill('ArrowRight'),
        'Space',
      ]) {
        await page.keyboard.press(key);
      }
    }
  }
  await pickByKeys(await threeCards(page, false));
  await shows(page.getByRole('status'), /Not a set\. (Number|Colour|Shape|Fill): \w+, \w+, \w+/);
  await pickByKeys(await threeCards(page, true));
  await shows(tile(page, 'Sets'), '1');
  await shows(tile(page, 'Deck'), '66');
  await page.keyboard.press('h');
  await shows(page.getByRole('status'), 'The marked cards belong to one set');
  expect(await button(page, '(hint)').count()).toBe(1);
});

test('Rogue by touch: rounds lead on, say what changes, and outlast a reload', async () => {
  const page = await open('', PHONE);
  await startGame(page, 'Set', 'TOUCH', 'Rogue');
  await button(page, 'Begin Pairs').tap();
  for (const found of ['1 / 2', '2 / 2']) {
    for (const cell of [0, 1]) await cards(page).nth(cell).tap();
    await shows(tile(page, 'Sets'), found);
  }
  await button(page, 'Next round').tap();
  await button(page, 'Begin Two Ways').waitFor();
  await whenSaved(page);
  await page.reload();
  await shows(
    page.getByRole('list', { name: 'What changes' }),
    'A set is now 3 cards The board holds 6 cards',
  );
  await button(page, 'Begin Two Ways').tap();
  for (const found of ['1 / 3', '2 / 3', '3 / 3']) {
    await cards(page).first().waitFor();
    for (const cell of await threeCards(page, true)) await cards(page).nth(cell).tap();
    await shows(tile(page, 'Sets'), found);
  }
  await shows(page.getByRole('dialog', { name: 'Round won' }), 'Total score 5');
});

test('a timed round hides its cards in a pause, and costs a life when time is out', async () => {
  const page = await open();
  await page.clock.install();
  await install(
    page,
    zipOf({ 'rounds/s.json': round({ id: 's', name: 'S', limits: { seconds: 3 } }) }, { game: 'set' }),
  );
  await button(page, 'Try S').click();
  await page.getByRole('dialog', { name: 'Paused' }).waitFor();
  await page.clock.runFor(10_000);
  expect(await page.locator('.game-screen canvas').isVisible()).toBe(false);
  await shows(page.locator('[aria-label="Time left"]'), '0:03');
  await button(page, 'Go on').click();
  await shows(page.getByRole('dialog', { name: 'Round failed' }), /Out of time.*Lives 2/);
});

test('a round of 390,625 cards can be played', async () => {
  const page = await open();
  await install(
    page,
    zipOf(roundOfShape(Array(8).fill(5), { boardSize: { columns: 5, rows: 4 } }), { game: 'set' }),
  );
  await button(page, /Show more/).click();
  await button(page, 'Try R').click();
  await shows(tile(page, 'Deck'), '390,605');
  await button(page, 'No set').click();
  await shows(page.getByRole('status'), /there was no set|There was a set/);
});

test('the preview follows the edits of a round, and starts a sequence at any step', async () => {
  const page = await open('editor/');
  await newPack(page, 'Set', 'Cards');
  await shows(preview(page), '27 cards · 117 sets');
  await retype(page, '"number"', '"fill": ["empty", "solid", "stripes"], "number"');
  await retype(page, '"columns": 3', '"columns": 4');
  await shows(preview(page), /81 cards · 1,080 sets · Deals with no set: (2\.9|3\.[0-6])% ± 0\.[34]/);
  expect(await cards(preview(page)).count()).toBe(12);
  await retype(page, '"setSize": 3', '"setSize": 4');
  await shows(reports(page), 'This deck holds no set of 4.');
  await page.keyboard.press('Backspace');
  await page.keyboard.type('3');

  await openFile(page, 'sequences/short-trip.json');
  await button(preview(page), 'Start at step 2, Count Them').click();
  await shows(preview(page).getByRole('complementary'), /Count Them 2 of 3/i);
});
