import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import {
  button,
  card,
  downloaded,
  holdStorage,
  install,
  pick,
  shows,
  startGame,
  tile,
  useSite,
  whenSaved,
} from '../support/browser.ts';
import { botRun, engine, perform, performAll, setupOf } from '../support/lucky-dice.ts';
import { rule, zipOf } from '../support/packs.ts';

const open = useSite();
const CALM = { reducedMotion: 'reduce' };
const item = (page, name) => page.getByRole('listitem', { name });
const purse = (page) => page.getByRole('group', { name: 'Purse' });

async function lounge(page, tab) {
  await page.goto('/#/lounge/lucky-dice');
  await page.getByRole('radio', { name: tab, exact: true }).click();
}

/** Makes the standard run one blind of 50 points, with this boss. */
const shortRun = (files = {}) =>
  zipOf({
    'antes/a.json': {
      id: 'a',
      name: 'A',
      bossTier: 1,
      blinds: [{ blind: 'boss-blind', target: 50, boss: 'the-taxman' }],
    },
    'patches/a.json': { kind: 'modes', target: 'standard', merge: { antes: ['a'] } },
    ...files,
  });

async function winShortRun(page) {
  await page.goto('/#/');
  await startGame(page, 'Lucky Dice', 'PREVIEW454');
  await button(page, /^Roll/).click();
  await button(page, /^1 4 4 4 5:/).click();
  await button(page, /^Bank/).click();
  await page.getByRole('dialog', { name: 'You won the run' }).waitFor();
}

test('Stars are earned once, spent once, and kept through reloads, tabs, a removed mod and a backup', async () => {
  const page = await open('', CALM);
  await install(
    page,
    shortRun({
      'achievements/a.json': {
        id: 'a',
        name: 'Mine',
        reward: { stars: 2 },
        rules: [rule('bank', 'achieve')],
      },
    }),
  );
  await shows(card(page), 'On');
  await winShortRun(page);
  await shows(page.getByRole('log'), 'Beat the Game: Stars +5');
  await page.reload();
  await page.getByRole('dialog', { name: 'You won the run' }).waitFor();
  await page.goto('/#/mods');
  await button(page, 'Remove Mod').click();

  // Ante 1 pays 1, the win 5, no Farkle 4, and the mod 2.
  const second = await page.context().newPage();
  for (const tab of [page, second]) await lounge(tab, 'Unlocks');
  await shows(purse(second), '12 Stars');
  const buttons = await Promise.all(
    [page, second].map((tab) => button(item(tab, 'Nest Egg'), 'Unlock').elementHandle()),
  );
  // Both tabs wait for storage, so both read the purse before either pays.
  const release = await holdStorage(page);
  for (const unlock of buttons) await unlock.evaluate((element) => element.click());
  await release();
  const told = async () => [
    await page.getByRole('log').innerText(),
    await second.getByRole('log').innerText(),
  ];
  await expect.poll(told).toContainEqual(expect.stringContaining('has just been spent'));
  await shows(purse(page), /^ ?2 Stars/);
  await lounge(page, 'Loadout');
  await page.getByRole('switch', { name: 'Nest Egg' }).click();
  await page.getByRole('switch', { name: 'Hard' }).click();
  await page.reload();
  await shows(purse(page), /^ ?2 Stars/);
  await page.goto('/#/');
  await startGame(page, 'Lucky Dice', 'A');
  await shows(tile(page, 'Money'), '$9');
  await shows(page.getByRole('progressbar'), '0 / 375');

  await page.goto('/#/history');
  const backup = await downloaded(page, 'Export everything');
  const other = await open('#/history');
  for (let time = 0; time < 2; time++) {
    await pick(other, 'Import a file', backup);
    await shows(other.getByRole('log'), 'is imported');
    await button(other, 'Dismiss').click();
  }
  await lounge(other, 'Record');
  await shows(purse(other), /^ ?2 Stars/);
  await shows(tile(other, 'Wins'), '1');
  await lounge(other, 'Collection');
  await item(other, 'The Taxman').waitFor();
});

test('a won run goes on into Endless, and outlasts a reload there', async () => {
  const page = await open('', CALM);
  await install(page, shortRun());
  await shows(card(page), 'On');
  await winShortRun(page);
  await button(page, 'Go on into Endless').click();
  await button(page, 'Next blind').click();
  await shows(page.getByRole('progressbar'), '0 / 3,600');
  await whenSaved(page);
  await page.goto('/');
  await page.getByRole('link', { name: 'Continue' }).click();
  await shows(page.getByRole('complementary', { name: 'The blind' }), /Endless/i);

  await page.goto('/#/');
  await button(card(page, 'Lucky Dice'), 'New game').click();
  await button(page, 'Start anew').click();
  await button(page, /^Roll/).waitFor();
  await page.goto('/#/history');
  await shows(page.getByRole('list', { name: 'Games' }), /Won with [\d,]+, and played on/i);
});

test.each([
  ['Pacific/Kiritimati', '2026-12-31T23:59:00Z', 'Daily: Thrifty'],
  ['Pacific/Pago_Pago', '2027-01-01T00:00:00Z', 'Daily: Farkle Friday'],
])('in %s at %s the lounge offers %s', async (timezoneId, time, name) => {
  const page = await open('', { timezoneId });
  await page.clock.setFixedTime(time);
  await lounge(page, 'Play');
  await button(item(page, name), 'Play').click();
  await button(page, `Copy the seed DAILY ${time.slice(0, 10)}`).waitFor();
});

test('a daily is played without mods and pays once, whatever is done to the clock', async () => {
  const page = await open('', CALM);
  const time = Date.parse('2027-01-05T12:00Z');
  await page.clock.setFixedTime(time);
  await install(page, shortRun());
  await shows(card(page), 'On');
  await lounge(page, 'Play');
  await button(item(page, 'Daily'), 'Play').click();
  const setup = setupOf('daily.2027-01-05', '', time);
  const { steps, result } = botRun(setup);
  await performAll(page, setup, steps);
  await shows(page.getByRole('log'), 'Daily 2027-01-05: Coins +5, Tickets +1');

  for (const now of [time + 86_400_000, time - 3_600_000]) {
    await page.clock.setFixedTime(now);
    await lounge(page, 'Play');
    await page.reload();
  }
  await button(item(page, 'Daily'), 'Play').click({ force: true });
  await shows(page.getByRole('log'), 'no attempt left');
  await shows(purse(page), '5 Coins 1 Tickets');
  await item(page, 'Daily').getByRole('link', { name: 'Leaderboard' }).click();
  await shows(page.getByRole('list', { name: 'On this device' }), result.score.toLocaleString('en'));
});

test('a Duel against the bot is played to its end', async () => {
  const page = await open('', CALM);
  await page.evaluate(() => localStorage.setItem('pipwright.pace', '4'));
  await page.reload();
  await page.getByLabel('Seed').fill('DUEL');
  await lounge(page, 'Play');
  await button(item(page, 'Against the bot'), 'Play').click();
  const setup = setupOf('lucky-dice:bot-duel', 'DUEL');
  const { steps, view: end } = botRun(setup);
  const state = engine.start(setup);
  for (const [at, { move }] of steps.entries()) {
    const view = engine.view(state, []);
    if (!view.duel.next) {
      await page.locator(`.game-screen[data-moves="${at}"]`).waitFor();
      await perform(page, move, view);
    }
    engine.apply(state, move);
  }
  const [first, second] = end.duel.players.map(({ total }) => total.toLocaleString('en'));
  await shows(page.getByRole('dialog', { name: /^Winner/ }), `You ${first} The bot ${second}`);
});

test("Speed Demon's clock runs only in play, leaves a choice of dice alone, and is in the replay", async () => {
  const page = await open('', CALM);
  await page.getByLabel('Seed').fill('PREVIEW454');
  await lounge(page, 'Unlocks');
  await page.getByRole('switch').click();
  await lounge(page, 'Play');
  await button(item(page, 'Speed Demon'), 'Play').click();
  await button(page, 'Go on').click();
  await button(page, /^Roll/).click();
  await button(page, 'Die 2 shows 1').click();
  await shows(tile(page, 'Decide in'), /\b[3-6]\b/);
  expect(await button(page, 'Die 2 shows 1').getAttribute('aria-pressed')).toBe('true');
  await shows(tile(page, 'Turns'), '3');
  await button(page, 'Pause').click();
  await page.getByRole('dialog', { name: 'The clock is stopped' }).waitFor();

  await page.goto('/#/history');
  const [run] = JSON.parse(readFileSync(await downloaded(page, 'Export everything'))).runs;
  expect(run.steps.filter(({ move }) => move.type === 'tick').length).toBeGreaterThanOrEqual(10);
  expect(run).not.toHaveProperty('began');
});

test('the lounge asks before it gives up a game', async () => {
  const page = await open('', CALM);
  await lounge(page, 'Play');
  await button(item(page, 'Against a friend'), 'Play').click();
  await button(page, /^Pass/).waitFor();
  const address = page.url();
  await lounge(page, 'Play');
  await button(page, 'Start anew').click();
  await button(page, 'Keep it').click();
  await page.getByRole('link', { name: 'Continue' }).click();
  await button(page, /^Pass/).waitFor();
  expect(page.url()).toBe(address);

  await lounge(page, 'Play');
  await button(page, 'Start anew').click();
  await button(page.getByRole('dialog'), 'Start anew').click();
  await button(page, /^Pass/).waitFor();
  expect(page.url()).not.toBe(address);
});

test('a look whose mod is gone can be taken off', async () => {
  const page = await open('', CALM);
  const title = { key: 'gone:hero', name: 'Hero', color: '#ffffff', trim: '#000000' };
  await page.evaluate(
    (look) => localStorage.setItem('pipwright.lucky-dice.look', look),
    JSON.stringify({ title }),
  );
  await page.reload();
  await lounge(page, 'Looks');
  await page.getByRole('switch', { name: 'Hero' }).click();
  await expect.poll(() => page.getByText('Hero').count()).toBe(0);
});

test('a link to a closed board shows that board', async () => {
  const page = await open('#/boards/lucky-dice.daily.2027-01-02');
  await page.getByRole('radio', { name: /2027-01-02/, checked: true }).waitFor();
});

test('a skin and a table change what is drawn', async () => {
  const page = await open('', CALM);
  const middles = () =>
    page.locator('.felt canvas').evaluateAll((layers) =>
      layers.map((layer) => {
        const { data } = layer.getContext('2d').getImageData(0, 0, layer.width, layer.height);
        const sum = (channel) =>
          data.reduce((total, value, at) => total + (at % 4 === channel ? value : 0), 0);
        return sum(0) > 1.5 * sum(1) ? 'red' : 'other';
      }),
    );
  await startGame(page, 'Lucky Dice', 'A');
  await expect.poll(middles).toEqual(['other', 'other']);
  const game = page.url();
  await lounge(page, 'Unlocks');
  await page.getByRole('switch').click();
  await lounge(page, 'Looks');
  for (const name of ['Flame Dice', 'Velvet Table', 'Champion'])
    await page.getByRole('switch', { name }).click();
  await page.goto(game);
  await expect.poll(middles).toEqual(['red', 'red']);
  await shows(page.getByRole('complementary', { name: 'The blind' }), 'Champion');
});

test('storage of the first layout opens whole', async () => {
  const page = await open('icons/anchor.svg');
  await page.evaluate(
    () =>
      new Promise((resolve) => {
        const request = indexedDB.open('pipwright-player', 1);
        request.onupgradeneeded = () => {
          for (const [name, keyPath] of Object.entries({ mods: 'id', profiles: 'name', runs: 'id' }))
            request.result.createObjectStore(name, { keyPath });
          for (const name of ['archives', 'steps', 'offered']) request.result.createObjectStore(name);
          request.result.createObjectStore('bests').put(4321, 'lucky-dice:standard');
        };
        request.onsuccess = () => resolve(request.result.close());
      }),
  );
  await page.goto('/');
  await shows(card(page, 'Lucky Dice'), 'Best: 4,321');
  await lounge(page, 'Play');
  await shows(purse(page), '0 Stars');
});
