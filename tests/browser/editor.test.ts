import { expect, test } from 'vitest';
import { button, pick, shows, useSite } from '../support/browser.ts';
import {
  exported,
  importPack,
  newPack,
  openFile,
  preview,
  reports,
  retype,
  select,
  showTab,
  source,
} from '../support/editor.ts';
import { KEEP_ONE, die, rule, scripted, zipOf } from '../support/packs.ts';

const open = useSite();
const lastKeep = (page) => preview(page).getByRole('group', { name: 'Last keep' });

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

test('a script knows the params and state of its entry', async () => {
  const page = await starter();
  await openFile(page, 'scripts/snowball.js');
  await retype(page, 'fx.addPoints(state.bonus);', 'state.');
  await shows(page.locator('.suggest-widget'), 'bonus');
  await page.keyboard.type('bonus.to');
  await shows(page.locator('.suggest-widget'), 'toFixed');
});

test('expressions and references complete and hover', async () => {
  const page = await starter();
  const [suggestions, hover] = [page.locator('.suggest-widget'), page.locator('.monaco-hover')];
  await select(page, 'roll.faces');
  await page.keyboard.press('ControlOrMeta+k');
  await page.keyboard.press('ControlOrMeta+i');
  await shows(hover, 'roll.faces: a list of numbers The faces of the latest roll');

  await retype(page, 'roll.faces, 6', 'keep.comb');
  await shows(suggestions, 'keep.combinations');
  await page.keyboard.press('Enter');
  await page.keyboard.type(", 'three-of");
  await shows(suggestions, 'three-of-a-kind Three of a Kind');
  await page.keyboard.press('Enter');
  await page.keyboard.type("'");
  await shows(source(page), /count ?\(keep.combinations, 'three-of-a-kind'\)/);
  await shows(reports(page), 'No problems');

  await retype(page, 'common', 'leg');
  await shows(suggestions, 'legendary Legendary');
});

const TANGLE = {
  'dice/ember.json': die('ember', {
    description: '+{heat} points.',
    params: { heat: 5 },
    script: 'scripts/ember.js',
    rules: [rule('score', 'addPoints', { value: 'params.heat' })],
  }),
  'scripts/ember.js':
    "export default { bank({ params }, fx) { fx.addMoney(params.heat); fx.gain('dice', 'ember'); } };",
  'dice/fan.json': die('fan', {
    name: 'Not an ember',
    rules: [rule('score', 'addMult', { value: 1 }, "includes(run.dice, 'ember')")],
  }),
  'patches/a.json': { kind: 'dice', target: 'mod:ember', merge: { params: { heat: 6 } } },
  'tests/a.json': {
    name: 'A',
    given: { dice: ['ember', 'fire-die'] },
    steps: [...KEEP_ONE, { expect: { 'run.dice': ['ember', 'fire-die'] } }],
  },
};
const heading = (page) => page.getByRole('region', { name: 'Edit' }).getByRole('heading');

test('a name leads to its definition and its uses, and is renamed in every file', async () => {
  const page = await open('editor/');
  await importPack(page, zipOf(TANGLE));
  await openFile(page, 'tests/a.json');
  await select(page, 'fire-die');
  await page.keyboard.press('F12');
  await shows(heading(page), 'lucky-dice: dice/fire-die.json');
  await openFile(page, 'tests/a.json');
  await select(page, 'ember');
  await page.keyboard.press('F12');
  await shows(heading(page), 'dice/ember.json');
  await page.keyboard.press('Shift+F12');
  await shows(page.locator('.peekview-title'), 'References (6)');
  await page.keyboard.press('Escape');

  for (const [from, to] of [
    ['heat', 'glow'],
    ['ember', 'cinder'],
  ]) {
    await select(page, from);
    await page.keyboard.press('F2');
    await page.locator('.rename-input').fill(to);
    await page.keyboard.press('Enter');
    await shows(page.getByRole('log'), `${from} is now ${to}`);
  }
  await shows(heading(page), 'dice/cinder.json');
  await shows(reports(page), 'Problems 0 Trace Tests 1/1');
  const left = Object.entries(await exported(page)).flatMap(([path, text]) =>
    (text.match(/.*(heat|ember).*/g) ?? []).map((line) => `${path}:${line.trim()}`),
  );
  expect(left).toEqual([
    'dice/cinder.json:"name": "ember",',
    'dice/cinder.json:"script": "scripts/ember.js",',
    'dice/cinder.json:"formerIds": ["ember"]',
    'dice/fan.json:"name": "Not an ember",',
  ]);
});

test('a near match is fixed from the source, and from the list of problems', async () => {
  const page = await starter();
  await retype(page, 'common', 'comon');
  await shows(reports(page), 'comon');
  await page.locator('.squiggly-error').waitFor();
  await page.keyboard.press('Escape');
  await page.keyboard.press('ControlOrMeta+.');
  await page.getByText('Change to common').waitFor();
  await page.keyboard.press('Enter');
  await shows(reports(page), 'No problems');

  await select(page, 'roll.faces');
  await page.keyboard.insertText('roll.facs');
  await button(reports(page), /^Fix$/).click();
  await shows(source(page), 'roll.faces');
  await shows(reports(page), 'No problems');
});

test('search and the palette reach every file, entry and command', async () => {
  const page = await starter();
  await page.keyboard.press('ControlOrMeta+Shift+f');
  await page.getByRole('searchbox', { name: 'Search every file' }).fill('SETSTATE(');
  await button(page.getByRole('list', { name: 'Matches' }), 'setState')
    .first()
    .click();
  await shows(heading(page), 'scripts/snowball.js');

  for (const [query, path] of [
    ['glass can', 'lucky-dice: dice/glass-cannon.json'],
    ['duplicate', 'dice/glass-cannon-copy.json'],
  ]) {
    await page.keyboard.press('ControlOrMeta+p');
    await page.getByRole('textbox', { name: /^Search: / }).fill(query);
    await shows(page.getByRole('option').first(), new RegExp(query, 'i'));
    await page.keyboard.press('Enter');
    await shows(heading(page), path);
  }
  await showTab(page, 'Trace');
  await shows(reports(page), 'Glass Cannon Copy +5 mult');
});
