import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { button, card, shows, startGame, useSite } from '../support/browser.ts';
import { scratch } from '../support/command.ts';
import { newPack } from '../support/editor.ts';
import { hubInProcess, hubProcess, signedUp } from '../support/hub.ts';
import { botRun, performAll, setupOf } from '../support/lucky-dice.ts';
import { die, zipOf } from '../support/packs.ts';

const open = useSite();

async function started() {
  const hub = await hubProcess(join(scratch(), 'hub.db'));
  onTestFinished(() => hub.stop('SIGKILL'));
  return hub;
}

async function signUp(page, name) {
  await page.getByLabel('Choose a name').fill(name);
  await button(page, 'Sign up').click();
  await button(page, 'Copy your token').waitFor();
}

test('a pack is installed with what it needs, its texts stay text, and an update is offered', async () => {
  const hub = await started();
  const author = await signedUp(hub, '<i>Author');
  const publish = (files, manifest) => author.call('publish', {}, zipOf(files, manifest).buffer);
  await publish({}, { id: 'base', name: 'Base' });
  const files = {
    'dice/a.json': die('a', { name: 'Far Die' }),
    'README.md': '<img src=/x onerror=alert(1)>',
  };
  await publish(files, { dependencies: { base: '*' } });

  const page = await open(`${hub.url}#/hub`);
  await page.getByLabel('Search packs').fill('far');
  await card(page, 'Base').waitFor({ state: 'detached' });
  await page.getByRole('link', { name: 'Mod', exact: true }).click();
  await shows(page.getByRole('main'), /by <i>Author.*<img src=\/x onerror=alert\(1\)>.*Far Die/);
  await button(page, 'Install').click();
  await shows(page.getByRole('main'), 'Installed');

  await publish(files, { version: '1.1.0' });
  await page.goto('/');
  await page.getByRole('link', { name: /2 of 2 on\s*Updates/ }).click();
  await page.route('**/api/archives/*', (route) => route.fulfill({ body: zipOf({}).buffer }), { times: 1 });
  await button(page, 'Update to 1.1.0').click();
  await shows(page.getByRole('log'), 'does not match its hash');
  await button(page, 'Update to 1.1.0').click();
  await shows(card(page), '1.1.0 On');
});

test('while the hub is down the player says so and plays on, and the score is sent later', async () => {
  const hub = await started();
  const page = await open(`${hub.url}#/boards`);
  await button(page, 'Account').click();
  await signUp(page, 'Player');
  await page.keyboard.press('Escape');
  await page.route('**/api/**', (route) => route.abort());

  await page.goto('/#/');
  await startGame(page, 'Dicetrix', 'A');
  await page.keyboard.press('Enter');
  await page.keyboard.press(' ');
  await page.locator('.game-screen[data-moves]:not([data-moves="0"])').waitFor();
  await button(page, 'Pause').click();
  await button(page, 'End game').click();
  await shows(page.getByRole('log'), 'will be sent later');
  await page.goto('/#/boards/dicetrix.difficulty.easy');
  await shows(page.getByRole('alert'), 'cannot be reached');
  await page.getByRole('list', { name: 'On this device' }).waitFor();

  await page.unrouteAll();
  await button(page, 'Try again').click();
  await shows(page.getByRole('list', { name: 'Everyone' }), '1 Player');

  const watcher = await open(`${hub.url}#/boards/dicetrix.difficulty.easy`);
  await button(watcher, 'Watch Player').click();
  await button(watcher, 'Watch again').waitFor();
  await watcher.goBack();
  await shows(watcher.getByRole('main'), 'No scores yet. Only');
  expect(hub.log().filter(({ status }) => status >= 400)).toEqual([]);
});

test('a pack goes from the editor to another browser, whose daily score reaches the board and pays its prize once', async () => {
  let time = Date.parse('2027-01-05T12:00Z');
  const hub = await hubInProcess(join(scratch(), 'hub.db'), { now: () => time });
  onTestFinished(hub.close);
  const editor = await open(`${hub.url}editor/`);
  await newPack(editor, 'Lucky Dice', 'Frost');
  await button(editor, 'Publish').click();
  await signUp(editor, 'Author');
  await button(editor, 'Publish version').click();
  await shows(editor.getByRole('dialog'), 'is published');

  const page = await open(`${hub.url}#/hub`, { reducedMotion: 'reduce' });
  await page.clock.setFixedTime(time);
  await button(page, 'Install: Frost').click();
  await shows(card(page, 'Frost'), 'Installed');
  await button(page, 'Account').click();
  await signUp(page, 'Player');
  await page.goto('/#/mods');
  await button(page, /^Try/).first().click();
  await button(page, /^Roll/).click();
  await page.locator('.game-screen[data-moves="1"]').waitFor();

  await page.goto('/#/lounge/lucky-dice');
  await button(page.getByRole('listitem', { name: 'Daily' }), 'Play').click();
  const setup = setupOf('daily.2027-01-05', '', time);
  const { steps, result } = botRun(setup);
  await performAll(page, setup, steps);
  await shows(page.getByRole('log'), 'You are number 1 in Daily 2027-01-05');
  await page.goto('/#/boards');
  await shows(page.getByRole('list', { name: 'Everyone' }), `1 Player ${result.score.toLocaleString('en')}`);

  time = Date.parse('2027-01-07T00:00Z');
  for (let visit = 0; visit < 2; visit++) {
    await page.goto('/#/lounge/lucky-dice');
    await Promise.all([page.waitForResponse('**/placements'), page.reload()]);
    await shows(page.getByRole('group', { name: 'Purse' }), '105 Coins');
  }
});
