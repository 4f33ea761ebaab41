import { expect, test } from 'vitest';
import { reportOf } from '../../runtime/balance/report.ts';
import { Tally } from '../../runtime/balance/tally.ts';
import { briefed } from '../support/lab.ts';

const request = { game: 'lucky-dice', seed: 'test', bot: 'careless', runs: 100, effects: ['fire-die'] };
const { outline } = await briefed(request, []);
const [coin, fire, ice] = ['coin', 'fire', 'ice'].map((id) => `dice/lucky-dice:${id}-die`);

/** `count` adds what run 0 to 99 gives. */
function reportFrom(count) {
  const tally = new Tally();
  for (let run = 0; run < 100; run++) count(tally, run);
  return reportOf({ outline, tallies: [tally.data], seconds: 0 });
}
const rowsIn = ({ sections }, table) => sections.find(({ id }) => id === table).rows;

test('a pair that is much more than its parts is listed, however many pairs are stronger', () => {
  const report = reportFrom((tally) => {
    for (let pair = 0; pair < 20; pair++) tally.add('pairs', `strong ${pair}`, [1, 9, 0]);
    tally.add('pairs', 'left right', [0, 3, 3]);
  });
  expect(
    rowsIn(report, 'pairs')
      .map(({ id }) => id)
      .slice(12),
  ).toEqual(['left right']);
});

test.each([
  ['overpowered', 'clearly more than its peers, though their intervals overlap', 5, 9],
  ['in line', 'surely but only slightly more', 2.5, 0],
  ['in line', 'more, but not surely', 4, 9],
])('a die is %s where it adds %s', (verdict, _, gain, spread) => {
  const report = reportFrom((tally, run) => {
    const noise = run % 2 ? spread : -spread;
    tally.add('runs', '', [run % 2, 20, 0, 0, 0]);
    for (const [die, mean] of [
      [coin, 2],
      [ice, 2],
      [fire, Math.floor(gain + (run % 2) / 2)],
    ]) {
      tally.add('met', die, [1]);
      tally.add('effects', die, [0, mean + noise, 0]);
    }
  });
  expect(rowsIn(report, 'effects').find(({ id }) => id === fire).verdict).toBe(verdict);
});

test('the report says so where the runs are too easy to show an effect', () => {
  const notesAt = (wins) =>
    reportFrom((tally, run) => {
      tally.add('runs', '', [Number(run < wins)]);
      for (const die of [coin, fire, ice]) tally.add('effects', die, [0, 0, 0]);
    }).notes;
  expect([notesAt(90), notesAt(99)]).toEqual([[], [expect.stringContaining('Nearly every run is won')]]);
});
