import { expect, test } from 'vitest';
import { advance } from '../../runtime/play/replay.ts';
import { PHONE, button, shows, startGame, tile, useSite } from '../support/browser.ts';
import { newPack, openFile, preview, retype } from '../support/editor.ts';
import { engineWith } from '../support/packs.ts';

const open = useSite();
const engine = await engineWith('dicetrix');

const well = (page) => page.getByRole('img', { name: /^Board of/ });
const falling = async (page, part) =>
  [...(await well(page).getAttribute('aria-label')).matchAll(new RegExp(`${part} (\\d+)`, 'g'))].map(
    ([, at]) => Number(at),
  );

/** With the page's clock stopped, gravity waits, and only the player's moves count. */
async function start(difficulty, options) {
  const page = await open('', options);
  await page.clock.install();
  await startGame(page, 'Dicetrix', 'SEED', difficulty);
  await page.clock.pauseAt(Date.now() + 60_000);
  return page;
}

const KEYS = { left: 'ArrowLeft', right: 'ArrowRight', rotateRight: 'ArrowUp', drop: 'Space' };
const BUTTONS = { left: 'Left', right: 'Right', rotateRight: 'Turn right', drop: 'Hard drop' };

test.each([
  ['keyboard', {}, (page, type) => page.keyboard.press(KEYS[type])],
  ['touch', PHONE, (page, type) => page.getByRole('button', { name: BUTTONS[type], exact: true }).tap()],
])("the bot's moves by %s give the bot's score, which is kept as the best", async (_, options, make) => {
  const { steps, view } = advance(engine, { from: { setup: { seed: 'SEED' } }, steps: [], botMoves: 45 });
  expect(view.score).toBeGreaterThan(0);
  const page = await start('Easy', options);
  await button(page, 'Start').click();
  for (const { move } of steps) await make(page, move.type);
  await page.locator(`.game-screen[data-moves="${steps.length}"]`).waitFor();
  await button(page, 'Pause').click();
  await page.clock.resume();
  await shows(tile(page, 'Score'), view.score.toLocaleString('en'));
  await button(page, 'End game').click();
  await shows(page.getByRole('dialog'), `Pieces ${view.pieces} Dice cleared ${view.cleared}`);
  await button(page, 'Play again').click();
  await shows(tile(page, 'Best'), view.score.toLocaleString('en'));
});

test("a piece falls at the difficulty's pace, a held key repeats, and a hidden tab pauses", async () => {
  const page = await start('Expert');
  const topRow = async () => Math.min(...(await falling(page, 'row')));
  await page.keyboard.press('Enter');
  await page.clock.runFor(390);
  expect(await topRow()).toBe(1);
  await page.clock.runFor(420);
  await expect.poll(topRow).toBe(3);

  await page.keyboard.down('ArrowRight');
  await page.clock.runFor(350);
  await page.keyboard.up('ArrowRight');
  await expect.poll(async () => Math.max(...(await falling(page, 'column')))).toBe(8);

  await page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true });
    document.dispatchEvent(new Event('visibilitychange'));
  });
  await button(page, /Start|Paused/).waitFor();
  await page.clock.runFor(5_000);
  await page.keyboard.press('ArrowLeft');
  await expect.poll(async () => Math.max(...(await falling(page, 'column')))).toBe(7);
  expect(await topRow()).toBe(3);
});

test('a booster draws its glow around a die, and leaves the number as it was', async () => {
  const page = await open('editor/');
  await newPack(page, 'Dicetrix', 'Glow');
  await openFile(page, 'difficulties/sprint.json');
  await retype(
    page,
    '"maxWidth": 4, "maxHeight": 2, "maxDice": 4',
    '"maxWidth": 1, "maxHeight": 1, "maxDice": 1',
  );
  const read = () =>
    tile(preview(page), 'Sample pieces')
      .getByRole('img')
      .first()
      .evaluate((canvas) => {
        const pixels = (x, y, size) =>
          [...canvas.getContext('2d').getImageData(x, y, size, size).data].join();
        const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
        return {
          number: pixels(32, 35, 7),
          painted: data.filter((alpha, at) => at % 4 === 3 && alpha).length,
        };
      });

  await retype(page, '0.3', '0');
  await shows(preview(page), 'Boosted 0%');
  const plain = await read();
  await retype(page, 'Chance": 0', 'Chance": 1');
  await shows(preview(page), 'Boosted 100%');
  const boosted = await read();
  expect(plain.painted).toBeGreaterThan(0);
  expect(boosted.painted).toBeGreaterThan(plain.painted * 1.2);
  expect(boosted.number).toBe(plain.number);
});

test('the preview follows the edits of a difficulty', async () => {
  const page = await open('editor/');
  await newPack(page, 'Dicetrix', 'Fast');
  await openFile(page, 'difficulties/sprint.json');
  await shows(
    preview(page).getByRole('list', { name: 'Mix of dice' }),
    'd4 47.6% d6 47.6% Black Die 4.8% Boosted 30%',
  );
  await retype(page, '"d4": 2, "d6": 2, "black": 0.2', '"d20": 3, "d12": 1');
  await shows(preview(page).getByRole('list', { name: 'Mix of dice' }), 'd12 25% d20 75%');
  for (const sample of await tile(preview(page), 'Sample pieces').getByRole('img').all()) {
    expect(await sample.getAttribute('aria-label')).toMatch(/^(d(12|20) \d+(, |$))+$/);
  }
  await retype(page, '"fallMs"', '"board": {"width": 5}, "fallMs"');
  await page.getByRole('img', { name: 'Board of 5 by 16, with 0 dice' }).waitFor();
  await button(preview(page), 'Hard drop').click();
  await page.getByRole('img', { name: /^Board of 5 by 16, with [1-4] dice/ }).waitFor();
});
