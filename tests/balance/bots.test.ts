import { expect, test } from 'vitest';
import { GAMES } from '../../runtime/games/index.ts';
import { LEVELS } from '../../runtime/games/study.ts';
import { simulate } from '../support/lab.ts';
import { engineWith, load, rule } from '../support/packs.ts';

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

test.each(['fair', 'strong'])(
  "the %s bot uses a mod's consumable that saves it, and not one that harms it",
  async (level) => {
    const consumable = (id, value) => ({
      id,
      name: id,
      rarity: 'common',
      when: ['farkle'],
      rules: [rule('use', 'addScore', { value })],
    });
    const engine = await engineWith('lucky-dice', {
      'consumables/poison.json': consumable('poison', -100),
      'consumables/cure.json': consumable('cure', 5_000),
    });
    const given = { target: 5_000, score: 200, consumables: ['mod:poison', 'mod:cure'] };
    const state = engine.start({ seed: 'help', given });
    engine.apply(state, { type: 'roll' }, { forced: [2, 2, 3, 3, 4, 6] });
    expect(engine.study().bot(seat(level))(state)).toMatchObject({ type: 'use', entry: 'mod:cure' });
  },
);

test("in its last turn the fair bot doubles the keep that wins with a mod's consumable, and earlier it waits", async () => {
  const engine = await engineWith('lucky-dice', {
    'consumables/tonic.json': {
      id: 'tonic',
      name: 'Tonic',
      rarity: 'common',
      when: ['keep'],
      lasts: true,
      rules: [rule('score', 'multiply', { value: 2 }), rule('kept', 'destroy', { item: 'self' })],
    },
  });
  const moveWith = (turnsLeft) => {
    const state = engine.start({ seed: 'boost', given: { target: 1_200, consumables: ['mod:tonic'] } });
    state.blind.turnsLeft = turnsLeft;
    engine.apply(state, { type: 'roll' }, { forced: [6, 6, 6, 2, 3, 4] });
    return engine.study().bot(seat('fair'))(state);
  };
  expect(moveWith(1)).toMatchObject({ type: 'use', entry: 'mod:tonic' });
  expect(moveWith(3).type).toBe('keep');
});

test.each([
  ['consumables', ['lucky-penny', 'time-warp', 'score-chip'], 'resurrection'],
  ['dice', ['fire-die', 'coin-die', 'ice-die', 'chaos-die', 'cursed-die'], 'golden-die'],
])(
  'with no room for better %s, a bot sells its worst one, and only for a clear gain',
  (kind, held, offered) => {
    const key = (id) => `lucky-dice:${id}`;
    const engine = library.engine('lucky-dice');
    const movesIf = (worth) => {
      const worths = [...held.map((id, at) => [id, at === 1 ? 0.5 : 1]), [offered, worth]];
      const known = new Map(worths.map(([id, value]) => [`${kind}/${key(id)}`, value]));
      const bot = engine.study().bot({ ...seat('fair'), worths: known });
      const state = engine.start({
        seed: 'swap',
        given: { [kind]: held.map(key), shop: [key(offered)], money: 50 },
      });
      const moves = [];
      while (state.phase === 'shop') {
        moves.push(bot(state));
        engine.apply(state, moves.at(-1));
      }
      return moves;
    };
    expect(movesIf(2)).toMatchObject([
      { type: 'sell', entry: key(held[1]) },
      { type: 'buy', entry: key(offered) },
      { type: 'next' },
    ]);
    expect(movesIf(0.6)).toEqual([{ type: 'next' }]);
  },
);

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
