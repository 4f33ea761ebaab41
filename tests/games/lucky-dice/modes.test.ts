import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { standingsOf } from '../../../runtime/play/boards.ts';
import { advance } from '../../../runtime/play/replay.ts';
import { NOW, at, career, engine, library, own, start } from '../../support/career.ts';
import { pack, problemsOf } from '../../support/packs.ts';

const modes = [...library.entries.values()].filter(({ kind }) => kind === 'modes').map(({ key }) => key);

describe('every mode', () => {
  test.each(modes)('%s is played to its end by the bot', (mode) => {
    for (const seed of 'abcde') {
      const from = { setup: { seed, given: { mode, achievements: true } } };
      expect(advance(engine, { from, steps: [], botMoves: 20_000 })).toMatchObject({
        refusal: undefined,
        result: { score: expect.any(Number) },
      });
    }
  });

  test('takes any legal move, and survives a trip through JSON', async () => {
    const choices = fc.array(fc.nat(), { minLength: 150, maxLength: 150 });
    const givens = fc.oneof(
      fc.record({ mode: fc.constantFrom(...modes) }),
      fc.record({
        ante: fc.integer({ min: 9, max: 30 }),
        blind: fc.constant(3),
        dice: fc.constant(['the-twins', 'mirror-die', 'chaos-die'].map(own)),
      }),
    );
    const property = fc.property(fc.string(), givens, choices, (seed, given, picks) => {
      const state = engine.start({ seed, given });
      for (const pick of picks) {
        const moves = engine.moves(state);
        engine.view(state, []);
        expect(moves.length === 0).toBe(
          !!engine.result(state) && !moves.some(({ type }) => type === 'endless'),
        );
        if (moves.length === 0) break;
        const copy = JSON.parse(JSON.stringify(state));
        for (const played of [state, copy])
          expect(engine.apply(played, moves[pick % moves.length])).toBeUndefined();
        expect(JSON.stringify(copy)).toBe(JSON.stringify(state));
      }
    });
    await fc.assert(property, { seed: 8, numRuns: 120 });
  });

  test('that is like another needs no figures, and one that is not needs them all', async () => {
    const mode = (fields) => problemsOf(pack({ 'modes/a.json': { id: 'a', name: 'A', ...fields } }));
    expect(await mode({ like: 'standard' })).toEqual([]);
    expect(await mode({ like: 'wild' })).toMatchObject([
      { message: expect.stringContaining('itself like another') },
    ]);
    expect(await mode({ like: 'a' })).toMatchObject([{ code: 'bad-value' }]);
    expect(await mode({ dice: 6 })).toHaveLength(6);
  });

  test('needs a target for every blind, unless it is a duel', async () => {
    const mode = (fields) => problemsOf(pack({ 'modes/a.json': { id: 'a', name: 'A', ...fields } }));
    expect(await mode({ like: 'standard', antes: ['ante-1', 'duel'] })).toMatchObject([
      { message: expect.stringContaining('Blind 1 of this ante has no "target"') },
    ]);
    const duel = { draft: 'duel-draft', pointsPerDollar: 1 };
    expect(await mode({ like: 'standard', antes: ['duel'], duel })).toEqual([]);
  });
});

describe('the challenges', () => {
  test('The Minimalist finds no die below Rare', () => {
    for (let seed = 0; seed < 100; seed++) {
      const state = engine.start({
        seed: `${seed}`,
        given: { mode: own('the-minimalist'), shop: [own('dice-pack')], money: 20 },
      });
      engine.apply(state, { type: 'buy', entry: own('dice-pack') });
      expect(
        engine
          .view(state, [])
          .pack.contents.map(({ rarity }) => rarity.name)
          .join(),
      ).toMatch(/^((Rare|Legendary),?){3}$/);
    }
  });

  test('The Gauntlet has each of the twelve tiered bosses once', () => {
    const bosses = [1, 2, 3, 4].flatMap(
      (ante) => engine.start({ seed: '', given: { mode: own('the-gauntlet'), ante } }).run.bosses,
    );
    const tiered = [...library.entries.values()].filter(
      ({ kind, data }) => kind === 'bosses' && data.tier <= 3,
    );
    expect(bosses.sort()).toEqual(tiered.map(({ key }) => key).sort());
  });

  test.each([
    [
      'beat-the-game',
      [
        'Broke and Proud',
        'Hard',
        'No Safety Net',
        'One Die Wonder',
        'Speed Demon',
        'The Gauntlet',
        'The Minimalist',
      ],
    ],
    ['less-is-more', ['Minimalist Cards']],
    ['proudly-broke', ['Vagrant Die']],
    ['against-the-clock', ['Speedster Die']],
    ['one-hit-wonder', ['Lucky Penny Die']],
    ['last-one-standing', ['Champion', 'Golden Dice']],
    ['hot-dice', ['Flame Dice']],
    ['close-call', ['Sweaty Table']],
    ['minimalist', ['Minimalist Deck']],
    ['collector', ['Museum']],
    ['whale', ['Golden Table']],
    ['hard-won', ['Brutal', 'High Stakes']],
  ])('%s unlocks %j', (id, names) => {
    expect(
      career
        .lounge(at(NOW))
        .achievements.find(({ key }) => key === own(id))
        .unlocks.sort(),
    ).toEqual(names);
  });

  test('are locked until the first win, unless everything is unlocked', () => {
    expect(start(at(NOW), own('speed-demon'))).toMatch(/is locked. Earn Beat the Game/);
    expect(
      start(at(NOW, { [`achievements/${own('beat-the-game')}`]: 1 }), own('speed-demon')).start.name,
    ).toBe('Speed Demon');
    expect(start({ ...at(NOW), unlockAll: true }, own('boss-rush')).start.given.locked).toEqual([]);
  });
});

describe('Endless', () => {
  const targets = (ante) =>
    engine.view(engine.start({ seed: '', given: { ante } }), []).ante.blinds.map(({ target }) => target);

  test.each([
    [9, [3600, 5400, 7200]],
    [10, [4300, 6450, 8600]],
    [11, [5160, 7740, 10_330]],
    [12, [6200, 9300, 12_400]],
    [15, [10_000, 15_000, 20_000]],
    [20, [22_000, 33_000, 44_000]],
    [21, [25_300, 37_950, 50_600]],
    [5000, Array(3).fill(Number.MAX_SAFE_INTEGER - 1)],
  ])('ante %i has the targets %j', (ante, expected) => expect(targets(ante)).toEqual(expected));

  test.each([
    [9, /^Nightmare/],
    [12, /^The (Void|Paradox|Entropy|Absolute)$/],
  ])('the boss of ante %i is one of %s', (ante, name) => {
    for (const seed of 'abcdef')
      expect(engine.view(engine.start({ seed, given: { ante } }), []).ante.blinds[2].boss.name).toMatch(name);
  });

  test('never takes the last slot', () => {
    const state = engine.start({ seed: '', given: { ante: 16, blind: 3 } });
    for (let ante = 0; ante < 8; ante++) {
      Object.assign(state, { phase: 'shop', blind: { ...state.blind, index: 2 } });
      engine.apply(state, { type: 'next' });
    }
    expect(state.run).toMatchObject({ ante: 24, slots: 1 });
  });

  test('scores 1,000 an ante, 1 for each 100 points and 50 a boss', () => {
    const state = { ...engine.start({ seed: '', given: { ante: 12 } }), phase: 'defeat' };
    Object.assign(state.record, { points: 123_456, bosses: 11 });
    const standings = (given) => standingsOf(library, 'lucky-dice', { seed: '', given }, 0, state);
    expect(standings({ mode: own('standard'), level: own('hard') })).toMatchObject([
      { name: 'Endless', score: 12_000 + 1_234 + 550 },
    ]);
    expect(standings({ mode: own('standard'), money: 999 })).toEqual([]);
  });
});
