import { expect, onTestFinished, test } from 'vitest';
import { loadPacks } from '../../dist/node/index.js';
import { pipwright, scratch } from '../support/command.ts';
import { packTexts, scripted } from '../support/packs.ts';

async function loaded(...paths) {
  const packs = await loadPacks(paths);
  onTestFinished(packs.close);
  return packs;
}

test('a broken pack, a faulty script and a wrong move each say why, and the game goes on', async () => {
  const faulty = scratch(packTexts(scripted('a', 'export default { roll() { null.x; } };')));
  const packs = await loaded(faulty, scratch(packTexts({ 'dice/a.json': '{' }, { id: 'other' })));
  expect(packs.problems).toMatchObject([{ pack: 'other', file: 'dice/a.json', code: 'json-syntax' }]);
  await expect(packs.start('chess', { seed: '' })).rejects.toThrow('no game "chess"');
  await expect(packs.start('lucky-dice', { seed: '', given: { dice: ['mod:b'] } })).rejects.toThrow(
    'no "mod:b"',
  );

  const game = await packs.start('lucky-dice', { seed: 'PREVIEW454', given: { dice: ['mod:a'] } });
  await expect(game.play({ type: 'bank' })).rejects.toThrow('nothing to bank');
  await expect(game.play({ type: 'keep', faces: 7 })).rejects.toThrow('keep must be a list');
  await game.play({ type: 'roll' });
  expect(game.faults).toEqual([expect.stringContaining('scripts/a.js:1')]);
  expect(game.view.roll).toEqual([4, 1, 5, 4, 4, 6]);
});

test('a simulation gives what the command gives', async () => {
  const { digest } = await (await loaded()).simulate('lucky-dice', { runs: 20, bot: 'careless', workers: 1 });
  expect(
    pipwright(['simulate', 'lucky-dice', '--runs', '20', '--bot', 'careless', '--json']).json(),
  ).toMatchObject({ digest });
});

test("a simulation leaves out other games' packs, and nothing answers after close", async () => {
  const packs = await loaded(scratch(packTexts({})));
  expect(await packs.simulate('set', { runs: 2, workers: 1 })).toMatchObject({ runs: 2 });
  await expect(packs.simulate('set', { bot: 'best' })).rejects.toThrow('careless, fair, strong');
  await expect(packs.start('set', {})).rejects.toThrow('needs a seed');
  const game = await packs.start('set', { seed: 'A' });
  packs.close();
  await expect(game.moves()).rejects.toThrow('closed');
});
