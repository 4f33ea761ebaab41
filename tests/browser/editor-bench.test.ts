import { expect, test } from 'vitest';
import { button, shows, tile, useSite } from '../support/browser.ts';
import {
  choose,
  exported,
  importPack,
  newPack,
  openFile,
  preview,
  reports,
  retype,
  showTab,
  source,
} from '../support/editor.ts';
import { KEEP_ONE, die, rule, scripted, zipOf } from '../support/packs.ts';

const open = useSite();
const bench = (page) => tile(page, 'Test bench');
const moves = (page) => tile(page, 'Moves');

test('a set loadout and a forced roll are played again after an edit, and can be stepped through', async () => {
  const page = await open('editor/');
  await newPack(page, 'Lucky Dice', 'Frost');
  await button(page, 'Set up').click();
  await button(page, 'Start again').click();
  await button(page, 'Add to Dice').click();
  await choose(page, /^Dice 2/, 'golden ace');
  await choose(page, 'Add a field to the start', 'boss');
  await choose(bench(page), /^Boss/, 'the taxman');
  for (const [name, value] of [
    ['Money', '40'],
    ['Ante', '3'],
  ]) {
    await choose(page, 'Add a field to the start', name);
    await bench(page).getByRole('textbox', { name }).fill(value);
  }
  await shows(preview(page), /The Taxman ANTE 3 OF 8.*\$40/);

  await page.getByLabel('Forced roll').fill('1 6 6');
  await page.keyboard.press('Enter');
  await shows(preview(page), 'Move 1 cannot be made. The roll has 6 dice, and 3 faces were given.');
  await page.getByLabel('Forced roll').fill('1, 6, 6, 2, 3, 3');
  await page.keyboard.press('Enter');
  await button(page, 'Set up').click();
  await button(page, /^1: Single 1/).click();
  await button(page, /^Keep/).click();
  await shows(tile(page, 'This turn'), '240');
  await retype(page, '0.5', '2');
  await shows(tile(page, 'This turn'), '600');

  await button(page, 'Step back').click();
  await shows(moves(page), '1/2');
  await button(page, /^1: Single 1, 600/).waitFor();
  await button(page, 'Step forward').click();
  await shows(moves(page), '2/2');
  await button(page, 'Save as a test').click();
  await shows(page.getByRole('log'), 'Saved as tests/six-shooter-2.json');
  expect(JSON.parse((await exported(page))['tests/six-shooter-2.json'])).toMatchObject({
    given: { dice: ['six-shooter', 'golden-ace'], boss: 'the-taxman', money: 40, ante: 3 },
    steps: [{ roll: [1, 6, 6, 2, 3, 3] }, { keep: [1] }, { expect: { 'turn.points': 600, 'run.money': 40 } }],
  });
});

test('a forced board is played, and saved as a test that passes', async () => {
  const page = await open('editor/');
  await newPack(page, 'Dicetrix', 'Frost');
  await openFile(page, 'difficulties/sprint.json');
  await button(page, 'Set up').click();
  await choose(page, 'Add a field to the start', 'board');
  await button(page, 'Add to Board').click();
  await page.getByRole('textbox', { name: 'Board 1' }).fill('d6:4 d6:4 d7:4');
  await shows(bench(page), 'There is no "d7"');
  await page.getByRole('textbox', { name: 'Board 1' }).fill('d6:4 d6:4 d6:4');
  await button(bench(page), 'Play').click();
  await shows(moves(page), '1/1');
  await button(page, 'Save as a test').click();
  await shows(reports(page), 'Tests 3/3');
  expect(JSON.parse((await exported(page))['tests/sprint-2.json']).steps).toMatchObject([
    { settle: true },
    { expect: { 'game.cleared': 3 } },
  ]);
});

test('the trace says why a rule did not fire and leads to its line, and logs show in the script', async () => {
  const page = await open('editor/');
  const script =
    'export default {\n  score({ keep }, fx) {\n    console.log("kept", keep.faces.length);\n    fx.addMult(1);\n  },\n};\n';
  const rules = [
    rule('score', 'addPoints', { value: 1 }, 'turn.keeps == 1 && count(roll.faces, 4) > params.least'),
    rule('bank', 'addMoney', { value: 1 }),
  ];
  await importPack(page, zipOf(scripted('a', script, { name: 'Ash', params: { least: 3 }, rules })), 'Form');
  await showTab(page, 'Trace');
  await shows(reports(page), 'Rule 2 of Ash waits for bank, which it has not heard yet.');
  await button(
    page,
    'Ash does not fire: count(roll.faces, 4) > params.least is false, as count(roll.faces, 4) is 3 and params.least is 3',
  ).click();
  await page.keyboard.type('!');
  await shows(source(page), '"if": !"turn.keeps');
  await page.keyboard.press('Backspace');

  await button(page, 'Ash +1 mult').click();
  await shows(source(page), 'keep.faces.length); › kept 5');
  await page.keyboard.press('End');
  await page.keyboard.type('//here');
  await shows(source(page), 'fx.addMult(1);//here');
});

test('a failed test opens in the preview at its step', async () => {
  const page = await open('editor/');
  const steps = [...KEEP_ONE, { expect: { 'turn.points': 999 } }, { bank: true }];
  await importPack(page, zipOf({ 'dice/a.json': die('a'), 'tests/a.json': { name: 'Wishful', steps } }));
  await showTab(page, 'Tests');
  await button(page, 'Wishful Failed: turn.points is 100').click();
  await shows(moves(page), '2/3');
  await shows(tile(page, 'This turn'), '100');
  await shows(source(page), '999');
});
