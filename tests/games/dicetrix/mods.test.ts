import { expect, test } from 'vitest';
import { runScenario } from '../../../runtime/play/scenario.ts';
import { loadClean, pack, rule } from '../../support/packs.ts';

/** Settles a board on which `+mine` is a booster with these rules. */
async function settled(rules, board, expected) {
  const files = {
    'boosters/mine.json': { id: 'mine', name: 'Mine', color: '#ffffff', rules },
    'tests/it.json': { name: 'It', given: { board }, steps: [{ settle: true }, { expect: expected }] },
  };
  const library = await loadClean(pack(files, { game: 'dicetrix' }));
  return runScenario(library.packs[0].tests[0], library.engine('dicetrix')).message;
}

test('a booster that includes Jackpot scores as Jackpot does', async () => {
  const rules = [rule('enter', 'include', { entry: 'jackpot' })];
  expect(await settled(rules, ['d6:4+mine d6:4 d6:4'], { 'game.score': 45 })).toBe('');
});

test('no wave follows the end of the game', async () => {
  const board = ['d4:2', 'd6:4+mine', 'd6:4', 'd6:4 d4:2 d4:2'];
  expect(await settled([rule('cleared', 'endGame', { reason: 'Over' })], board, { 'game.score': 30 })).toBe(
    '',
  );
});
