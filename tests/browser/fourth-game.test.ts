import { execFileSync } from 'node:child_process';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { button, shows, startGame, tile, useSite } from '../support/browser.ts';
import { form, newPack, preview } from '../support/editor.ts';
import { buildAndServe, projectCopy } from '../support/project.ts';

const open = useSite();

test('a game that is added by the guide works on the command line, in the player and in the editor', async () => {
  const copy = projectCopy();
  const run = (command) => execFileSync(command, { cwd: copy, shell: true, encoding: 'utf8' });
  const register = (path, name, list, item) => {
    const text = readFileSync(join(copy, path), 'utf8').replace(list, `$& ${item}, `);
    writeFileSync(join(copy, path), `import { ${name} } from './pig/index.ts';\n${text}`);
  };
  cpSync('tests/fourth-game', copy, { recursive: true });
  run('npm run generate');
  register('runtime/games/index.ts', 'pig', /GAMES.* = \[/, 'pig');
  register('runtime/stage/index.ts', 'pigStage', /STAGES = .*\[/, "['pig', pigStage]");
  run('npm run typecheck');
  const { player, editor } = await buildAndServe(copy);

  const pipwright = (args) => JSON.parse(run(`node dist/node/pipwright.js ${args} --json`));
  pipwright('new mine --game pig');
  expect(pipwright('test mine')).toMatchObject({ passed: 1, failed: 0 });
  const { wins } = pipwright('simulate pig --runs 200');
  expect(wins).toBeGreaterThan(40);
  expect(wins).toBeLessThan(120);

  const page = await open(player);
  await startGame(page, 'Pig', 'A');
  await button(page, /^Roll/).click();
  await shows(tile(page, 'Score'), /[1-6] \/ 20/);

  await page.goto(editor);
  await newPack(page, 'Pig', 'Mine', 'Form');
  await form(page).getByRole('textbox', { name: 'Goal' }).fill('77');
  await shows(tile(preview(page), 'Score'), '0 / 77');
}, 400_000);
