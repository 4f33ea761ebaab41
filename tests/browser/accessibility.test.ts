import { join } from 'node:path';
import { onTestFinished, test } from 'vitest';
import { audit } from '../support/axe.ts';
import { button, card, install, shows, startGame, tile, useSite } from '../support/browser.ts';
import { scratch } from '../support/command.ts';
import { addEntry, newPack, preview, reports, retype, showTab } from '../support/editor.ts';
import { hubInProcess, signedUp } from '../support/hub.ts';
import { botRun, engine, perform, setupOf } from '../support/lucky-dice.ts';
import { die, zipOf } from '../support/packs.ts';

const open = useSite();
// A colour cannot be judged while it fades in.
const CALM = { reducedMotion: 'reduce' };

async function auditDialog(page, screen) {
  await page.getByRole('dialog').first().waitFor();
  await audit(page, screen);
  await page.keyboard.press('Escape');
}

test('the menus', async () => {
  const page = await open('', CALM);
  await card(page, 'Lucky Dice').waitFor();
  await audit(page, 'title');
  for (const [screen, path] of Object.entries({ Mods: 'mods', History: 'history', Hub: 'hub' })) {
    await page.goto(`/#/${path}`);
    await page.getByRole('heading', { name: screen, exact: true }).waitFor();
    await audit(page, `${path}, empty`);
  }
  await install(
    page,
    zipOf({ 'dice/a.json': die('a', { name: 'Far Die' }) }),
    zipOf({ 'dice/a.json': die('a', { rarity: 'comon' }) }, { id: 'broken', name: 'Broken' }),
  );
  await shows(card(page, 'Broken'), 'comon');
  await audit(page, 'mods, with a problem');
  await page.goto('/#/install/cut');
  await auditDialog(page, 'a broken share link');
  await page.goto('/#/play/missing');
  await page.getByRole('alert').waitFor();
  await audit(page, 'a missing game');

  await page.goto('/#/lounge/lucky-dice');
  for (const name of ['Play', 'Loadout', 'Unlocks', 'Looks', 'Record', 'Collection']) {
    await page.getByRole('radio', { name, exact: true }).click();
    await audit(page, `lounge, ${name}`);
  }
});

test('the hub and its boards', async () => {
  const hub = await hubInProcess(join(scratch(), 'hub.db'));
  onTestFinished(hub.close);
  const author = await signedUp(hub, 'Author');
  const files = { 'dice/a.json': die('a', { name: 'Far Die' }), 'README.md': 'One die, from far away.' };
  await author.call('publish', {}, zipOf(files, { description: 'A die for long runs.' }).buffer);

  const page = await open(`${hub.url}#/hub`, CALM);
  await card(page).waitFor();
  await audit(page, 'hub');
  await page.getByRole('link', { name: 'Mod', exact: true }).click();
  await shows(page.getByRole('main'), 'Far Die');
  await audit(page, 'a pack on the hub');
  await button(page, 'Account').click();
  await audit(page, 'signing up');
  await page.getByLabel('Choose a name').fill('Player');
  await button(page, 'Sign up').click();
  await button(page, 'Copy your token').waitFor();
  await auditDialog(page, 'account');

  await page.goto('/#/');
  await startGame(page, 'Dicetrix', 'A');
  await page.keyboard.press('Enter');
  await page.keyboard.press(' ');
  await page.locator('.game-screen[data-moves]:not([data-moves="0"])').waitFor();
  await button(page, 'Pause').click();
  await button(page, 'End game').click();
  await shows(page.getByRole('log'), 'You are number 1');
  await page.goto('/#/boards/dicetrix.difficulty.easy');
  await page.getByRole('list', { name: 'Everyone' }).waitFor();
  await audit(page, 'boards');

  await page.route('**/api/**', () => {});
  await page.goto('/#/hub/mod');
  await page.getByRole('status').waitFor();
  await audit(page, 'waiting for the hub');
  await page.route('**/api/**', (route) => route.abort());
  for (const path of ['hub', 'hub/mod', 'boards']) {
    await page.goto(`/#/${path}`);
    await shows(page.getByRole('alert'), 'cannot be reached');
    await audit(page, `${path}, with the hub down`);
  }
});

test('Lucky Dice in each phase of a run, and then its history and replay', async () => {
  const runs = Array.from({ length: 200 }, (_, index) => setupOf('lucky-dice:standard', `RUN${index}`))
    .map((setup) => ({ setup, ...botRun(setup) }))
    .filter(({ steps }) => steps.some(({ move }) => move.type === 'take'));
  const [{ setup, steps }] = runs.sort((a, b) => a.steps.length - b.steps.length);
  const page = await open('', CALM);
  await startGame(page, 'Lucky Dice', setup.seed);
  const state = engine.start(setup);
  const seen = new Set();
  for (const { move } of steps) {
    const view = engine.view(state, []);
    const screen = view.question ? 'question' : `${view.phase}${view.blind.boss ? ' with a boss' : ''}`;
    if (!seen.has(screen)) await audit(page, screen);
    seen.add(screen);
    await perform(page, move, view);
    engine.apply(state, move);
  }
  await page.getByRole('dialog', { name: 'Run over' }).waitFor();
  await audit(page, 'run over');

  await page.goto('/#/history');
  await page.getByRole('link', { name: 'Watch' }).waitFor();
  await audit(page, 'history');
  await page.getByRole('link', { name: 'Watch' }).click();
  await button(page, 'Pause').click();
  await audit(page, 'replay');
});

test('Lucky Dice against the clock, and a Duel', async () => {
  const page = await open('#/lounge/lucky-dice', CALM);
  const start = (name) => button(page.getByRole('listitem', { name }), 'Play').click();
  await page.getByRole('radio', { name: 'Unlocks' }).click();
  await page.getByRole('switch').click();
  await page.getByRole('radio', { name: 'Play' }).click();
  await start('Speed Demon');
  await button(page, 'Go on').waitFor();
  await audit(page, 'the clock is stopped');
  await page.goto('/#/lounge/lucky-dice');
  await start('Against the bot');
  await button(page, /^Take/).first().waitFor();
  await audit(page, 'a draft');
});

test('Dicetrix', async () => {
  const page = await open('', CALM);
  await startGame(page, 'Dicetrix', 'A', 'Hard');
  await page.keyboard.press('Enter');
  await page.keyboard.press(' ');
  await audit(page, 'dicetrix in play');
  await button(page, 'Pause').click();
  await audit(page, 'dicetrix paused');
  await button(page, 'End game').click();
  await auditDialog(page, 'dicetrix over');
});

test('Set', async () => {
  const page = await open('', CALM);
  const cards = tile(page, 'Cards').getByRole('button');
  await startGame(page, 'Set', 'A', 'Rogue');
  await audit(page, 'a choice of rounds');
  await button(page, 'Begin Pairs').click();
  for (const found of ['1 / 2', '2 / 2']) {
    for (const cell of [0, 1]) await cards.nth(cell).click();
    await shows(tile(page, 'Sets'), found);
  }
  await auditDialog(page, 'round won');
  await page.goto('/#/');
  await startGame(page, 'Set', 'A', 'Classic');
  await page.keyboard.press('Enter');
  await button(page, 'Hint').click();
  await button(page, '(hint)').waitFor();
  await audit(page, 'classic');
});

/** A narrow screen shows one pane at a time. */
async function showPane(page, name) {
  const choice = button(page.getByRole('navigation', { name: 'Panes' }), name);
  if (await choice.isVisible()) await choice.click();
}

test('the editor', async () => {
  const page = await open('editor/', CALM);
  await button(page, 'New Set pack').waitFor();
  await audit(page, 'start');
  await button(page, 'New Set pack').click();
  await auditDialog(page, 'a new pack');
  await newPack(page, 'Lucky Dice', 'Frost', 'Form');
  await audit(page, 'form');
  await button(page, /^Rarity/).click();
  await auditDialog(page, 'a picker');
  for (const name of ['Table', 'Source', 'Trace', 'Tests', 'Balance', 'Problems']) {
    await showTab(page, name);
    await audit(page, name);
  }
  await showPane(page, 'Files');
  for (const name of ['Library', 'Search', 'Files']) {
    await showTab(page, name);
    await audit(page, name);
  }
  for (const name of [/^New$/, 'Rename the open file', 'Go to, or do']) {
    await button(page, name).click();
    await auditDialog(page, String(name));
  }
  await page.keyboard.press('ControlOrMeta+p');
  await page.keyboard.type('Publish to');
  await page.getByRole('option').first().click();
  await auditDialog(page, 'publishing');

  await addEntry(page, 'Four Leaf', 'dice', 'script');
  await retype(page, 'export default', 'export defect');
  await shows(reports(page), /Problems 1/i);
  await audit(page, 'a script with a problem');
  await showPane(page, 'Preview');
  await button(preview(page), 'Set up').click();
  await audit(page, 'the set-up of the preview');
});

test.each(['Dicetrix', 'Set'])('the editor with a pack for %s', async (game) => {
  const page = await open('editor/', CALM);
  await newPack(page, game, 'Frost', 'Form');
  await showPane(page, 'Preview');
  await audit(page, `editing for ${game}`);
  await page.getByRole('link', { name: 'All packs' }).click();
  await button(page, 'Delete Frost').waitFor();
  await audit(page, 'start, with a draft');
});
