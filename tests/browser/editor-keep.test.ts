import { randomBytes } from 'node:crypto';
import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { button, shows, useSite } from '../support/browser.ts';
import { scratch } from '../support/command.ts';
import { choose, newPack, openFile, preview, reports, retype, showTab, source } from '../support/editor.ts';
import { die, packTexts } from '../support/packs.ts';
import { serve } from '../support/server.ts';

const open = useSite();
const saved = (page) => page.locator('.saved[aria-busy=false]').waitFor();

async function starter() {
  const page = await open('editor/');
  await newPack(page, 'Lucky Dice', 'Frost');
  return page;
}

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
  await showTab(page, 'Source');
  await shows(source(page), 'First');
  await retype(page, 'First', 'Second');
  await expect.poll(onDisk('dice/a.json')).toContain('"Second"');

  writeFileSync(join(folder, 'dice/b.json'), JSON.stringify(die('b')));
  await shows(page.getByRole('tree'), 'b.json');
  writeFileSync(join(folder, 'dice/a.json'), JSON.stringify(die('a', { name: 'Third' })));
  await shows(source(page), 'Third');

  // With our write held up, the other editor's is sure to come between.
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route(/replaces=/, (route) => held.then(() => route.continue()));
  await retype(page, 'Third', 'Mine');
  writeFileSync(join(folder, 'dice/a.json'), JSON.stringify(die('a', { name: 'Theirs' })));
  release();
  await shows(page.getByRole('alert'), 'dice/a.json was also changed elsewhere. Which version');
  await expect.poll(onDisk('dice/a.json')).toContain('"Mine"');
  expect(onDisk('dice/a.json.other-1.txt')()).toContain('"Theirs"');
  await button(page, 'Compare').click();
  await shows(page.getByRole('dialog'), /Theirs.*Mine|Mine.*Theirs/);
  await button(page.getByRole('dialog'), 'Use theirs').click();
  await expect.poll(onDisk('dice/a.json')).toContain('"Theirs"');
  expect(onDisk('dice/a.json.other-1.txt')()).toContain('"Mine"');

  server.stop();
  await retype(page, 'Theirs', 'Offline');
  await shows(page.getByRole('alert'), 'Not saved: "pipwright dev" does not answer.');
  await shows(preview(page), 'Offline');
});

test('a page that outlives its server writes nothing to the folder of the next one', async () => {
  const [first, second] = ['First', 'Other'].map((name) =>
    scratch(packTexts({ 'dice/a.json': die('a', { name }) })),
  );
  const server = await serve(first);
  const page = await open(server.editor);
  await showTab(page, 'Source');
  await shows(source(page), 'First');
  // The preview and Monaco's workers load on their first use, which takes the server.
  await retype(page, 'First', 'Second');
  await shows(preview(page), 'Second');
  await saved(page);
  await server.stop();
  await retype(page, 'Second', 'Edited');
  const { port } = new URL(server.player);
  const wrong = await serve(second, '--port', port);
  onTestFinished(wrong.stop);
  await shows(page.getByRole('alert'), 'now serves another folder');
  await wrong.stop();
  expect(readdirSync(join(second, 'dice'))).toEqual(['a.json']);
  expect(readFileSync(join(second, 'dice/a.json'), 'utf8')).toContain('Other');

  onTestFinished((await serve(first, '--port', port)).stop);
  await expect
    .poll(() => readFileSync(join(first, 'dice/a.json'), 'utf8'), { timeout: 20_000 })
    .toContain('Edited');
});

test('suggestions and Find still work after two versions were compared', async () => {
  const folder = scratch(packTexts({ 'dice/a.json': die('a', { name: 'First' }) }));
  const server = await serve(folder);
  onTestFinished(server.stop);
  const page = await open(server.editor);
  await showTab(page, 'Source');
  const { promise: held, resolve: release } = Promise.withResolvers();
  await page.route(/replaces=/, (route) => held.then(() => route.continue()));
  // Typing would bring up suggestions too early.
  await source(page).getByText('First').dblclick();
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('Backspace');
  writeFileSync(join(folder, 'dice/a.json'), JSON.stringify(die('a', { name: 'Theirs' }), null, 2));
  release();
  await button(page, 'Compare').click();
  await button(page.getByRole('dialog'), 'Use theirs').click();
  await shows(source(page), 'Theirs');

  await source(page).getByText('common').dblclick();
  await page.keyboard.press('Backspace');
  await page.keyboard.press('Control+Space');
  await shows(page.locator('.suggest-widget'), 'legendary');
  await page.keyboard.press('Control+f');
  await page.getByRole('textbox', { name: 'Find' }).waitFor();
});

test('what was typed before a crash is there afterwards', async () => {
  const page = await starter();
  const [context, address] = [page.context(), page.url()];
  await retype(page, 'Six Shooter', 'Half a thou');
  await shows(preview(page), 'Half a thou');
  const crashed = page.waitForEvent('crash');
  (await context.newCDPSession(page)).send('Page.crash').catch(() => {});
  await crashed;
  const next = await context.newPage();
  await next.goto(address);
  await shows(preview(next), 'Half a thou');
});

test('full storage is shown, and the work is saved once there is room', async () => {
  const page = await open('editor/');
  const [session, origin] = [await page.context().newCDPSession(page), new URL(page.url()).origin];
  await session.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 200_000 });
  await newPack(page, 'Lucky Dice', 'Frost', 'Form');
  await page
    .getByRole('textbox', { name: 'Name', exact: true })
    .fill(`Big ${randomBytes(300_000).toString('base64')}`);
  await shows(page.getByRole('alert'), 'Not saved:');
  await session.send('Storage.overrideQuotaForOrigin', { origin });
  await saved(page);
  await page.reload();
  await shows(preview(page), 'Big ');
});

test('two tabs on one pack follow each other', async () => {
  const first = await starter();
  const second = await first.context().newPage();
  await second.goto(first.url());
  await retype(second, 'Six Shooter', 'From Two');
  await shows(source(first), 'From Two');
  await retype(first, 'revolver', 'flame');
  await shows(source(second), /From Two.*flame/);
});

test('a pack depends on another draft, and follows its changes', async () => {
  const base = await starter();
  const page = await base.context().newPage();
  await page.goto('/editor/');
  await newPack(page, 'Lucky Dice', 'Thaw', 'Form');
  await openFile(page, 'pack.json');
  await button(page, 'Add dependencies').click();
  await choose(page, 'Add to Dependencies', 'Frost');
  await showTab(page, 'Library');
  await page.getByRole('searchbox').fill('six shooter');
  await button(page, 'Six Shooter').click();
  await button(page, 'Override').click();
  await page.getByRole('textbox', { name: 'mult', exact: true }).fill('3');
  await shows(preview(page), 'Six Shooter +3 mult');
  await retype(base, 'Six Shooter', 'Renamed');
  await shows(preview(page), 'Renamed +3 mult');
  await shows(reports(page), 'No problems');

  await choose(page, 'Switch to another pack', 'Frost');
  await shows(preview(page), 'Renamed +0.5 mult');
});
