import { expect, test } from 'vitest';
import { button, install, pick, shows, useSite } from '../support/browser.ts';
import { die, rule, scripted, zipOf } from '../support/packs.ts';

const open = useSite();
const card = (page, name = 'Mod') => page.getByRole('region', { name, exact: true });

test.each([
  ['a loop', 'for (;;);'],
  ['a built-in that QuickJS cannot interrupt', 'new Array(4e9).indexOf(1);'],
])('a script stuck in %s is named, and page and game go on', async (_, body) => {
  const page = await open();
  await page.getByLabel('Seed').fill('PREVIEW454');
  await install(
    page,
    zipOf(scripted('stuck', `export default { roll() { ${body} } };`, { name: 'Stuck Die' })),
  );
  await button(page, 'Try Stuck Die').click();
  await button(page, 'Roll').click();
  await shows(page.getByRole('log'), /Stuck Die failed, and is switched off.*scripts\/stuck\.js:1/);
  await button(page, /^1 4 4 4 5:/).click();
  await button(page, 'Bank 550').click();
  await page.getByRole('dialog', { name: 'Blind won' }).waitFor();
});

test('a dropped zip is installed, outlasts a reload, and can be switched off, removed and brought back', async () => {
  const page = await open();
  await page.getByRole('heading', { name: 'Lucky Dice' }).waitFor();
  await page.evaluate(
    (bytes) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(bytes)], 'mod.zip'));
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
    },
    [...zipOf({ 'dice/a.json': die('a', { name: '<img src=x> Die' }) }).buffer],
  );
  await shows(card(page), '<img src=x> Die');
  await page.getByRole('switch').click();
  await shows(card(page), 'Off');
  await page.reload();
  await shows(card(page), 'Off');

  await button(page, 'Remove Mod').click();
  await shows(page.getByRole('main'), 'No mods yet');
  await button(page, 'Undo').click();
  await page.getByRole('switch').click();
  await shows(card(page), '<img src=x> Die');
});

test('a bad zip says what is wrong, and costs no other pack', async () => {
  const page = await open();
  const broken = { 'dice/a.json': '{\n  "id": "a",\n  "name": "A"\n  "rarity": "common"\n}' };
  await install(page, zipOf({ 'dice/a.json': die('a', { name: 'Good Die' }) }));
  await shows(card(page), 'Good Die');
  await pick(page, 'Add a pack', [
    { name: 'notes.zip', mimeType: 'application/zip', buffer: Buffer.from('hello') },
    zipOf(broken, { version: '2.0.0' }),
    zipOf(broken, { id: 'other', name: 'Other' }),
  ]);
  await shows(card(page, 'Other'), /Not loaded.*dice\/a\.json:\d+:\d+/);
  await shows(
    page.getByRole('alert'),
    /notes\.zip was not installed This is not a zip.*mod\.zip was not installed/,
  );
  await shows(card(page), /1\.0\.0 On.*Good Die/);
});

test('a saved run keeps the mods that it began with', async () => {
  const page = await open();
  await install(
    page,
    zipOf({ 'patches/rich.json': { kind: 'modes', target: 'standard', merge: { money: 77 } } }),
  );
  await shows(card(page), 'Standard');
  await page.goto('/#/');
  await button(page.getByRole('region', { name: 'Lucky Dice' }), 'Play').click();
  await shows(page.getByRole('group', { name: 'Money' }), '$77');
  await page.goto('/#/mods');
  await button(page, 'Remove Mod').click();
  await page.goto('/#/');
  await page.getByRole('link', { name: 'Continue' }).click();
  await shows(page.getByRole('group', { name: 'Money' }), '$77');
});

test('an entry can ask the player a question', async () => {
  const page = await open();
  const rules = [
    rule('enter', 'askAmount', { prompt: 'How much?', min: 1, max: 3 }),
    rule('answer', 'addMoney', { value: 'answer.value * 10' }),
  ];
  await install(page, zipOf({ 'dice/a.json': die('asker', { rules }) }));
  await button(page, 'Try asker').click();
  await button(page.getByRole('dialog', { name: 'asker' }), '3').click();
  await shows(page.getByRole('group', { name: 'Money' }), '$34');
  expect(await page.getByRole('dialog').count()).toBe(0);
});
