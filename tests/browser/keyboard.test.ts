import { expect, test } from 'vitest';
import { button, card, shows, tile, useSite } from '../support/browser.ts';
import { preview, reports } from '../support/editor.ts';
import { botRun, buttonsFor, engine, setupOf } from '../support/lucky-dice.ts';

const open = useSite();
const CALM = { reducedMotion: 'reduce' };
const MOST_TABS = 120;
const hasFocus = (control) => control.evaluate((element) => element === document.activeElement);

async function tabTo(control) {
  for (let count = 0; !(await hasFocus(control)); count++) {
    if (count === MOST_TABS) throw new Error(`Tab does not reach ${control}.`);
    await control.page().keyboard.press('Tab');
  }
}

async function press(control) {
  await tabTo(control);
  await control.page().keyboard.press('Enter');
}

async function start(game, seed) {
  const page = await open('', CALM);
  await tabTo(page.getByLabel('Seed'));
  await page.keyboard.type(seed);
  await press(button(card(page, game), 'Play'));
  await page.locator('.game-screen > *').waitFor();
  return page;
}

test('Lucky Dice is played from the menu, through a shop and a pack, with Tab and Enter alone', async () => {
  const untilPack = ({ steps }) => steps.slice(0, steps.findIndex(({ move }) => move.type === 'take') + 1);
  const [{ setup, steps }] = Array.from({ length: 200 }, (_, at) =>
    setupOf('lucky-dice:standard', `RUN${at}`),
  )
    .map((setup) => ({ setup, steps: untilPack(botRun(setup)) }))
    .filter(({ steps }) => steps.length > 0)
    .sort((a, b) => a.steps.length - b.steps.length);
  const page = await start('Lucky Dice', setup.seed);
  const state = engine.start(setup);
  for (const [at, { move }] of steps.entries()) {
    for (const name of buttonsFor(move, engine.view(state, [])))
      await press(button(page.locator('.middle'), name));
    await page.locator(`.game-screen[data-moves="${at + 1}"] > [aria-busy=false]`).waitFor();
    engine.apply(state, move);
  }
  await shows(tile(page, 'Money'), `$${engine.view(state, []).money}`);
});

test('Dicetrix is started, paused, ended and left by keyboard', async () => {
  const page = await start('Dicetrix', 'A');
  for (const key of ['Enter', ' ']) await page.keyboard.press(key);
  await page.locator('.game-screen[data-moves]:not([data-moves="0"])').waitFor();
  await page.keyboard.press('p');
  await press(button(page, 'End game'));
  await press(button(page, 'Play again'));
  await button(page, 'Start').waitFor();
  await press(page.getByRole('link', { name: 'Menu' }));
  await card(page, 'Dicetrix').waitFor();
});

test("a game keeps its keys after a press in the frame, and Enter still follows the frame's link", async () => {
  const page = await start('Lucky Dice', 'A');
  await press(page.locator('header').getByRole('button', { name: 'Mute' }));
  await page.keyboard.press('r');
  await button(page, /^Die 6 shows/).waitFor();
  await press(page.getByRole('link', { name: 'Menu' }));
  await card(page, 'Set').waitFor();
});

test('a scripted die is made, tried and exported by keyboard, and Escape frees Tab in the source', async () => {
  const page = await open('editor/', CALM);
  await press(button(page, 'New Lucky Dice pack'));
  await page.keyboard.type('Frost\n');
  await shows(reports(page), 'No problems');
  await press(button(page, /^New$/));
  await page.keyboard.type('Four Leaf');
  await tabTo(page.getByRole('radio', { name: 'rules', exact: true }));
  await page.keyboard.press('ArrowRight', { delay: 50 });
  await press(button(page, 'Create'));
  await shows(preview(page).getByRole('list', { name: 'Your dice' }), 'Four Leaf');

  const source = page.getByRole('textbox', { name: /^Source/ });
  await tabTo(source);
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.insertText('export default { score(facts, fx) { fx.addMult(3); } };');
  await shows(tile(preview(page), 'Last keep'), '550 × 4 = 2,200');
  await page.keyboard.press('Tab');
  expect(await hasFocus(source)).toBe(true);
  await page.keyboard.press('Escape');
  await press(button(preview(page), /^Bank/));
  await preview(page).getByRole('dialog', { name: 'Blind won' }).waitFor();

  const [download] = await Promise.all([page.waitForEvent('download'), press(button(page, 'Export zip'))]);
  expect(download.suggestedFilename()).toBe('frost-0.1.0.zip');
});
