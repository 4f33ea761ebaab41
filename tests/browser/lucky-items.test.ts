import { expect, test } from 'vitest';
import { PHONE, button, install, shows, startGame, tile, useSite, whenSaved } from '../support/browser.ts';
import { rule, zipOf } from '../support/packs.ts';

const open = useSite();
// This seed's first roll is 4 1 5 4 4 6.
const SEED = 'PREVIEW454';

/** Starts the standard mode with a mod that hands out these things, and adds these rules. */
async function startWith(things, rules = [], options = {}) {
  const page = await open('', options);
  const gifts = Object.entries(things).flatMap(([kind, ids]) =>
    ids.map((entry) => rule('enter', 'gain', { kind, entry })),
  );
  await install(
    page,
    zipOf({
      'patches/a.json': { kind: 'modes', target: 'standard', append: { rules: [...gifts, ...rules] } },
    }),
  );
  await shows(page.getByRole('log'), 'is installed');
  await page.goto('/');
  await startGame(page, 'Lucky Dice', SEED);
  return page;
}

const held = (page) => page.getByRole('list', { name: 'Your dice' });

test('dice are ordered by dragging and by buttons, and say what they work with', async () => {
  const page = await startWith({ dice: ['golden-ace', 'fire-die', 'amplifier-die'] });
  const [from, to] = await Promise.all(
    ['Golden Ace', 'Amplifier Die'].map((name) => button(page, name).boundingBox()),
  );
  await page.mouse.move(from.x + 20, from.y + 20);
  await page.mouse.down();
  await page.mouse.move(to.x + to.width, to.y + 20, { steps: 20 });
  await shows(held(page), /Amplifier Die Golden Ace/);
  await page.mouse.up();
  await page.locator('.game-screen[data-moves="1"]').waitFor();
  await shows(held(page), /^Fire Die Amplifier Die Golden Ace/);

  await button(held(page), 'Golden Ace').focus();
  await page.keyboard.press('Enter');
  await shows(page.getByRole('dialog', { name: 'Golden Ace' }), 'Works with Amplifier Die.');
  await page.keyboard.press('Enter');
  await shows(held(page), /^Fire Die Golden Ace Amplifier Die/);
});

test('a consumable asks for a die and a face on a phone, and says why it cannot be used', async () => {
  const page = await startWith({ consumables: ['loaded-dice'] }, [], PHONE);
  await button(page, 'Loaded Dice').tap();
  await shows(page.getByRole('dialog'), 'can be used while you choose a keep or on a Farkle');
  await button(page, /^Roll/).tap();
  await button(page, 'Die 6 shows 6').waitFor();
  await button(page, 'Loaded Dice').tap();
  await button(page, /^Use$/).tap();
  await button(page.getByRole('dialog'), 'Die 6 shows 6').tap();
  await button(page.getByRole('dialog'), /^4$/).tap();
  await button(page, '1 4 4 4 4 5: Four of a Kind').tap();
  await shows(button(page, /^Roll/), 'Roll 6 2% Farkle');
  const { y, height } = await button(page, /^Roll/).boundingBox();
  expect(y + height).toBeLessThanOrEqual(640);
});

test('a Farkle waits for a shield, and the next one is accepted', async () => {
  const always = rule('isFarkle', 'setFarkle', { value: 'turn.keeps > 0' });
  const page = await startWith({ consumables: ['farkle-shield', 'time-warp'] }, [always]);
  await page.keyboard.press('r');
  await button(page, /^1 4 4 4 5:/).click();
  await page.keyboard.press('r');
  await button(page, 'Use Time Warp').click();
  await shows(button(page, /^Roll/), '100% Farkle');
  await shows(tile(page, 'This turn'), '550');
  await button(page, /^Roll/).click();
  await button(page, 'Use Farkle Shield').waitFor();
  await button(page, 'Accept the Farkle').click();
  await shows(tile(page, 'Turns'), '3');
});

test('skips give tags, and a key during the entrance of the boss rolls at once', async () => {
  const page = await startWith({});
  for (const blind of ['Small Blind', 'Big Blind']) {
    await shows(page.getByRole('heading', { level: 2 }), blind);
    await button(page, /^Skip for/).click();
  }
  await shows(page.locator('.entrance'), /BOSS BLIND The \w+/);
  await page.keyboard.press('r');
  await page.locator('.game-screen[data-moves="3"]').waitFor();
  expect(await page.locator('.entrance').count()).toBe(0);
  await shows(page.getByRole('list', { name: 'In play' }), /Tag/);
});

test('the tips come once, the speed is remembered, and the seed can be copied', async () => {
  const page = await startWith({}, [], { permissions: ['clipboard-read', 'clipboard-write'] });
  const tip = page.getByRole('complementary', { name: 'Tip' });
  await shows(tip, 'Bank 300 points within 4 turns');
  await button(page, 'Animation speed: 1×').click();
  await button(page, 'Copy the seed').click();
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(SEED);
  await button(page, /^Roll/).click();
  await shows(tip, 'The bright dice score');
  await button(page, 'No more tips').click();

  await whenSaved(page);
  await page.reload();
  await button(page, 'Die 6 shows 6').waitFor();
  await button(page, 'Animation speed: 2×').waitFor();
  expect(await tip.count()).toBe(0);
  await button(page, 'Show the tips again').click();
  await shows(tip, 'The bright dice score');
});
