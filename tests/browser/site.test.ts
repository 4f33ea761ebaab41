import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { serve } from '@hono/node-server';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import { expect, onTestFinished, test } from 'vitest';
import { button, card, shows, useSite } from '../support/browser.ts';
import { pipwright, scratch } from '../support/command.ts';
import { die, packTexts, rule } from '../support/packs.ts';

const open = useSite();

/** A plain static host, with a site far below its top. */
async function hosted() {
  const root = scratch({ 'index.html': '<iframe src="games/my site/" width="1000" height="700"></iframe>' });
  const mod = scratch(
    packTexts({
      'dice/a.json': die('a', { icon: 'anchor', rules: [rule('roll', 'addMoney', { value: 5 })] }),
    }),
  );
  expect(pipwright(['site', mod, '-o', join(root, 'games/my site')]).status).toBe(0);
  const { server, port } = await new Promise((resolve) => {
    const server = serve(
      { fetch: new Hono().use(serveStatic({ root })).fetch, hostname: '127.0.0.1', port: 0 },
      ({ port }) => resolve({ server, port }),
    );
  });
  const stop = () => void server.close().closeAllConnections();
  onTestFinished(stop);
  return { top: `http://127.0.0.1:${port}/`, stop, folder: join(root, 'games/my site') };
}

async function playMod(within) {
  await within.getByRole('link', { name: /Mods/ }).click();
  await button(within, 'Try a').click();
  await button(within, /^Roll/).click();
  await shows(within.getByRole('group', { name: 'Money' }), '$9');
}

test('a site plays its packs inside a frame', async () => {
  const page = await open((await hosted()).top);
  await playMod(page.frameLocator('iframe'));
});

test('after one visit a site needs no server', async () => {
  const { top, stop } = await hosted();
  const page = await open(`${top}games/my site/`);
  await card(page, 'Lucky Dice').waitFor();
  await page.evaluate(() => navigator.serviceWorker.ready);
  stop();
  const failed = [];
  page.on('requestfailed', (request) => failed.push(request.url()));
  await page.reload();
  await playMod(page);
  for (const game of ['Dicetrix', 'Set']) {
    await page.getByRole('link', { name: 'Menu' }).click();
    await button(card(page, game), 'Play').click();
    await page.locator('.game-screen > *').waitFor();
  }
  expect(failed).toEqual([]);
});

test('a player who comes back gets the packs that the site has then', async () => {
  const { top, folder } = await hosted();
  const page = await open(`${top}games/my site/#/mods`, { serviceWorkers: 'block' });
  await shows(card(page), '1.0.0 On');
  for (const version of ['1.0.0', '1.1.0', '1.0.0']) {
    const next = scratch(packTexts({}, { id: 'next', name: 'Next', version }));
    expect(pipwright(['site', next, '-o', folder]).status).toBe(0);
    await page.reload();
    await shows(card(page, 'Next'), `${version} On`);
    await shows(card(page), '1.0.0 Off');
  }
  await page.getByRole('switch', { name: 'Enable Next' }).click();
  await shows(card(page, 'Next'), 'Off');
  pipwright(['site', scratch(packTexts({}, { id: 'next', name: 'Next', version: '2.0.0' })), '-o', folder]);
  await page.reload();
  await shows(card(page, 'Next'), '2.0.0 Off');
});

test('a site is not written over other files, or from a broken pack', () => {
  const folder = scratch({ 'notes.txt': 'Mine' });
  expect(pipwright(['site', '-o', folder])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('holds other files'),
  });
  writeFileSync(join(folder, 'pack.json'), '{');
  expect(pipwright(['site', folder, '-o', join(folder, 'out')])).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('no site was written'),
  });
});
