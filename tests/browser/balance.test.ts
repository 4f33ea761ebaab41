import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { button, shows, useSite } from '../support/browser.ts';
import { pipwright, scratch } from '../support/command.ts';
import { importPack, openFile, preview, reports, retype, showTab, source } from '../support/editor.ts';
import { packTexts, scripted, zipOf } from '../support/packs.ts';

const open = useSite();
const FILES = scripted('mighty', 'export default { score({ params }, fx) { fx.addMult(params.mult); } };', {
  name: 'Mighty <b>Die</b>',
  params: { mult: 20 },
});

async function openPanel() {
  const page = await open('editor/');
  await importPack(page, zipOf(FILES));
  await openFile(page, 'dice/mighty.json');
  await showTab(page, 'Balance');
  return page;
}

test('the panel places a die among its rarity, with the digest that Node gives, and opens an outlier', async () => {
  const page = await openPanel();
  await page.getByRole('radio', { name: '200 runs' }).click();
  await button(page, 'Measure Mighty').click();
  await reports(page).getByText('Digest').waitFor({ timeout: 120_000 });
  await shows(reports(page), 'Mighty <b>Die</b>: overpowered');
  await shows(page.getByRole('table', { name: 'What each entry adds' }), 'Fire Die');

  const html = join(scratch(), 'report.html');
  const job = ['--runs', '200', '--effects', 'mighty', '--workers', '2', '--json', '-o', html];
  const { digest } = pipwright(['simulate', 'lucky-dice', scratch(packTexts(FILES)), ...job]).json();
  await shows(reports(page), digest);

  await button(page, 'Earliest loss').click();
  await shows(preview(page), 'of the fair bot');
  await shows(preview(page), /\b(\d\d+) ?\/ ?\1\b/);

  await page.goto('about:blank');
  await page.setContent(readFileSync(html, 'utf8'));
  await shows(page.getByRole('row', { name: /Mighty <b>Die<\/b>/ }).first(), 'overpowered');
  const [saved] = await Promise.all([page.waitForEvent('download'), page.getByRole('link').first().click()]);
  expect(pipwright(['replay', await saved.path()]).status).toBe(0);
});

test('measuring again after an edit gives what a first measure of that pack gives', async () => {
  const page = await openPanel();
  await page.getByRole('radio', { name: '200 runs' }).click();
  await button(page, 'Measure Mighty').click();
  await reports(page).getByText('runs by').waitFor({ timeout: 60_000 });
  await retype(page, '20', '0');
  await shows(reports(page), 'The pack has changed since');
  await reports(page).getByText('Digest').waitFor({ timeout: 120_000 });
  await button(page, 'Measure Mighty').click();
  await reports(page).getByText('Digest').waitFor({ timeout: 120_000 });

  const edited = { ...FILES, 'dice/mighty.json': { ...FILES['dice/mighty.json'], params: { mult: 0 } } };
  const job = ['--runs', '200', '--effects', 'mighty', '--json'];
  await shows(
    reports(page),
    pipwright(['simulate', 'lucky-dice', scratch(packTexts(edited)), ...job]).json().digest,
  );
});

test('a pack with errors is not measured as it was before them', async () => {
  const page = await openPanel();
  await retype(page, '20', 'oops');
  await showTab(page, 'Balance');
  await shows(reports(page), 'once its errors are fixed');
  expect(await button(page, 'Measure Mighty').isDisabled()).toBe(true);
});

test('results stream in while the designer types, and can be stopped', async () => {
  const page = await openPanel();
  await page.getByRole('radio', { name: '5,000 runs' }).click();
  await button(page, 'Measure Mighty').click();
  const runsShown = async () =>
    Number(/([\d,]+) runs by/.exec(await reports(page).innerText())?.[1].replace(',', '') ?? 0);
  await expect.poll(runsShown, { timeout: 60_000 }).toBeGreaterThan(0);
  const early = await runsShown();

  await retype(page, '20', '3');
  await shows(source(page), /"mult":\s3/);
  await shows(reports(page), 'The pack has changed since');
  await expect.poll(runsShown).toBeGreaterThan(early);

  const working = page.workers().length;
  await button(page, 'Stop').click();
  await expect.poll(() => page.workers().length).toBeLessThan(working);
  await shows(reports(page), 'Measure Mighty');
  expect(await runsShown()).toBeLessThan(5_000);
});
