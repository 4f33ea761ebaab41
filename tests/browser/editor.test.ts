import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { button, pick, shows, useSite } from '../support/browser.ts';
import { scratch } from '../support/command.ts';
import { newPack, openFile, preview, reports, retype, select, source } from '../support/editor.ts';
import { die, packTexts, scripted, zipOf } from '../support/packs.ts';
import { serve } from '../support/server.ts';

const open = useSite();
const lastKeep = (page) => preview(page).getByRole('group', { name: 'Last keep' });
const saved = (page) => page.locator('.saved[aria-busy=false]').waitFor();

async function starter() {
  const page = await open('editor/');
  await newPack(page, 'Lucky Dice', 'Frost');
  return page;
}

test('a broken file gets its problem, while the preview keeps the last good version and says so', async () => {
  const page = await starter();
  await shows(lastKeep(page), '550 × 1.5 = 825');
  await retype(page, '0.5', '2');
  await shows(lastKeep(page), '550 × 3 = 1,650');
  await shows(reports(page), 'Tests 1/2');

  await retype(page, 'common', 'comon');
  await shows(reports(page), 'Did you mean "common"? dice/six-shooter.json:6:13');
  await shows(preview(page), 'The pack has errors. This is its last good version.');
  await page.locator('.squiggly-error').waitFor();
  await button(preview(page), 'Bank 1,650').click();
  await preview(page).getByRole('dialog', { name: 'Blind won' }).waitFor();

  await openFile(page, 'pack.json');
  await button(reports(page), 'Did you mean').click();
  await shows(source(page), 'six-shooter');
  // One undo for the typing, and one for the deletion before it.
  await page.keyboard.press('ControlOrMeta+z');
  await page.keyboard.press('ControlOrMeta+z');
  await shows(reports(page), 'No problems');
});

test('JSON completes and hovers from the schemas, and scripts from the vocabulary', async () => {
  const page = await starter();
  const suggestions = page.locator('.suggest-widget');
  await retype(page, 'addMult', 'add');
  await page.keyboard.press('Control+Space');
  await shows(suggestions, 'addPoints');
  await page.keyboard.press('Escape');
  await source(page).getByText('"rarity"').hover();
  await shows(page.locator('.monaco-hover'), 'How often the shop offers it');

  await openFile(page, 'scripts/snowball.js');
  await retype(page, 'fx.addPoints(state.bonus);', 'fx.mul');
  await shows(suggestions, 'multiply');
});

test('a script without types is offered them', async () => {
  const page = await open('editor/');
  await pick(
    page,
    'Import a zip',
    zipOf(scripted('a', 'export default {\n  score(facts, fx) {\n    0;\n  },\n};\n')),
  );
  await openFile(page, 'scripts/a.js');
  await page.getByText('Add types for facts and fx').click();
  await retype(page, '0;', 'facts.keep.');
  await shows(page.locator('.suggest-widget'), 'tablePoints');
});

test('a script that hangs is named at its file, and the preview comes back with the fix', async () => {
  const page = await starter();
  await openFile(page, 'scripts/snowball.js');
  await select(page, 'fx.addPoints(state.bonus);');
  await page.keyboard.insertText('new Array(4e9).indexOf(1);');
  await shows(reports(page), /Snowball failed in the preview.*scripts\/snowball\.js/);
  await select(page, 'new Array(4e9).indexOf(1);');
  await page.keyboard.insertText('console.log("Hello"); fx.addPoints(7);');
  await shows(lastKeep(page), '= 557');
  await page.getByRole('tab', { name: 'Trace' }).click();
  await shows(reports(page), 'Snowball Hello console.log Snowball +7 points on score');
});

test('a draft outlasts a reload even if it does not parse, and deleting can be undone', async () => {
  const page = await starter();
  await openFile(page, 'pack.json');
  await retype(page, '"format"', 'oops');
  await saved(page);
  await page.reload();
  await shows(source(page), 'oops');
  await shows(preview(page), 'The preview starts when they are fixed.');

  await button(page, 'Delete the open file').click();
  await shows(reports(page), 'There is no pack.json');
  await button(page, 'Undo').click();
  await shows(source(page), 'oops');

  await page.getByRole('link', { name: 'All packs' }).click();
  await button(page, 'Delete Frost').click();
  await button(page, 'Undo').click();
  await page.getByRole('link', { name: 'Frost' }).click();
  await openFile(page, 'pack.json');
  await shows(source(page), 'oops');
});

test('a file can be moved, but not onto another', async () => {
  const page = await starter();
  await button(page, 'Rename').click();
  await page.getByLabel('Path').fill('dice/Snowball.json');
  await shows(page.getByRole('alert'), 'There is already a file dice/snowball.json.');
  await page.getByLabel('Path').fill('dice/guns/six.json');
  await page.keyboard.press('Enter');
  await saved(page);
  await page.reload();
  await shows(page.getByRole('tree'), 'dice guns six.json snowball.json scripts');
});

test('dev edits a folder on disk, and keeps both sides of a clash', async () => {
  const folder = scratch(packTexts({ 'dice/a.json': die('a', { name: 'First' }) }));
  const onDisk = (path) => () => readFileSync(join(folder, path), 'utf8');
  const server = await serve(folder);
  onTestFinished(server.stop);
  const page = await open(server.editor);
  await shows(source(page), 'First');
  await retype(page, 'First', 'Second');
  await expect.poll(onDisk('dice/a.json')).toContain('"Second"');

  await select(page, 'Second');
  writeFileSync(join(folder, 'dice/a.json'), JSON.stringify(die('a', { name: 'Theirs' })));
  await page.keyboard.type('Mine');
  await shows(page.getByRole('log'), 'dice/a.json was also changed elsewhere.');
  await expect.poll(onDisk('dice/a.json')).toContain('"Mine"');
  expect(onDisk('dice/a.json.other-1.txt')()).toContain('"Theirs"');

  server.stop();
  await page.keyboard.type('!');
  await shows(page.getByRole('alert'), 'Not saved: "pipwright dev" does not answer.');
  await shows(preview(page), 'Mine!');
});
