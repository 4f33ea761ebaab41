import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { die, packTexts, rule } from '../support/packs.ts';
import { COMMAND } from '../support/server.ts';
import { heading, inBrowser, percentile, row } from './measure.ts';

function writePack(folder, entries) {
  const dice = Array.from({ length: entries }, (_, at) => [
    `dice/d${at}.json`,
    die(`d${at}`, { rules: [rule('score', 'addMult', { value: `count(roll.faces, 6) * ${at}` })] }),
  ]);
  for (const [path, text] of Object.entries(packTexts(Object.fromEntries(dice)))) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  return folder;
}

export function benchCommands() {
  const root = mkdtempSync(join(tmpdir(), 'pipwright-'));
  const [small, medium, large] = [10, 1_000, 10_000].map((entries) =>
    writePack(join(root, `${entries}`), entries),
  );
  const starter = join(root, 'starter');
  spawnSync(process.execPath, [COMMAND, 'new', starter]);
  const calls = {
    'node -e 0': ['-e', '0'],
    'validate, 10 entries': [COMMAND, 'validate', small],
    'validate, 1,000 entries': [COMMAND, 'validate', medium],
    'validate, 10,000 entries': [COMMAND, 'validate', large],
    'validate, the starter pack with its script': [COMMAND, 'validate', starter],
    'test, the Lucky Dice pack': [COMMAND, 'test', 'content/lucky-dice'],
    'pack, 10,000 entries': [COMMAND, 'pack', large, '-o', join(root, 'a.zip')],
    'site, 10 entries': [COMMAND, 'site', small, '-o', join(root, 'site')],
    replay: [COMMAND, 'replay', 'tests/fixtures/format-1/replay.pipwright.json'],
  };
  const times = Object.values(calls).map(() => []);
  for (let round = 0; round < 7; round++) {
    for (const [at, args] of Object.values(calls).entries()) {
      const start = performance.now();
      if (spawnSync(process.execPath, args).status !== 0) throw new Error(`${args.join(' ')} failed.`);
      times[at].push(performance.now() - start);
    }
  }
  rmSync(root, { recursive: true });

  heading('Whole commands, as the median of seven');
  const medians = times.map((samples) => percentile(samples, 0.5));
  for (const [at, label] of Object.keys(calls).entries()) row(label, medians[at], 'ms');
  row('validate of 10 entries against node -e 0 (at most 6)', medians[1] / medians[0], 'times');
  row('  and of the starter pack', medians[4] / medians[0], 'times');
  row('Ten times the entries (at most 12)', medians[3] / medians[2], 'times');
}

export function benchFirstLoad() {
  return inBrowser(async (newPage, { player }) => {
    const page = await newPage();
    const addresses = new Set();
    page.context().on('request', (request) => addresses.add(request.url()));
    await page.goto(player);
    await page.getByRole('heading', { name: 'Lucky Dice' }).waitFor();
    await page.waitForLoadState('networkidle');
    const bodies = await Promise.all(
      [...addresses].map(async (address) => Buffer.from(await (await fetch(address)).arrayBuffer())),
    );
    heading("The player's first load");
    row(
      'All that it fetches, gzipped (at most 700)',
      bodies.reduce((sum, body) => sum + gzipSync(body).length, 0) / 1_000,
      'kB',
    );
    row('Files that hold any of Monaco', bodies.filter((body) => body.includes('monaco')).length, '');
  });
}
