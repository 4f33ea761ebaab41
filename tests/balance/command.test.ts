import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { pipwright, scratch } from '../support/command.ts';
import { die, packTexts, rule, scripted } from '../support/packs.ts';
import { COMMAND } from '../support/server.ts';

const QUICK = ['--bot', 'careless', '--workers', '1'];
const simulate = (...args) => pipwright(['simulate', 'lucky-dice', ...QUICK, ...args]);
const section = (report, id) => report.sections.find((other) => other.id === id);
const booster = (mult, name = 'Booster') => ({
  'dice/booster.json': die('booster', {
    name,
    params: { mult },
    rules: [rule('score', 'addMult', { value: 'params.mult' })],
  }),
});

test('the result depends on the seed alone, and not on workers or shards', () => {
  const folder = scratch();
  const job = [
    'simulate',
    'lucky-dice',
    '--runs',
    '12',
    '--seed',
    's',
    '--effects',
    'fire-die',
    '--pairs',
    '--json',
  ];
  const whole = pipwright([...job, '--workers', '1']).json();
  expect(whole).toMatchObject({
    runs: 12,
    wins: expect.any(Number),
    turns: expect.any(Number),
    seconds: expect.any(Number),
  });
  expect(section(whole, 'pairs').rows[0].name).toContain(' + ');

  const shards = [2, 1].map((shard) => join(folder, `${shard}.json`));
  pipwright([...job, '--workers', '1', '--shard', '2/2', '-o', shards[0]]);
  pipwright([...job, '--workers', '2', '--shard', '1/2', '-o', shards[1]]);
  const merged = pipwright(['merge', ...shards, '--json']).json();
  expect([merged.digest, merged.sections, merged.outliers]).toEqual([
    whole.digest,
    whole.sections,
    whole.outliers,
  ]);

  expect(pipwright(['merge', shards[0]])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('runs 1 to 6'),
  });
  expect(pipwright(['merge', shards[0], ...shards]).stderr).toContain('Two shards have run 7');
  simulate('--runs', '12', '--shard', '1/2', '-o', shards[1]);
  expect(pipwright(['merge', ...shards]).stderr).toContain('different jobs');
  writeFileSync(shards[0], readFileSync(shards[0], 'utf8').replace('"first":7', '"first":1'));
  expect(pipwright(['merge', shards[0]]).stderr).toContain('has been changed');
}, 120_000);

test.each(['lucky-dice', 'dicetrix', 'set'])('every outlier of %s opens as a replay', (game) => {
  const folder = scratch();
  expect(
    pipwright(['simulate', game, ...QUICK, '--runs', '4', '--moves', '300', '--replays', folder]).status,
  ).toBe(0);
  const files = readdirSync(folder);
  expect(files.length).toBeGreaterThan(0);
  for (const file of files) expect(pipwright(['replay', join(folder, file)])).toMatchObject({ status: 0 });
});

test('two versions of a pack are compared, and a param is swept, on the same seeds', () => {
  const [weak, strong] = [scratch(packTexts(booster(0))), scratch(packTexts(booster(6)))];
  const compared = simulate(
    strong,
    '--against',
    weak,
    '--holding',
    'booster',
    '--runs',
    '60',
    '--json',
  ).json();
  const [change] = section(compared, 'changes').rows;
  expect(change.figures.progress.low).toBeGreaterThan(0);

  const swept = simulate(weak, '--sweep', 'dice/booster.mult=0:6:3', '--runs', '60', '--json').json();
  expect(section(swept, 'runs').rows.map(({ version }) => version)).toEqual([
    'mult = 0',
    'mult = 3',
    'mult = 6',
  ]);
  expect(section(swept, 'changes').rows[1].figures).toEqual(change.figures);
});

test("a pack's text stays text in the terminal, in CSV and in HTML", () => {
  const name = '=1+1<img src=x>\u001b[2J';
  const [pack, folder] = [scratch(packTexts(booster(1, name))), scratch()];
  const [csv, html] = ['a.csv', 'a.html'].map((file) => join(folder, file));
  const { stdout } = simulate(pack, '--runs', '5', '--effects', 'booster', '-o', csv, '-o', html);
  expect(stdout).toContain('=1+1<img src=x>\uFFFD[2J');
  const { data } = Papa.parse(readFileSync(csv, 'utf8'), { header: true });
  expect(data.find(({ row }) => row === 'dice/mod:booster').name).toBe(`'${name}`);
  expect(readFileSync(html, 'utf8')).toContain('=1+1&#60;img');
  expect(readFileSync(html, 'utf8')).not.toContain('<img');
});

test.each([
  ['throws', 'throw new Error("No")', /scripts\/bad\.js:1/],
  ['hangs in a built-in', 'new Array(4e9).indexOf(1)', /scripts\/bad\.js.*too long/],
])('a script that %s is a failure that names the file', (_, body, message) => {
  const pack = scratch(packTexts(scripted('bad', `export default { score() { ${body}; } };`)));
  expect(simulate(pack, '--holding', 'bad', '--runs', '2')).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(message),
  });
});

test.each([
  [['--runs', '0'], 'whole number'],
  [['--shard', '3/2'], 'i/n'],
  [['--start', 'standart'], 'Did you mean "standard"'],
  [['--effects', 'nothing'], 'no entry to measure'],
  [['--sweep', 'dice/fire-die.mutl=1,2'], 'It has mult'],
  [['--against', 'content/examples/even-keel'], 'Name your pack before --against'],
  [['content/examples/cookbook', '--against', '--holding', 'candle'], 'not every version has it'],
  [['-o', 'report.txt'], '.json, .csv or .html'],
])('the wrong call %j is refused', (args, message) => {
  expect(simulate(...args)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
});

test('pipwright test checks the bounds that a pack states', () => {
  const job = { runs: 40, bot: 'careless', figure: 'effects.progress', of: 'booster' };
  const balance = [
    { name: 'It helps', ...job, min: 1 },
    { name: 'But not much', ...job, max: 2 },
    { name: 'Misspelt', ...job, figure: 'effects.progres', max: 2 },
  ];
  const run = pipwright(['test', scratch(packTexts(booster(9), { balance })), '--json']);
  expect(run.status).toBe(1);
  expect(run.json().results).toMatchObject([
    { name: 'It helps', ok: true },
    { ok: false, file: 'pack.json', line: 16, message: expect.stringContaining('above +2.0') },
    { ok: false, message: expect.stringContaining('Did you mean "effects.progress"') },
  ]);
});

test('a bound that could not mean what it says fails with the cause', () => {
  const job = { name: 'It', runs: 5, bot: 'careless' };
  const balance = [
    { ...job, figure: 'runs.won', max: 60 },
    { ...job, figure: 'runs.won', min: 0.6, max: 0.2 },
    { ...job, figure: 'runs.won', of: 'late', max: 1 },
    { ...job, figure: 'effects.won', of: 'late', max: 0.1 },
    { ...job, figure: 'antes.lost', of: 1, max: 1 },
    { ...job, figure: 'starts.turns', of: 'duel', min: 10, max: 10 },
  ];
  const late = { id: 'late', name: 'late', tier: 6, rules: [rule('score', 'multiply', { value: 0 })] };
  const { results } = pipwright([
    'test',
    scratch(packTexts({ 'bosses/late.json': late }, { balance })),
    '--json',
  ]).json();
  expect(results.map(({ ok, message }) => ok || message)).toEqual([
    'runs.won is a share, so 60% is written 0.6.',
    'No figure could be at least 0.6 and at most 0.2.',
    'runs.won is of all the runs, and takes no "of".',
    'The runs of Standard give no effects.won for late.',
    expect.stringContaining('antes.ended (Lost here'),
    true,
  ]);
});

test('a number outside params is swept, on the start that has it', () => {
  const sweep = ['--sweep', 'difficulties/medium.scoreMultiplier=1,2', '--runs', '5', '--json'];
  const { plan, sections } = pipwright(['simulate', 'dicetrix', ...sweep]).json();
  const { progress, score } = sections.find(({ id }) => id === 'changes').rows[0].figures;
  expect(plan.starts).toEqual(['difficulties/dicetrix:medium']);
  expect(progress.value).toBe(0);
  expect(score.low).toBeGreaterThan(1_000);
});

test.each([
  ['dicetrix', 'difficulties/medium.board.width=6,12', 'progress'],
  ['lucky-dice', 'antes/ante-1.blinds[0].target=100000,100', 'progress'],
])('in %s, %s is swept though it is left out or in a list', (game, sweep, column) => {
  const report = pipwright(['simulate', game, ...QUICK, '--sweep', sweep, '--runs', '20', '--json']).json();
  expect(section(report, 'changes').rows[0].figures[column].low).toBeGreaterThan(0);
});

test('an item whose price is swept has to be bought', () => {
  const sweep = ['--sweep', 'dice/booster.price=8,1000', '--runs', '200', '--json'];
  const report = simulate(scratch(packTexts(booster(50))), ...sweep).json();
  expect(report.plan.holding).toEqual([]);
  expect(section(report, 'changes').rows[0].figures.progress.high).toBeLessThan(0);
});

test('a long sweep has the figures of the swept entry, and of no other', () => {
  const report = simulate('--sweep', 'bosses/the-thief.money=0,3,30', '--runs', '40', '--json').json();
  expect(section(report, 'bosses').rows.map(({ name, version }) => `${name}, ${version}`)).toEqual(
    [0, 3, 30].map((money) => `The Thief, money = ${money}`),
  );
  expect(section(report, 'antes')).toBeUndefined();
});

test('a copy of a pack under another id is compared with it, and not added to it', () => {
  const merge = { targetFactor: 0.5 };
  const files = { 'patches/a.json': { kind: 'modes', target: 'standard', merge }, ...booster(6) };
  const [a, b] = ['a', 'b'].map((id) => scratch(packTexts(files, { id })));
  const report = simulate(a, '--against', b, '--runs', '40', '--json').json();
  expect(report.notes[0]).toBe('"before" is b 1.0.0, and "after" is a 1.0.0.');
  expect(section(report, 'changes').rows[0].figures.score.value).toBe(0);
});

test('a reader that leaves early costs neither the report file nor the exit code', async () => {
  const report = join(scratch(), 'report.json');
  const command = spawn(process.execPath, [COMMAND, 'simulate', 'set', '--runs', '5', '-o', report]);
  command.stdout.destroy();
  expect(await once(command, 'exit')).toEqual([0, null]);
  expect(existsSync(report)).toBe(true);
});
