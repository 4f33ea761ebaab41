import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { button, shows, useSite } from '../support/browser.ts';
import {
  addEntry,
  choose,
  exported,
  form,
  importPack,
  newPack,
  preview,
  reports,
  retype,
  showTab,
  source,
} from '../support/editor.ts';
import { zipOf } from '../support/packs.ts';
import { buildAndServe, projectCopy } from '../support/project.ts';

const open = useSite();
const field = (page, name) => form(page).getByRole('textbox', { name, exact: true });
const lastKeep = (page) => preview(page).getByRole('group', { name: 'Last keep' });

async function starter(game, view = 'Form', options = {}) {
  const page = await open('editor/', options);
  await newPack(page, game, 'Frost', view);
  return page;
}

const COMMENTED = `{
\t// The first die.
\t"name": "Ember",   "id": "ember",
\t"category": "trigger", /* for now */
\t"rarity": "common",
\t"params": { "heat": 5 }, // too much?
}
`;

test('a form edit keeps comments, order and layout, and shares its undo with the source', async () => {
  const page = await open('editor/');
  await importPack(page, zipOf({ 'dice/ember.json': COMMENTED }), 'Both');
  await field(page, 'heat').fill('7,5');
  await choose(form(page), 'Rarity: Common', 'legend');
  await retype(page, '"Ember"', '"Cinder');
  await expect.poll(() => field(page, 'Name').inputValue()).toBe('Cinder');
  await button(form(page), 'Add icon').click();
  await choose(form(page), /^Icon/, 'flame');
  expect((await exported(page))['dice/ember.json']).toBe(
    COMMENTED.replace('5', '7.5')
      .replace('common', 'legendary')
      .replace('"Ember",', '"Cinder", "icon": "flame",'),
  );

  await field(page, 'heat').focus();
  await expect
    .poll(async () => {
      await page.keyboard.press('ControlOrMeta+z');
      // On the way back the file stops parsing for a step, and there is no field to wait for.
      return field(page, 'heat').evaluateAll(([input]) => input?.value);
    })
    .toBe('5');
  expect((await exported(page))['dice/ember.json']).toBe(COMMENTED);
  await source(page).click();
  await page.keyboard.press('ControlOrMeta+Shift+z');
  await expect.poll(() => field(page, 'heat').inputValue()).toBe('7.5');
});

test('a newcomer builds a tested die with no code, and converts it to a script that passes too', async () => {
  const page = await starter('Lucky Dice');
  await addEntry(page, 'Long Haul');
  await button(page, 'Remove rule 1').click();
  await choose(page, 'Add a rule', 'mayBank');
  await button(page, /^Operation/).click();
  await shows(page.getByRole('listbox'), /^Refuse Makes the move illegal.$/);
  await page.keyboard.press('Escape');
  await button(page, 'Remove rule 1').click();

  await choose(page, 'Add a rule', 'score');
  await choose(page, 'Add a condition', 'keep.faces.length');
  await field(page, 'what condition 1 compares with').fill('3');
  await choose(page, /^Operation/, 'add mult');
  await choose(page, 'Choose value', 'count(roll.faces');
  await shows(
    form(page),
    'When a keep is being scored, if the number of the keep’s faces is at least 3: +(the count of 5 in the roll’s faces) mult.',
  );
  await shows(lastKeep(page), '550 × 2 = 1,100');
  await button(page, 'Save as a test').click();
  await shows(reports(page), 'Tests 3/3');

  await button(page, 'Convert to a script').click();
  await shows(source(page), 'if (keep.faces.length >= 3) { fx.addMult(');
  await shows(lastKeep(page), '550 × 2 = 1,100');
  await retype(page, '>= 3', '>= 6');
  await shows(reports(page), 'Tests 2/3');
});

test('a new condition starts from the facts of the game, and params come last', async () => {
  const page = await starter('Lucky Dice');
  await button(form(page), 'Add a condition').click();
  await page.getByRole('option').first().click();
  expect(await field(page, 'condition 1').inputValue()).toMatch(/^(?!params)\w+/);
  await shows(reports(page), 'Problems 0');
});

test('a param is renamed with its uses, and a problem shows at its field', async () => {
  const page = await starter('Lucky Dice');
  await field(page, 'Name of mult').fill('bang');
  await page.keyboard.press('Tab');
  await expect
    .poll(() => field(page, 'Description').inputValue())
    .toBe('+{bang} mult for each 6 in the roll.');
  await field(page, 'value').fill('params.bong');
  await shows(page.getByRole('group', { name: 'Rule 1' }), 'params has no "bong"');
  await button(page, 'Use bang').click();
  await shows(reports(page), 'No problems');
});

test('an override is edited like an entry, and saved as the smallest patch', async () => {
  const page = await starter('Dicetrix');
  await showTab(page, 'Library');
  await page.getByRole('searchbox').fill('d6');
  await button(page.getByRole('list', { name: 'Library' }), /^d6/i).click();
  expect(await field(page, 'Sides').isDisabled()).toBe(true);
  await button(page, 'Override').click();
  await field(page, 'Sides').fill('7');
  await form(page).getByLabel('Color picker').fill('#102030');
  await field(page, 'Sides').fill('6');
  await choose(page, 'Add a rule', 'cleared');
  const { append, ...patch } = JSON.parse((await exported(page))['patches/dice/d6.json']);
  expect(patch).toEqual({ kind: 'dice', target: 'dicetrix:d6', merge: { color: '#102030' } });
  expect(append.rules).toHaveLength(1);
  await shows(reports(page), 'No problems');
});

test('an attribute comes into a round with its values', async () => {
  const page = await starter('Set');
  await addEntry(page, 'Bulk', 'attributes');
  await addEntry(page, 'Dawn', 'rounds');
  await choose(form(page), 'Add to Attributes', 'bulk');
  await shows(preview(page), '81 cards');
  const { attributes } = JSON.parse((await exported(page))['rounds/dawn.json']);
  expect(attributes.bulk).toEqual(['small', 'medium', 'large']);
});

test('the preview rolls the open combination, and follows its faces', async () => {
  const page = await starter('Lucky Dice');
  await addEntry(page, 'Odd Run', 'combinations');
  await shows(lastKeep(page), /Odd Run.*750/);
  await field(page, 'Faces').fill('2 2 3 3');
  await shows(preview(page), 'Kept this turn: 2 2 3 3');
  await shows(lastKeep(page), /Odd Run.*750/);
});

test('a sequence is ordered by keys and by dragging', async () => {
  const page = await open('editor/');
  const sequence = { id: 's', name: 'S', rounds: ['a', 'b', 'c'] };
  const round = JSON.parse(readFileSync('content/starters/set/rounds/red-alert.json', 'utf8'));
  const rounds = Object.fromEntries(
    sequence.rounds.map((id) => [
      `rounds/${id}.json`,
      { ...round, id, name: `Round ${id}`, script: undefined },
    ]),
  );
  await importPack(page, zipOf({ ...rounds, 'sequences/s.json': sequence }, { game: 'set' }), 'Form');
  await page.getByRole('tree').getByTitle('sequences/s.json').click();
  const list = form(page).getByRole('list', { name: 'Rounds' });
  await button(page, /^Move Rounds 1/).focus();
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('ArrowDown');
  await shows(list, 'Round b Round c Round a');

  const [from, to] = await Promise.all(
    [3, 1].map((place) => button(page, `Move Rounds ${place}:`).boundingBox()),
  );
  await page.mouse.move(from.x + 8, from.y + 14);
  await page.mouse.down();
  await page.mouse.move(to.x + 8, to.y + 2, { steps: 30 });
  await expect
    .poll(async () => {
      await page.mouse.move(to.x + 9, to.y + 2, { steps: 2 });
      return list.innerText();
    })
    .toMatch(/^Round a/);
  await page.mouse.up();
  expect(JSON.parse((await exported(page))['sequences/s.json']).rounds).toEqual(['a', 'b', 'c']);
});

test('a table sorts, filters, edits in bulk, and trades cells with a spreadsheet', async () => {
  const page = await starter('Lucky Dice', 'Form', { permissions: ['clipboard-read', 'clipboard-write'] });
  const grid = page.getByRole('grid');
  const cell = (name) => grid.getByRole('gridcell', { name, exact: true }).first();
  const paste = async (text) => {
    await page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await grid.focus();
    await page.keyboard.press('ControlOrMeta+v');
  };
  await showTab(page, 'Library');
  await button(page, 'Table of antes').click();
  await shows(page.getByRole('group', { name: 'Curves' }), 'blinds.target 300 to 44,000');

  await cell('300').click();
  await page.keyboard.press('Shift+ArrowDown');
  await page.keyboard.type('*=0.5');
  await page.keyboard.press('Enter');
  await shows(page.getByRole('group', { name: 'Curves' }), 'blinds.target 150 to 44,000');
  await page.keyboard.press('ControlOrMeta+c');
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe('150\n200');
  await paste('1,000\r\nlots\r\n');
  await shows(page.getByRole('log'), 'Nothing is changed. ante-2, blinds[0].target: "lots" is not a number.');
  await paste('1,000\r\n$1 100\r\n');
  await shows(grid, /ante-1 The Warm-Up 1 small-blind 1000 .* 1100/);
  await page.keyboard.press('ControlOrMeta+z');
  await shows(grid, 'ante-1 The Warm-Up 1 small-blind 150');

  await button(page, 'Table of dice').click();
  await paste(
    'id\tName\trarity\tcategory\tparams.mult\nfire-die\tFire Die\trare\tmultiplier\t0,75\nspark\t=Spark\tcommon\trisk\t2\n',
  );
  await page.getByRole('searchbox', { name: 'Filter' }).fill('common mult');
  await button(grid, /^id/).click();
  await button(grid, /^id/).click();
  await shows(grid.getByRole('row').nth(1), /^vagrant-die/);
  await page.getByRole('searchbox', { name: 'Filter' }).fill('spark');
  await cell('=Spark').click();
  await page.keyboard.press('ControlOrMeta+c');
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(`"'=Spark"`);

  const files = await exported(page);
  expect(JSON.parse(files['patches/dice/fire-die.json']).merge).toEqual({
    rarity: 'rare',
    params: { mult: 0.75 },
  });
  expect(JSON.parse(files['dice/spark.json'])).toEqual({
    id: 'spark',
    name: '=Spark',
    rarity: 'common',
    category: 'risk',
    params: { mult: 2 },
  });
  await shows(reports(page), 'No problems');
});

test(
  'a new field and a new operation reach the form and the builder, with no change in editor/',
  { timeout: 400_000 },
  async () => {
    const copy = projectCopy();
    const extend = (path, change) => {
      const json = JSON.parse(readFileSync(path, 'utf8'));
      change(json);
      writeFileSync(join(copy, path), JSON.stringify(json));
    };
    extend(
      'schemas/lucky-dice/dice.schema.json',
      ({ properties }) =>
        (properties.wobbleRate = { description: 'How it wobbles.', enum: ['slow', 'wild'], type: 'string' }),
    );
    extend('schemas/lucky-dice/vocabulary.json', ({ operations }) => {
      const args = [{ name: 'turns', type: 'number', description: 'How far.' }];
      operations.spin = {
        description: 'Spins the table.',
        reads: 'spins {turns} times',
        events: ['score'],
        args,
      };
    });
    const handlers = 'runtime/games/lucky-dice/operations.ts';
    writeFileSync(
      join(copy, handlers),
      readFileSync(handlers, 'utf8').replace('  takeBackRoll,\n', '$&  spin() {},\n'),
    );
    const page = await open((await buildAndServe(copy)).editor);
    await newPack(page, 'Lucky Dice', 'Frost', 'Form');
    await button(page, 'Add wobble rate').click();
    await choose(page, 'Wobble rate: slow', 'wild');
    await choose(page, /^Operation/, 'spin');
    await shows(form(page), 'When a keep is being scored: spins 1 times.');
    await showTab(page, 'Trace');
    await shows(reports(page), 'Problems 0');
    await shows(reports(page), 'Six Shooter spins 1 times');
  },
);
