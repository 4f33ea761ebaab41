import { pathToFileURL } from 'node:url';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { spawnInNode } from '../../cli/spawn.ts';
import { EngineClient } from '../../runtime/play/client.ts';
import { Session } from '../../runtime/play/session.ts';
import { HARMS } from '../support/harms.ts';
import { die, pack, rule, scripted } from '../support/packs.ts';

const client = new EngineClient(spawnInNode(pathToFileURL('dist/node/engine-worker.js')));
afterAll(() => client.close());

const HANG = 'new Array(4e9).indexOf(1);';
const start = (loaded, dice, steps = [], botMoves = 0) =>
  Session.start(
    client,
    loaded,
    { game: 'lucky-dice', setup: { seed: 'test', given: { dice } }, steps },
    { botMoves },
  );

test.each(HARMS)(
  'a script with %s is switched off, and the move is made without it',
  async (_, body, message) => {
    const earns = (amount, then = '') =>
      `export default { roll(_, fx) { fx.addMoney(${amount}); ${then} } };`;
    const loaded = await client.load([
      pack({ ...scripted('good', earns(1)), ...scripted('bad', earns(100, body)) }),
    ]);
    const session = await start(loaded, ['mod:good', 'mod:bad', 'mod:good']);
    const { frame, faults } = await session.play({ type: 'roll' });

    expect(faults).toMatchObject([
      {
        entry: 'dice/mod:bad',
        message: expect.stringMatching(message),
        place: { pack: 'mod', file: 'scripts/bad.js' },
      },
    ]);
    expect(frame.view).toMatchObject({ money: 6, dice: [{ off: false }, { off: true }, { off: false }] });
    expect(session.replay.steps).toEqual([{ broken: 'dice/mod:bad' }, { move: { type: 'roll' } }]);

    const replayed = await Session.start(client, loaded, session.replay);
    expect(replayed.latest.faults).toEqual([]);
    expect(replayed.latest.frame.state).toEqual(frame.state);
  },
);

test('a script that fails as the game starts, or in a preview, costs only itself', async () => {
  const files = {
    ...scripted('a', 'export default { enter() { null.x; } };'),
    ...scripted('b', 'export default { score() { null.x; } };'),
  };
  const session = await start(await client.load([pack(files)]), ['mod:a', 'mod:b']);
  expect(session.latest.faults).toMatchObject([{ name: 'a' }]);
  const { faults, frame } = await session.play({ type: 'roll' });
  expect(faults).toMatchObject([{ name: 'b' }]);
  expect(frame.view.keeps.length).toBeGreaterThan(0);
});

test('a script that hangs while it loads is a problem of its pack alone, until it is mended', async () => {
  const fine = pack(scripted('a', 'export default {};'), { id: 'fine' });
  const { packs } = await client.load([pack(scripted('a', HANG)), fine]);
  expect(packs).toMatchObject([
    { loaded: false, problems: [{ file: 'scripts/a.js', message: expect.stringMatching(/too long/) }] },
    { loaded: true },
  ]);
  expect((await client.load([pack(scripted('a', 'export default {};')), fine])).packs).toMatchObject([
    { loaded: true },
    { loaded: true },
  ]);
});

test('a game keeps the packs that it began with, whatever is loaded later', async () => {
  const version = (value) =>
    client.load([pack({ 'dice/a.json': die('a', { rules: [rule('roll', 'addMoney', { value })] }) })]);
  const old = await start(await version(1), ['mod:a']);
  const recent = await start(await version(10), ['mod:a']);
  await client.load([pack({ 'dice/a.json': '{' })]);
  const updates = await Promise.all([old, recent].map((session) => session.play({ type: 'roll' })));
  expect(updates.map(({ frame }) => frame.view.money)).toEqual([5, 14]);
});

test('a refused move is not recorded, and a replay stops where it becomes illegal', async () => {
  const loaded = await client.load([]);
  const session = await start(loaded, []);
  expect((await session.play({ type: 'bank' })).frame.refusal).toMatch(/nothing to bank/);
  expect(session.replay.steps).toEqual([]);
  const steps = ['roll', 'next', 'roll'].map((type) => ({ move: { type } }));
  expect((await start(loaded, [], steps)).replay.steps).toEqual(steps.slice(0, 1));
});

test('a shipped script, which waits for the first move, plays in a worker that has run no other', async () => {
  const fresh = new EngineClient(spawnInNode(pathToFileURL('dist/node/engine-worker.js')));
  onTestFinished(() => fresh.close());
  const setup = { seed: 'test', given: { boss: 'lucky-dice:the-gambler' } };
  const session = await Session.start(fresh, await fresh.load([]), { game: 'lucky-dice', setup, steps: [] });
  const { frame, faults } = await session.play({ type: 'roll' });
  expect(faults).toEqual([]);
  expect(frame.state.effects.questions).toMatchObject([{ type: 'amount' }]);
});
