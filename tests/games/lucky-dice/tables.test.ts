import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { Content } from '../../../runtime/games/lucky-dice/content.ts';
import { ScoringTable } from '../../../runtime/games/lucky-dice/scoring.ts';
import { KEEP_ONE, die, loadClean, rule, scenario } from '../../support/packs.ts';

const { table } = new Content((await loadClean()).entriesOf('lucky-dice'));

test('a table with points added reads a roll as one that was made with those points', async () => {
  const { length } = table.combinations;
  const bonuses = fc.array(fc.constantFrom(0, 0, -200, 50, 500, 3_000), {
    minLength: length,
    maxLength: length,
  });
  const roll = fc.array(fc.integer({ min: 0, max: 6 }), { minLength: 1, maxLength: 10, size: 'max' });
  await fc.assert(
    fc.property(bonuses, roll, (bonuses, roll) => {
      const raised = table.withBonuses(bonuses);
      expect(raised.keepsIn(roll)).toEqual(new ScoringTable(raised.patterns).keepsIn(roll));
    }),
    { seed: 1, numRuns: 500 },
  );
});

test.each([
  ['the lineup', 'run.dice.length == 1', { op: 'destroy', item: 'self' }],
  ['the rest of the game', 'run.money > 50', { op: 'addMoney', value: 100 }],
])('a table that depends on %s follows it within a turn', async (_, condition, change) => {
  const files = {
    'dice/a.json': die('a', {
      rules: [rule('table', 'addTablePoints', { value: 7, combination: 'single-1' }, condition)],
    }),
    'dice/b.json': die('b', { rules: [{ on: 'kept', do: [change] }] }),
  };
  const steps = [...KEEP_ONE, { roll: [1, 2, 3, 4, 6] }, { keep: [1] }, { expect: { 'turn.points': 207 } }];
  expect(await scenario(files, { dice: ['a', 'b'], target: 5_000 }, steps)).toMatchObject({ ok: true });
});
