import { expect, test } from 'vitest';
import { button, shows, useSite } from '../support/browser.ts';
import {
  exported,
  form,
  importPack,
  openFile,
  reports,
  retype,
  select,
  showTab,
  source,
} from '../support/editor.ts';
import { die, rule, zipOf } from '../support/packs.ts';

const open = useSite();
const field = (page, name) => form(page).getByRole('textbox', { name, exact: true });
const SCRIPT = 'export default { score({ params }, fx) { fx.addPoints(params.step); } };';
const stepper = (id) => die(id, { description: 'Plain', params: { step: 1 }, script: 'scripts/s.js' });

async function editing(files, view, manifest) {
  const page = await open('editor/');
  await importPack(page, zipOf(files, manifest), view);
  await shows(reports(page), 'No problems');
  return page;
}

async function rename(page, from, to) {
  await select(page, from);
  await page.keyboard.press('F2');
  await page.locator('.rename-input').fill(to);
  await page.keyboard.press('Enter');
  await shows(page.getByRole('log'), `${from} is now ${to}`);
}

const filesWith = async (page, word) =>
  Object.entries(await exported(page)).flatMap(([path, text]) => (text.includes(word) ? [path] : []));

test('a param is renamed in all entries that share its script, and Ctrl+Z takes that back in all', async () => {
  const own = die('c', { params: { step: 1 } });
  const files = { 'dice/a.json': stepper('a'), 'dice/b.json': stepper('b'), 'scripts/s.js': SCRIPT };
  const page = await editing({ ...files, 'dice/c.json': own }, 'Source');
  await rename(page, 'step', 'gain');
  expect(await filesWith(page, 'step')).toEqual(['dice/c.json']);

  await source(page).click();
  await page.keyboard.press('ControlOrMeta+z');
  expect(await filesWith(page, 'gain')).toEqual([]);
  await source(page).click();
  await page.keyboard.press('ControlOrMeta+Shift+z');
  expect(await filesWith(page, 'gain')).toEqual(Object.keys(files));
});

test('Ctrl+Z leaves alone a file that has been worked on since the rename, and says so', async () => {
  const page = await editing({ 'dice/a.json': stepper('a'), 'scripts/s.js': SCRIPT }, 'Source');
  await rename(page, 'step', 'gain');
  await openFile(page, 'scripts/s.js');
  await retype(page, 'addPoints', 'addMult');
  await openFile(page, 'dice/a.json');
  await source(page).click();
  await page.keyboard.press('ControlOrMeta+z');
  await shows(page.getByRole('log'), 'Only this file follows');
  await page.keyboard.press('ControlOrMeta+Shift+z');
  expect(await filesWith(page, 'addMult(params.gain)')).toEqual(['scripts/s.js']);
  expect(await filesWith(page, 'step')).toEqual([]);
});

test('each undo keeps later edits in a file of their own, and none goes past a move', async () => {
  const page = await editing({ 'dice/first.json': stepper('first'), 'scripts/s.js': SCRIPT }, 'Source');
  for (const text of ['One', 'Two']) {
    await rename(page, 'step', 'gain');
    await retype(page, 'Plain', text);
    await button(page, 'Undo').click();
    await shows(source(page), 'Plain');
  }
  expect(await filesWith(page, '"One"')).toEqual(['dice/first.json.newer-1.txt']);
  expect(await filesWith(page, '"Two"')).toEqual(['dice/first.json.newer-2.txt']);

  await rename(page, 'step', 'gain');
  await rename(page, 'first', 'second');
  await button(page, 'Undo').first().click();
  await shows(page.getByRole('log'), 'Undo a later change first.');
  expect(Object.keys(await exported(page))).not.toContain('dice/first.json');
});

test("a rename reaches the pack's balance bounds", async () => {
  const balance = [{ name: 'It', figure: 'effects.won', of: 'dice/ember', holding: ['ember'], max: 1 }];
  const page = await editing({ 'dice/a.json': die('ember') }, 'Source', { balance });
  await rename(page, 'ember', 'cinder');
  expect(JSON.parse((await exported(page))['pack.json']).balance).toMatchObject([
    { of: 'dice/cinder', holding: ['cinder'] },
  ]);
});

test('entries and imports follow a file that is moved', async () => {
  const page = await editing(
    {
      'dice/a.json': { ...stepper('a'), icon: 'assets/a.svg' },
      'assets/a.svg': '<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"/>',
      'scripts/s.js': "export { default } from './lib';",
      'scripts/lib.js': SCRIPT,
    },
    'Source',
  );
  for (const [from, to] of [
    ['assets/a.svg', 'assets/dice/b.svg'],
    ['scripts/lib.js', 'scripts/common/steps.js'],
    ['scripts/s.js', 'scripts/dice/a.js'],
  ]) {
    await openFile(page, from);
    await button(page, 'Rename').click();
    await page.getByLabel('Path').fill(to);
    await page.keyboard.press('Enter');
  }
  const files = await exported(page);
  expect(JSON.parse(files['dice/a.json'])).toMatchObject({
    icon: 'assets/dice/b.svg',
    script: 'scripts/dice/a.js',
  });
  expect(files['scripts/dice/a.js']).toBe("export { default } from '../common/steps.js';");
  await shows(reports(page), 'No problems');
});

test('in a sorted table, typing goes down the rows as they stand, and is undone and redone', async () => {
  const dice = ['a', 'b', 'c'].map((id, at) => [`dice/${id}.json`, die(id, { price: 101 + at })]);
  const page = await editing(Object.fromEntries(dice), 'Table');
  const grid = page.getByRole('grid');
  const prices = async () => {
    const files = await exported(page);
    return dice.map(([path]) => JSON.parse(files[path]).price);
  };
  await button(page, 'Only this pack').click();
  await button(grid, /^price/)
    .first()
    .click();
  await grid.getByRole('gridcell', { name: '101' }).click();
  await page.keyboard.press('Shift+ArrowDown');
  await page.keyboard.press('Enter');
  await page.getByRole('searchbox', { name: 'Filter' }).click();
  expect(await prices()).toEqual([101, 102, 103]);

  await grid.getByRole('gridcell', { name: '101' }).click();
  for (const price of ['700', '800', '900']) await page.keyboard.type(`${price}\n`, { delay: 30 });
  expect(await prices()).toEqual([700, 800, 900]);
  await showTab(page, 'Form');
  await showTab(page, 'Table');
  for (const keys of ['z', 'z', 'z', 'z', 'Shift+z', 'y']) await grid.press(`ControlOrMeta+${keys}`);
  expect(await prices()).toEqual([700, 800, 103]);
});

test('a number that is refused leaves the value that the field had', async () => {
  const page = await editing({ 'dice/a.json': die('a', { params: { step: 7 } }) }, 'Form');
  await field(page, 'step').selectText();
  await page.keyboard.type('1,500');
  expect(JSON.parse((await exported(page))['dice/a.json']).params).toEqual({ step: 7 });
  await shows(form(page), '1,500 could be');
});

test('comments outlast a patch that passes through the original, and a conversion to a script', async () => {
  const patch =
    '{ "kind": "dice", "target": "fire-die", "merge": { "params": {\n// Hotter\n"mult": 0.55 } } }';
  const ruled = JSON.stringify(die('a', { rules: [rule('score', 'addMult', { value: 1 })] }));
  const files = { 'patches/a.json': patch, 'dice/a.json': ruled.replace('"on"', '/* Why */ "on"') };
  const page = await editing(files, 'Form');
  await button(page, 'Convert to a script').click();
  await openFile(page, 'patches/a.json');
  await showTab(page, 'Form');
  for (const mult of ['0.5', '0.57']) await field(page, 'mult').fill(mult);
  const after = await exported(page);
  expect(after['patches/a.json']).toBe(patch.replace('0.55', '0.57'));
  expect(after['scripts/a.js']).toContain('/* Why */');
});
