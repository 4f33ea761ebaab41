import { expect, test } from 'vitest';
import { GAMES } from '../../runtime/games/index.ts';
import { LEVELS } from '../../runtime/games/study.ts';
import { simulate } from '../support/lab.ts';
import { load } from '../support/packs.ts';

const library = await load();
const seat = (level) => ({ level, worths: new Map(), seed: 'bot' });

/** Plays a blind with no items until `isOver`, on each of so many seeds. */
function meanOver(seeds, given, isOver, measure) {
  const engine = library.engine('lucky-dice');
  const study = engine.study();
  let sum = 0;
  for (let seed = 0; seed < seeds; seed++) {
    const state = engine.start({ seed: `best ${seed}`, given });
    state.blind.turnsLeft = 3;
    const bot = study.bot(seat('strong'));
    while (!isOver(state)) engine.apply(state, bot(state));
    sum += measure(state);
  }
  return sum / seeds;
}

test('with no items, the strong bot is within 2% of the 572.08 points a turn of best play', () => {
  const mean = meanOver(
    40_000,
    { target: 1e9 },
    ({ record }) => record.turns > 0,
    ({ blind }) => blind.score,
  );
  expect(Math.abs(mean / 572.08 - 1)).toBeLessThan(0.02);
});

test.each([
  [600, 0.978, 3_000],
  [1_500, 0.64, 15_000],
])('and as close to its chance of %i points in three turns', (target, best, seeds) => {
  const isOver = ({ phase }) => phase === 'payout' || phase === 'defeat';
  const chance = meanOver(seeds, { target }, isOver, ({ phase }) => Number(phase === 'payout'));
  expect(Math.abs(chance / best - 1)).toBeLessThan(0.02);
});

test.each(GAMES.map(({ id }) => id))(
  'in %s every bot plays every start, and a better one gets further',
  async (game) => {
    const progress = [];
    for (const bot of LEVELS) {
      const { rows } = await simulate({
        game,
        bot,
        runs: game === 'dicetrix' ? 10 : 66,
        starts: 'all',
        moves: game === 'dicetrix' ? 1_000 : undefined,
      });
      const [{ figures }] = rows('runs');
      if (game === 'lucky-dice') expect(figures.unfinished.value).toBe(0);
      progress.push(figures[game === 'lucky-dice' ? 'progress' : 'score'].value);
    }
    expect(progress[0]).toBeLessThan(progress[1]);
    expect(progress[1]).toBeLessThan(progress[2]);
  },
);

test('each challenge can be won', async () => {
  const challenges = [...library.entries.values()].filter(({ data }) => data.group === 'challenge');
  const starts = challenges.map(({ address }) => address);
  const { rows } = await simulate({ bot: 'strong', runs: 100 * starts.length, starts });
  expect(rows('starts')).toHaveLength(8);
  expect(rows('starts').filter(({ figures }) => figures.won.value === 0)).toEqual([]);
});

test.each(LEVELS)("the %s bot's moves owe nothing to luck that is still to come", (level) => {
  const engine = library.engine('lucky-dice');
  const study = engine.study();
  const given = {
    ante: 5,
    dice: ['lucky-dice:gamblers-ruin'],
    consumables: ['lucky-dice:second-wind', 'lucky-dice:time-warp'],
  };
  for (let seed = 0; seed < 20; seed++) {
    const state = engine.start({ seed: `luck ${seed}`, given });
    const [bot, blind] = [study.bot(seat(level)), study.bot(seat(level))];
    while (!engine.result(state)) {
      const other = { ...structuredClone(state), seed: 'other' };
      other.effects.seed = [7, 7];
      const move = bot(state);
      expect(blind(other)).toEqual(move);
      engine.apply(state, move);
    }
  }
});
