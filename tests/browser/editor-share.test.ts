import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { expect, onTestFinished, test } from 'vitest';
import { PHONE, button, downloaded, install, pick, shows, useSite } from '../support/browser.ts';
import { pipwright, scratch } from '../support/command.ts';
import { addEntry, choose, exported, form, importPack, newPack, openFile } from '../support/editor.ts';
import { preview, reports, retype, showTab } from '../support/editor.ts';
import { packTexts, scripted, zipOf } from '../support/packs.ts';
import { serve } from '../support/server.ts';

const open = useSite();

const PIXEL =
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8DwHwAFBQIAX8jx0gAAAABJRU5ErkJggg==';
const image = { name: 'My Die.PNG', mimeType: 'image/png', buffer: Buffer.from(PIXEL, 'base64') };
/** Two seconds of silence: 8 bits, 8 kHz, one channel. */
const WAVE = '52494646a43e000057415645666d74201000000001000100401f0000401f00000100080064617461803e0000';
const sound = {
  name: 'bell.wav',
  mimeType: 'audio/wav',
  buffer: Buffer.concat([Buffer.from(WAVE, 'hex'), Buffer.alloc(16_000, 128)]),
};

async function starter(options) {
  const page = await open('editor/', options);
  await newPack(page, 'Lucky Dice', 'Frost', 'Form');
  return page;
}

function drop(page, { name, buffer }) {
  return page.evaluate(
    ([name, bytes]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
    },
    [name, [...buffer]],
  );
}

test('images and sounds are added, shown, picked, and kept byte for byte', async () => {
  const page = await starter();
  await pick(page, 'Add images or sounds', image);
  await shows(page.getByRole('region', { name: 'Image' }), '1 × 1 pixels');
  await drop(page, sound);
  const player = page.getByRole('region', { name: 'Sound' });
  await shows(player, '2.0 seconds');
  await button(player, 'Play').click();
  await shows(player, 'Pause');

  await openFile(page, 'dice/six-shooter.json');
  await choose(page, /^Icon:/, 'my-die');
  expect(
    await button(page, /^Icon:/)
      .locator('img')
      .getAttribute('src'),
  ).toContain(PIXEL);
  await button(page, 'Add sound').click();
  await shows(button(page, /^Sound:/), 'assets/bell.wav');
  await expect.poll(() => preview(page).innerHTML()).toContain(PIXEL);
  await page.locator('.saved[aria-busy="false"]').waitFor();
  await page.reload();
  await shows(reports(page), 'No problems');

  const zip = await downloaded(page, 'Export zip');
  const other = await open('editor/');
  await importPack(other, zip);
  const files = unzipSync(readFileSync(await downloaded(other, 'Export zip')));
  expect(Buffer.from(files['assets/my-die.png'])).toEqual(image.buffer);
  expect(Buffer.from(files['assets/bell.wav'])).toEqual(sound.buffer);
});

test('an image replaces no other, and one that is too large or damaged says so', async () => {
  const page = await starter();
  await pick(page, 'Add images or sounds', [image, { ...image, buffer: Buffer.from('no image') }]);
  await openFile(page, 'assets/my-die-2.png');
  await shows(page.getByRole('region', { name: 'Image' }), 'cannot read it as image/png');
  await pick(page, 'Add images or sounds', { ...image, buffer: Buffer.alloc(3 * 2 ** 20) });
  await shows(page.getByRole('log'), 'It is larger than 2 MiB');
  await shows(page.getByRole('tree'), 'assets my-die-2.png my-die.png dice');
});

test('dev writes an image to disk as it is, and reads it back', async () => {
  const folder = join(scratch(), 'frost');
  pipwright(['new', folder, '--game', 'lucky-dice']);
  const site = await serve(folder);
  onTestFinished(site.stop);
  const page = await open(site.editor);
  await pick(page, 'Use a file as the icon', image);
  await expect
    .poll(() => readFileSync(join(folder, 'dice/six-shooter.json'), 'utf8'))
    .toContain('my-die.png');
  await expect.poll(() => readFileSync(join(folder, 'assets/my-die.png'))).toEqual(image.buffer);
  await page.reload();
  expect(
    await button(page, /^Icon:/)
      .locator('img')
      .getAttribute('src'),
  ).toContain(PIXEL);
});

test("a pack's folder becomes a new draft, and its images stay out of the open pack", async () => {
  const page = await starter();
  const folder = scratch(packTexts({ 'assets/dot.svg': '<svg xmlns="http://www.w3.org/2000/svg"/>' }));
  await page.locator('input[webkitdirectory]').setInputFiles(folder);
  await shows(page.getByRole('tree'), /^ ?assets dot.svg pack.json/);
  await choose(page, 'Switch to another pack', 'Frost');
  await shows(page.getByRole('tree'), /^ ?dice six-shooter/);
});

test.each([{}, PHONE])('a notice leaves the bar free: %j', async (options) => {
  const page = await starter(options);
  await drop(page, image);
  await shows(page.getByRole('log'), 'is added');
  const [bar, notice] = await Promise.all(
    ['banner', 'log'].map((role) => page.getByRole(role).first().boundingBox()),
  );
  expect(notice.y).toBeGreaterThan(bar.y + bar.height);
});

test('a rename leaves a former id, and reaches settings and translations', async () => {
  const page = await starter();
  await choose(page, 'Go to, or do', 'Let players set mult');
  await addEntry(page, 'de', 'locales');
  await openFile(page, 'dice/six-shooter.json');
  await page.getByRole('textbox', { name: 'Name of mult' }).fill('bang');
  await page.keyboard.press('Tab');
  await button(page, 'Change the id').click();
  await page.getByRole('dialog').getByLabel('Id').fill('colt');
  await page.keyboard.press('Enter');
  await choose(page, 'Go to, or do', 'Duplicate this entry');
  await shows(preview(page), 'Six Shooter Copy');
  await shows(reports(page), 'No problems');

  const files = await exported(page);
  const read = (path) => JSON.parse(files[path]);
  expect(read('dice/colt.json').formerIds).toEqual(['six-shooter']);
  expect(read('dice/colt-copy.json').formerIds).toBeUndefined();
  expect(Object.values(read('pack.json').settings)).toMatchObject([{ target: 'colt', field: 'params.bang' }]);
  expect(read('locales/de.json').entries.dice.colt.description).toContain('{bang}');
});

test('a share link offers the pack in the player', async () => {
  const page = await starter({ permissions: ['clipboard-read', 'clipboard-write'] });
  await button(page, 'Copy share link').click();
  await shows(page.getByRole('log'), 'The share link is copied');
  const player = await open(await page.evaluate(() => navigator.clipboard.readText()));
  await shows(player.getByRole('dialog'), 'Frost');
});

const faulty = (manifest) =>
  zipOf(scripted('a', 'export default {\n  roll(facts, fx) { null.x; },\n};'), manifest);

async function bugReport() {
  const page = await open();
  await install(page, faulty());
  await button(page, 'Try a').click();
  await button(page, /^Roll/).click();
  return { page, report: await downloaded(page, 'Save a bug report') };
}

test('a bug report plays with the draft of its pack, shows the fault, and then its fix', async () => {
  const { report } = await bugReport();
  const page = await open('editor/');
  await importPack(page, faulty({ name: 'My own' }));
  await page.getByRole('link', { name: 'All packs' }).click();
  await pick(page, 'Open a replay', report);
  await shows(page.getByRole('heading', { level: 1 }), 'My own');
  await shows(page.getByRole('group', { name: 'Moves' }), '1/1');
  await shows(reports(page), /failed in the preview.*scripts\/a\.js:2/);

  await openFile(page, 'scripts/a.js');
  await retype(page, 'null.x', 'console.log(6 * 7)');
  await shows(reports(page), 'No problems');
  await showTab(page, 'Trace');
  await shows(reports(page), '42');
  await shows(page.getByRole('group', { name: 'Moves' }), '1/1');
  await button(page, 'Step back').click();
  await shows(page.getByRole('group', { name: 'Moves' }), '0/1');
  await button(page, 'Close the replay').click();
  await page.getByRole('group', { name: 'Replay' }).waitFor({ state: 'detached' });
  await shows(page.getByRole('group', { name: 'Moves' }), /([1-9]\d*)\/\1/);
});

test("the address of a saved game opens it, with the replay's pack as a new draft", async () => {
  const { page, report } = await bugReport();
  const text = readFileSync(report, 'utf8');
  await page.goto(`/editor/#/replay/${JSON.parse(text).runs[0].id}`);
  await shows(page.getByRole('log'), 'You have no draft of mod');
  await shows(reports(page), /scripts\/a\.js:2/);

  writeFileSync(report, text.slice(0, 200));
  await drop(page, { name: 'cut.json', buffer: readFileSync(report) });
  await shows(page.getByRole('log'), 'It is cut off or damaged');
  await page.goto('/editor/#/replay/gone');
  await shows(page.getByRole('log'), 'This browser has no such game');
});

test("a translation's texts have the width of the form", async () => {
  const page = await starter();
  await addEntry(page, 'de', 'locales');
  const text = page.getByRole('group', { name: 'snowball' }).getByRole('textbox', { name: 'Description' });
  const [inner, outer] = [await text.boundingBox(), await form(page).boundingBox()];
  expect(inner.width).toBeGreaterThan(outer.width / 2);
});

test('a replay that the draft can no longer play says why, and plays once it can', async () => {
  const { report } = await bugReport();
  const page = await open('editor/');
  await importPack(page, zipOf(scripted('b', 'export default { roll() {} };')));
  await drop(page, { name: 'report.json', buffer: readFileSync(report) });
  const bar = page.getByRole('group', { name: 'Replay' });
  await shows(bar, /cannot be played with your version.*mod:a/);
  await addEntry(page, 'A', 'dice');
  await shows(bar, 'It plays with your version');
  await shows(page.getByRole('group', { name: 'Moves' }), '1/1');
});
