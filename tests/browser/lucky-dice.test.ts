import { expect, test } from 'vitest';
import { PHONE, button, shows, startGame, useSite, whenSaved } from '../support/browser.ts';
import { botRun, performAll, setupOf } from '../support/lucky-dice.ts';

const open = useSite();

async function start(seed, options) {
  const page = await open('', options);
  await startGame(page, 'Lucky Dice', seed);
  return page;
}

const thisTurn = (page) => page.getByRole('group', { name: 'This turn' });
const standard = (seed) => setupOf('lucky-dice:standard', seed);

test.each([
  ['wins through shops and packs, and over The House,', true, 'You won the run'],
  ['loses', false, 'Run over'],
])('a seeded run that the bot %s in Node ends the same way on the screen', async (_, won, title) => {
  const seed = Array.from({ length: 2000 }, (_, index) => `RUN${index}`).find((seed) => {
    const { result, steps } = botRun(standard(seed));
    return result.won === won && steps.some(({ move }) => move.type === 'take');
  });
  const { steps, view: end } = botRun(standard(seed));
  if (won) expect(end.blind.boss.name).toBe('The House');
  const page = await start(seed, { reducedMotion: 'reduce' });
  await performAll(page, standard(seed), steps);

  const summary = page.getByRole('dialog', { name: title });
  await shows(summary, `Ante ${end.ante.number} of 8 Best blind ${end.bestScore.toLocaleString('en')}`);
  await shows(page.getByRole('group', { name: 'Money' }), `$${end.money}`);
  await page.getByRole('link', { name: 'Menu' }).click();
  await shows(
    page.getByRole('region', { name: 'Lucky Dice' }),
    `Best: ${end.bestScore.toLocaleString('en')}`,
  );
});

// This seed's first roll is 4 1 5 4 4 6.
const SEED = 'PREVIEW454';

test('the keys choose, keep and bank, and a refusal says why', async () => {
  const page = await start(SEED);
  await page.keyboard.press('r');
  await button(page, 'Die 6 shows 6').waitFor();
  for (const key of '26k') await page.keyboard.press(key);
  await shows(page.getByRole('log'), 'Every kept die must be in the roll, and must score.');
  for (const key of '6145b') await page.keyboard.press(key);
  await shows(page.getByRole('progressbar'), '500 / 300');
  await button(page, 'Collect').waitFor();
  await page.keyboard.press('Enter');
  await shows(page.getByRole('heading', { level: 2 }), 'Big Blind');
});

test('a phone plays by touch, with nothing off its screen', async () => {
  const page = await start(SEED, PHONE);
  await button(page, /^Roll/).tap();
  await button(page, 'Die 2 shows 1').tap();
  await button(page, 'Die 3 shows 5').tap();
  for (const control of await page.getByRole('button', { name: /^(Die|Keep|Roll|Bank)/ }).all()) {
    const { x, y, width, height } = await control.boundingBox();
    expect([x >= 0, x + width <= 360, y + height <= 640, height >= 44]).toEqual([true, true, true, true]);
  }
  await button(page, /^Keep/).tap();
  await shows(thisTurn(page), '150');
});

test('a run goes on after a reload, and a second tab takes it over', async () => {
  const page = await start(SEED);
  await page.keyboard.press('r');
  await button(page, /^1 5:/).click();
  await page.keyboard.press('k');
  await shows(thisTurn(page), '150');
  await whenSaved(page);
  await page.reload();
  await shows(thisTurn(page), '150');

  const second = await page.context().newPage();
  await second.goto('/');
  await second.getByRole('link', { name: 'Continue' }).click();
  await shows(thisTurn(second), '150');
  await button(page, 'Bank').click();
  await shows(page.getByRole('log'), 'This game is not being saved. It has been taken up in another tab.');
});
