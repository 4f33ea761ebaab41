import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { card, shows, useSite } from '../support/browser.ts';

const open = useSite();

test('the editor leads to the manual, in which every link leads somewhere', async () => {
  const page = await open('editor/');
  await page.goto(await page.getByRole('link', { name: 'Manual' }).evaluate(({ href }) => href));
  const links = new Set([page.url()]);
  for (const link of links) {
    await page.goto(link);
    expect(await page.locator(new URL(link).hash ? ':target' : 'h1').count(), link).toBe(1);
    const found = await page.locator('main a').evaluateAll((all) => all.map(({ href }) => href));
    for (const href of found) if (new URL(href).origin === new URL(link).origin) links.add(href);
  }
  await page.goto('/manual/reference/lucky-dice.html');
  await shows(page.getByRole('main'), 'addMult');
});

test('another page can mount the player, and take it out again', async () => {
  const page = await open('manual/index.html');
  const module = `data:text/javascript,${encodeURIComponent(readFileSync('dist/node/player.js', 'utf8'))}`;
  await page.evaluate(`import(${JSON.stringify(module)}).then(({ mountPlayer }) => {
    window.unmount = mountPlayer(document.querySelector('main'), { site: '/' });
  })`);
  await card(page.frameLocator('iframe'), 'Lucky Dice').waitFor();
  await page.evaluate('unmount()');
  expect(await page.locator('iframe').count()).toBe(0);
});
