import { readFileSync } from 'node:fs';
import { strFromU8, unzipSync } from 'fflate';
import { button, pick, shows } from './browser.ts';

export const preview = (page) => page.getByRole('region', { name: 'Preview' });
export const reports = (page) => page.getByRole('region', { name: 'Reports' });
export const source = (page) => page.locator('.view-lines');

export const form = (page) => page.getByRole('region', { name: 'Form' });
export const showTab = (page, name) => page.getByRole('tab', { name }).click();

/** Opens a picker, searches it, and takes the first match. */
export async function choose(within, picker, query) {
  const page = within.page?.() ?? within;
  await button(within, picker).click();
  await page.getByRole('textbox', { name: /^Search: / }).fill(query);
  await page.getByRole('option').first().click();
}

/** The texts of the pack's files, as its exported zip has them. */
export async function exported(page) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Export zip').click()]);
  const files = unzipSync(readFileSync(await download.path()));
  return Object.fromEntries(Object.entries(files).map(([path, bytes]) => [path, strFromU8(bytes)]));
}

export async function importPack(page, zip, view = 'Source') {
  await pick(page, 'Import a zip', zip);
  await showTab(page, view);
}

export async function newPack(page, game, name, view = 'Source') {
  await button(page, `New ${game} pack`).click();
  await page.getByLabel('Name').fill(name);
  await button(page, 'Create').click();
  await shows(reports(page), 'No problems');
  await showTab(page, view);
}

export async function addEntry(page, name, ...choices) {
  await page.getByRole('button', { name: 'New', exact: true }).click();
  await page.getByRole('textbox', { name: /Name|Path/ }).fill(name);
  for (const choice of choices) await page.getByRole('radio', { name: choice, exact: true }).click();
  await button(page, 'Create').click();
}

export async function openFile(page, path) {
  await page.getByRole('tree').getByTitle(path, { exact: true }).click();
  await shows(page.getByRole('region', { name: 'Edit' }).getByRole('heading'), path);
}

/** Selects the first place that holds this text, as a user would with Ctrl+F. */
export async function select(page, text) {
  await source(page).click();
  await page.keyboard.press('ControlOrMeta+Home');
  await page.keyboard.press('ControlOrMeta+f');
  await page.getByRole('textbox', { name: 'Find' }).fill(text);
  await shows(page.locator('.matchesCount'), '1 of');
  await page.keyboard.press('Escape');
}

export async function retype(page, text, replacement) {
  await select(page, text);
  await page.keyboard.press('Delete');
  await page.keyboard.type(replacement);
}
