import { describe, expect, test } from 'vitest';
import { KEEP_ONE, die, loadClean, pack, rule, scenario } from '../../support/packs.ts';

const engine = (await loadClean()).engine('lucky-dice');
const shipped = (...ids) => ids.map((id) => `lucky-dice:${id}`);

function* rollsOf(count) {
  if (count === 0) return yield [];
  for (const rest of rollsOf(count - 1)) for (let face = 1; face <= 6; face++) yield [...rest, face];
}

function rolled(faces, given = {}) {
  const state = engine.start({ seed: 'test', given });
  state.turn.hand = faces.length;
  expect(engine.apply(state, { type: 'roll' }, { forced: faces })).toBeUndefined();
  return state;
}

test.each([
  [1, 4],
  [2, 16],
  [3, 60],
  [4, 204],
  [5, 600],
  [6, 1080],
])('among all rolls of %i dice, %i are Farkles', (count, farkles) => {
  expect([...rollsOf(count)].filter((faces) => rolled(faces).blind.farkles === 1)).toHaveLength(farkles);
  const state = engine.start({ seed: 'test' });
  state.turn.hand = count;
  expect(engine.view(state, []).outlook.farkleChance).toBeCloseTo(farkles / 6 ** count, 12);
});

test('the best play with no items averages 572.08 points a turn', () => {
  // For each number of dice: how many rolls allow each list of (dice left, points).
  const outcomes = [0, 1, 2, 3, 4, 5, 6].map((count) => {
    const sorted = new Map();
    for (const faces of count > 0 ? rollsOf(count) : [])
      sorted.set(faces.sort().join(''), (sorted.get(faces.join('')) ?? 0) + 1);
    return [...sorted].map(([digits, times]) => {
      const { keeps } = engine.view(rolled([...digits].map(Number)), []);
      return [times / 6 ** count, keeps.map(({ faces, worth }) => [count - faces.length || 6, worth.score])];
    });
  });
  const known = new Map();
  const valueOfRolling = (hand, points) => {
    if (points > 30_000) return 0;
    const id = points * 10 + hand;
    if (!known.has(id)) {
      const best = (keeps) =>
        Math.max(
          0,
          ...keeps.map(([left, more]) => Math.max(points + more, valueOfRolling(left, points + more))),
        );
      known.set(
        id,
        outcomes[hand].reduce((sum, [chance, keeps]) => sum + chance * best(keeps), 0),
      );
    }
    return known.get(id);
  };
  expect(valueOfRolling(6, 0)).toBeCloseTo(572.08, 2);
});

describe('luck', () => {
  const firstRoll = (seed, given) => {
    const state = engine.start({ seed, given });
    engine.apply(state, { type: 'roll' });
    return state.roll;
  };

  test('the dice depend on the seed and the place in the run, and not on what is held', () => {
    expect(firstRoll('a', { dice: shipped('fire-die'), money: 99 })).toEqual(firstRoll('a', {}));
    expect(firstRoll('a', { ante: 2 })).not.toEqual(firstRoll('a', {}));
    expect(firstRoll('b', {})).not.toEqual(firstRoll('a', {}));
  });

  test.each([
    ['a roll that is taken back', { consumables: shipped('time-warp') }],
    ['a blind that is restarted', { consumables: shipped('resurrection') }],
  ])('%s does not come again', (_, given) => {
    const state = engine.start({ seed: 'a', given });
    state.blind.turnsLeft = 1;
    engine.apply(state, { type: 'roll' }, { forced: [2, 2, 3, 4, 6, 6] });
    expect(engine.apply(state, { type: 'use', entry: given.consumables[0] })).toBeUndefined();
    engine.apply(state, { type: 'roll' });
    expect(state.roll).not.toEqual(firstRoll('a', {}));
  });

  test('dice are fair and independent, even for seeds that count up', () => {
    const pairs = new Map();
    for (let seed = 0; seed < 12_000; seed++) {
      const roll = firstRoll(String(seed), {});
      for (const at of [0, 2, 4])
        pairs.set(roll[at] * 10 + roll[at + 1], (pairs.get(roll[at] * 10 + roll[at + 1]) ?? 0) + 1);
    }
    const chiSquare = [...pairs.values()].reduce((sum, seen) => sum + (seen - 1000) ** 2 / 1000, 0);
    expect(pairs.size).toBe(36);
    expect(chiSquare).toBeLessThan(66.6); // p = 0.001 at 35 degrees of freedom
  });
});

test('the Fog keeps points out of the view and out of its steps', () => {
  const state = rolled([3, 3, 3, 5, 2, 4], { boss: 'lucky-dice:the-fog', dice: shipped('fire-die') });
  expect(engine.view(state, []).keeps.map(({ worth }) => worth)).toEqual([null, null, null]);
  const trace = [];
  engine.apply(state, { type: 'keep', faces: [3, 3, 3, 5] }, { trace });
  expect(state.turn.points).toBe(525);
  expect(JSON.stringify(engine.view(state, trace))).not.toMatch(/525|350|\+0\.5 mult"/);
});

test('if no keep is allowed, the turn ends with nothing and a notice says why', async () => {
  const library = await loadClean(
    pack({ 'dice/a.json': die('a', { rules: [rule('mayKeep', 'refuse', { reason: 'Never.' })] }) }),
  );
  const stuck = library.engine('lucky-dice');
  const [state, trace] = [stuck.start({ seed: '', given: { dice: ['mod:a'] } }), []];
  stuck.apply(state, { type: 'roll' }, { trace, forced: [1, 1, 1, 2, 3, 4] });
  expect(trace.at(-1).text).toMatch(/turn ends.*a: Never\./);
  expect(state.blind).toMatchObject({ turnsLeft: 3, score: 0, farkles: 0 });
});

test.each([
  ['rounds down on the decimal result', [['multiply', 1.15]], 115],
  [
    'adds points, then mult, then factors, whatever their order',
    [
      ['multiply', 2],
      ['addMult', 0.5],
      ['addPoints', 1],
    ],
    303,
  ],
  ['stops mult at 0', [['addMult', -3]], 0],
  ['saturates', Array(3).fill(['multiply', 1e200]), Number.MAX_SAFE_INTEGER],
])('a keep %s', async (_, operations, points) => {
  const files = {
    'dice/a.json': die('a', { rules: operations.map(([op, value]) => rule('score', op, { value })) }),
  };
  expect(
    (await scenario(files, { dice: ['a'] }, [...KEEP_ONE, { expect: { 'turn.points': points } }])).message,
  ).toBe('');
});
