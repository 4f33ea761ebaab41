import { build } from 'vite';
import { looksOf } from '../../runtime/games/dicetrix/view.ts';
import { engineWith } from '../support/packs.ts';
import { heading, inBrowser, percentile, row } from './measure.ts';

async function fullBoard() {
  const engine = await engineWith('dicetrix');
  const { content, state } = engine.inspect(engine.start({ seed: 'bench' }), (play) => play);
  const [types, boosters] = [[...content.dice.keys()], [...content.boosters.keys()]];
  const cells = state.board.cells.map((_, id) => ({
    id,
    type: types[id % 7],
    face: 1 + (id % 4),
    booster: boosters[(id >> 1) % 7],
  }));
  return { board: { ...state.board, cells }, looks: looksOf(content, types, boosters) };
}

/** How many frames begin between the key going down and the first one that shows the move. */
function countFramesOfNextKey() {
  const well = document.querySelector('.well');
  const before = well.ariaLabel;
  window.counted = new Promise((resolve) => {
    const check = (frames) =>
      requestAnimationFrame(() => (well.ariaLabel === before ? check(frames + 1) : resolve(frames)));
    addEventListener('keydown', () => check(1), { once: true, capture: true });
  });
}

export async function benchDicetrix() {
  const lib = { entry: 'tests/bench/dicetrix-page.ts', formats: ['es'] };
  const define = { 'process.env.NODE_ENV': '"production"' };
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'error',
    define,
    build: { lib, write: false },
  });

  await inBrowser(async (newPage, site) => {
    heading('Dicetrix, in Chromium');
    const page = await newPage({ bypassCSP: true });
    await page.goto(site.player);
    await page.addScriptTag({ content: output[0].code, type: 'module' });
    await page.waitForFunction(() => window.drawBoards);
    const { sprites, blurred } = await page.evaluate((view) => window.drawBoards(view), await fullBoard());
    row('A frame of 128 glowing dice', sprites, 'ms');
    row('The same dice with shadowBlur on each', blurred, 'ms');
    row('Ratio (goal: 10)', blurred / sprites, '×');

    await page.reload();
    await page.getByRole('region', { name: 'Dicetrix' }).getByRole('button', { name: 'Play' }).click();
    await page.getByRole('button', { name: 'Start' }).click();
    const frames = [];
    for (let count = 0; count < 60; count++) {
      await page.waitForTimeout(60 + (count % 17));
      await page.evaluate(countFramesOfNextKey);
      await page.keyboard.press(count % 2 ? 'ArrowLeft' : 'ArrowRight');
      frames.push(await page.evaluate(() => window.counted));
    }
    row(
      'Key presses that show on the next frame',
      (100 * frames.filter((count) => count === 1).length) / frames.length,
      '%',
    );
    row('Frames until a key press shows, 95th percentile', percentile(frames, 0.95), '');
  });
}
