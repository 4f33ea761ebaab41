import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { button, install, shows, useSite } from '../support/browser.ts';
import { pipwright } from '../support/command.ts';
import { addEntry, newPack, preview, retype } from '../support/editor.ts';

const open = useSite();

test('a designer types a scripted die, and a player loads its zip and wins a blind with it', async () => {
  const editor = await open('editor/');
  await newPack(editor, 'Lucky Dice', 'Frost');
  await addEntry(editor, 'Four Leaf', 'dice', 'script');
  const lastKeep = preview(editor).getByRole('group', { name: 'Last keep' });
  await shows(preview(editor).getByRole('list', { name: 'Your dice' }), 'Four Leaf');
  await shows(lastKeep, '550 × 1 = 550');

  const comment = '// Read the game from "facts." and change it with "fx."';
  await retype(editor, comment, 'fx.addMult(facts.keep.faces.filter((face) => face === 4).length);');
  await shows(lastKeep, '550 × 4 = 2,200');

  const [download] = await Promise.all([
    editor.waitForEvent('download'),
    button(editor, 'Export zip').click(),
  ]);
  expect(download.suggestedFilename()).toBe('frost-0.1.0.zip');
  expect(pipwright(['test', await download.path(), '--json']).json()).toMatchObject({ passed: 2, failed: 0 });

  const player = await open();
  await player.getByLabel('Seed').fill('preview454');
  const buffer = readFileSync(await download.path());
  await install(player, { name: 'frost-0.1.0.zip', mimeType: 'application/zip', buffer });
  await button(player, 'Try Four Leaf').click();
  await button(player, /^Roll/).click();
  for (const die of [1, 4, 5]) await button(player, `Die ${die} shows 4`).click();
  await button(player, /^Keep/).click();
  await shows(player.getByRole('list', { name: 'Your dice' }), '+3 mult');
  await shows(player.getByRole('group', { name: 'Last keep' }), '400 × 4 = 1,600');
  await button(player, 'Bank 1,600').click();
  await shows(player.getByRole('dialog', { name: 'Blind won' }), 'Collect $');
  expect(await player.getByRole('progressbar').getAttribute('aria-valuenow')).toBe('1600');
});
