import { button, shows } from './browser.ts';

export const preview = (page) => page.getByRole('region', { name: 'Preview' });
export const reports = (page) => page.getByRole('region', { name: 'Reports' });
export const source = (page) => page.locator('.view-lines');

export async function newPack(page, game, name) {
  await button(page, `New ${game} pack`).click();
  await page.getByLabel('Name').fill(name);
  await button(page, 'Create').click();
  await shows(reports(page), 'No problems');
}

export async function addEntry(page, name, ...choices) {
  await page.getByRole('button', { name: 'New', exact: true }).click();
  await page.getByRole('textbox', { name: /Name|Path/ }).fill(name);
  for (const choice of choices) await page.getByRole('radio', { name: choice, exact: true }).click();
  await button(page, 'Create').click();
}

export async function openFile(page, path) {
  await page.getByRole('tree').getByTitle(path, { exact: true }).click();
  await shows(page.getByRole('region', { name: 'Source' }).getByRole('heading'), path);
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
