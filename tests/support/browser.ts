import { join } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { launchChromium } from '../../tools/chromium.ts';
import { scratch } from './command.ts';
import { serve } from './server.ts';

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

/** Gives a test file a browser and a server. A page error, or a request to another host, fails the test. */
export function useSite() {
  let browser;
  let site;
  beforeAll(async () => {
    [browser, site] = await Promise.all([launchChromium(), serve()]);
  });
  afterAll(async () => {
    site?.stop();
    await browser?.close();
  });

  return async function open(path = '', options = {}) {
    const url = new URL(path, site.player);
    const context = await browser.newContext({
      viewport: { width: 1400, height: 850 },
      baseURL: url.origin,
      ...options,
    });
    const trouble = [];
    context.on('weberror', (error) => trouble.push(error.error().stack || String(error.error())));
    context.on('console', (message) => {
      if (message.type() === 'error' && !message.text().startsWith('Failed to load'))
        trouble.push(message.text());
    });
    context.on(
      'request',
      (request) => new URL(request.url()).origin === url.origin || trouble.push(request.url()),
    );
    onTestFinished(async () => {
      await context.close();
      expect(trouble).toEqual([]);
    });
    const page = await context.newPage();
    await page.goto(url.href);
    return page;
  };
}

export const button = (within, name) => within.getByRole('button', { name });

/** Waits until the locator's text holds this. */
export function shows(locator, text) {
  const poll = expect.poll(async () => (await locator.allInnerTexts()).join(' ').replace(/\s+/g, ' '));
  return typeof text === 'string' ? poll.toContain(text) : poll.toMatch(text);
}

/** Presses a button that opens the file chooser, and chooses. */
export async function pick(page, name, files) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, name).click()]);
  await chooser.setFiles(files);
}

/** Starts a game from the menu. */
export async function startGame(page, game, seed, choice) {
  const card = page.getByRole('region', { name: game, exact: true });
  await page.getByLabel('Seed').fill(seed);
  if (choice) await card.getByRole('radio', { name: choice }).click();
  await button(card, 'Play').click();
  await page.locator('.game-screen > *').waitFor();
}

/** A move is shown first and stored just after, so a test that is quicker than a person waits here before it leaves. */
export async function whenSaved(page) {
  const shown = Number(await page.locator('.game-screen').getAttribute('data-moves'));
  const stored = async () => {
    const resultOf = (request) =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const id = location.hash.split('/').at(-1);
    const database = await resultOf(indexedDB.open('pipwright-player'));
    const steps = database.transaction('steps').objectStore('steps');
    const found = await resultOf(steps.getAll(IDBKeyRange.bound([id, 0], [id, Infinity])));
    database.close();
    return found.flat().length;
  };
  await expect.poll(() => page.evaluate(stored)).toBeGreaterThanOrEqual(shown);
}

/** Keeps every tab's reads and writes waiting, until the function that it gives is called. */
export async function holdStorage(page) {
  const hold = await page.evaluateHandle(async () => {
    const request = indexedDB.open('pipwright-player');
    await new Promise((resolve) => (request.onsuccess = resolve));
    const store = request.result.transaction('deeds', 'readwrite').objectStore('deeds');
    const hold = { isOver: false };
    const goOn = () => (hold.isOver ? request.result.close() : (store.count().onsuccess = goOn));
    await new Promise((resolve) => (store.count().onsuccess = () => resolve(goOn())));
    return hold;
  });
  return () => hold.evaluate((held) => void (held.isOver = true));
}

export const tile = (within, name) => within.getByRole('group', { name, exact: true });

export async function install(page, ...zips) {
  await page.goto('/#/mods');
  await pick(page, 'Add a pack', zips);
}

export const card = (page, name = 'Mod') => page.getByRole('region', { name, exact: true });

/** Presses a button that downloads a file, and gives the file's path. */
export async function downloaded(page, name, within = page) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(within, name).click()]);
  const path = join(scratch(), download.suggestedFilename());
  await download.saveAs(path);
  return path;
}
