import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { advance } from '../../../runtime/play/replay.ts';
import { engineWith, pack, problemsOf, rule } from '../../support/packs.ts';
import { round, roundOfShape } from '../../support/set.ts';

const engine = await engineWith('set');
const setPack = (files, manifest) => pack(files, { game: 'set', ...manifest });
const botRun = (withEngine, given, seed = 's') =>
  advance(withEngine, { from: { setup: { seed, given } }, steps: [], botMoves: 20_000 });

describe('an impossible round says why', () => {
  test.each([
    [
      { setSize: 4 },
      'This deck holds no set of 4. Its cards must all differ in some attribute, and none has more than 3 values here.',
    ],
    [{ boardSize: { columns: 1, rows: 2 } }, 'A board of 2 cards cannot hold a set of 3.'],
    [{ attributes: { color: ['green', 'blue', 'rde'] } }, 'Colour has no value "rde".'],
    [{ attributes: { color: ['green', 'blue', 'blue'] } }, '"blue" is listed twice.'],
    [{ attributes: { colr: ['green', 'blue', 'red'] } }, 'Did you mean "color"?'],
    [{ endCondition: { type: 'sets' } }, 'The key "target" is missing.'],
    [
      { minScore: 9, scoring: { validSet: 1, invalidSet: 0, noSetCorrect: 0, noSetIncorrect: 0 } },
      'give only 5 points',
    ],
    [
      {
        endCondition: { type: 'score', target: 1 },
        scoring: { validSet: 0, invalidSet: 0, noSetCorrect: 0, noSetIncorrect: -1 },
      },
      'Nothing gives points',
    ],
    [{ endCondition: { type: 'time', target: 60 }, limits: { seconds: 30 } }, 'would always fail it first'],
  ])('%j', async (fields, message) => {
    expect(await problemsOf(setPack({ 'rounds/r.json': round(fields) }))).toMatchObject([
      { severity: 'error', message: expect.stringContaining(message) },
    ]);
  });

  test('at the line of the bad value', async () => {
    const text = JSON.stringify(round()).replace('"red"', '\n  "pink"');
    expect(await problemsOf(setPack({ 'rounds/r.json': text }))).toMatchObject([{ line: 2, column: 3 }]);
  });

  test('cards that would look alike are refused', async () => {
    const tint = { id: 'tint', name: 'Tint', values: { a: { color: '#000000' }, b: { color: '#111111' } } };
    const attributes = { color: ['green', 'blue', 'red'], tint: ['a', 'b'] };
    const problems = await problemsOf(
      setPack({
        'attributes/tint.json': tint,
        'attributes/twins.json': { id: 'twins', name: 'Twins', values: { a: { size: 1 }, b: { size: 1 } } },
        'rounds/r.json': round({ attributes }),
      }),
    );
    expect(problems.map(({ message }) => message)).toEqual([
      expect.stringContaining('"b" is drawn just as "a" is'),
      expect.stringContaining("Colour already sets the cards' color"),
    ]);
  });

  test('a patch that takes away a value in use is to blame, and costs only its own pack', async () => {
    const patch = { kind: 'attributes', target: 'border', merge: { values: { dashed: null } } };
    const [first] = await problemsOf(setPack({ 'patches/p.json': patch }));
    expect(first).toMatchObject({
      file: 'patches/p.json',
      message: expect.stringMatching(/breaks rounds\/framed\.json of set: .*"dashed"/),
    });
    expect(botRun(await engineWith('set'), { round: 'set:framed' }).result.won).toBe(true);
  });

  test('size 2 is only information', async () => {
    expect(await problemsOf(setPack({ 'rounds/r.json': round({ setSize: 2 }) }))).toMatchObject([
      { severity: 'info' },
    ]);
  });
});

test('Classic ends when board and deck hold no set', () => {
  for (const seed of 'abcdef') {
    const { state, view, result } = botRun(engine, {}, seed);
    expect(result).toEqual({ won: true, score: state.round.calls });
    expect(view.board.filter(Boolean).length + view.deckLeft + 3 * view.round.sets).toBe(81);
    expect(view.round.sets).toBeGreaterThan(20);
  }
});

test('Rogue has twelve steps with sizes 2, 3 and 4, a fifth attribute, a branch and a clock, and can be won', () => {
  const { content } = engine.inspect(engine.start({ seed: 's' }), (play) => play);
  const steps = content.stepsOf('set:rogue');
  const rounds = steps.flat().map((key) => content.rounds.get(key).linked);
  expect(steps).toHaveLength(12);
  expect([...new Set(rounds.map(({ setSize }) => setSize))]).toEqual([2, 3, 4]);
  expect(Math.max(...rounds.map(({ attributes }) => Object.keys(attributes).length))).toBe(5);
  expect(rounds.some(({ endCondition }) => endCondition.type === 'time')).toBe(true);
  expect(botRun(engine, { sequence: 'set:rogue' }).state.path).toHaveLength(12);
  for (const key of steps.flat()) expect(botRun(engine, { round: key }).result.won, key).toBe(true);
});

test('between rounds, the view says what changes', () => {
  const { choices } = engine.view(engine.start({ seed: 's', given: { sequence: 'set:rogue', step: 8 } }), []);
  expect(choices[0].changes).toEqual(
    expect.arrayContaining([
      'A set is now 4 cards',
      'Colour adds gold',
      'Fill no longer varies',
      'The board holds 12 cards',
    ]),
  );
});

test('a wrong pick names the attribute that broke the set', () => {
  const trace = [];
  const state = engine.start({
    seed: 's',
    given: { round: 'set:two-ways', board: ['green oval', 'blue oval', 'red diamond'] },
  });
  engine.apply(state, { type: 'pick', cells: [0, 1, 2] }, { trace });
  expect(trace[0].text).toBe('Not a set. Shape: diamond, oval, oval');
});

test('discards come back when no set is left, so a small deck reaches its target', async () => {
  const small = round({
    attributes: { color: ['green', 'blue', 'red'] },
    endCondition: { type: 'score', target: 5 },
  });
  const { result, trace } = botRun(await engineWith('set', { 'rounds/r.json': small }), { round: 'mod:r' });
  expect(result).toEqual({ won: true, score: 5 });
  expect(trace.filter(({ note }) => note === 'reshuffle')).toHaveLength(4);
});

test('three failures end the run', async () => {
  const timed = await engineWith('set', { 'rounds/r.json': round({ limits: { seconds: 2 } }) });
  const { result, trace } = botRun(timed, { round: 'mod:r' });
  expect(result.won).toBe(false);
  expect(trace.filter(({ note }) => note === 'failed').map(({ text }) => text)).toEqual(
    Array(3).fill('Failed: Out of time'),
  );
});

test('rules can refuse a pick and end a round', async () => {
  const rules = [
    rule('mayPick', 'refuse', { reason: 'Mix the colours.' }, "includes(pick.same, 'color')"),
    rule('hint', 'endRound', { won: false, reason: 'No hints here' }),
  ];
  const strict = await engineWith('set', { 'rounds/r.json': round({ rules }) });
  const state = strict.start({
    seed: 's',
    given: { round: 'mod:r', board: ['red oval', 'red diamond', 'red squiggle'] },
  });
  expect(strict.apply(state, { type: 'pick', cells: [0, 1, 2] })).toBe('R: Mix the colours.');
  strict.apply(state, { type: 'hint' });
  expect([state.lives, state.round.verdict.reason]).toEqual([2, 'No hints here']);
});

test('a deck of 390,625 cards is never laid out', async () => {
  const huge = await engineWith(
    'set',
    roundOfShape(Array(8).fill(5), { boardSize: { columns: 10, rows: 10 } }),
  );
  const { view, state, result } = botRun(huge, { round: 'mod:r' });
  expect([result.won, view.deckLeft]).toEqual([true, 390_625 - 100 - 15]);
  expect(JSON.stringify(state).length).toBeLessThan(3_000);
});

test('random play of any valid round never jams, never deals a card twice, and survives JSON', async () => {
  const between = (min, max) => fc.integer({ min, max });
  const rounds = fc.record({
    setSize: between(2, 4),
    boardSize: fc.record({ columns: between(2, 5), rows: between(2, 4) }),
    endCondition: fc.oneof(
      fc.constant({ type: 'deck' }),
      fc.record({ type: fc.constantFrom('score', 'sets', 'time'), target: between(1, 9) }),
    ),
    limits: fc.record({ mistakes: between(0, 20) }),
  });
  const choices = fc.array(fc.nat(), { minLength: 80, maxLength: 80 });
  await fc.assert(
    fc.property(rounds, fc.array(between(1, 4), { maxLength: 3 }), choices, async (fields, others, picks) => {
      const random = await engineWith('set', roundOfShape([fields.setSize, ...others], fields));
      const state = random.start({ seed: 's', given: { round: 'mod:r' } });
      for (const choice of picks) {
        const moves = random.moves(state);
        expect(moves.length === 0).toBe(random.result(state) !== null);
        if (moves.length === 0) break;
        const [move, twin] = [moves[choice % moves.length], JSON.parse(JSON.stringify(state))];
        expect(random.apply(state, move, { trace: [] })).toBeUndefined();
        random.apply(twin, move);
        expect(twin).toEqual(state);
        const out = [...state.round.board.filter((card) => card !== null), ...state.round.discards];
        expect(new Set(out).size).toBe(out.length);
        expect(state.round.score).toBeGreaterThanOrEqual(0);
      }
    }),
    { seed: 7, numRuns: 60 },
  );
});

test("a round's own objectives are shown before it begins, and while it is played", async () => {
  const forked = await engineWith('set', {
    'sequences/fork.json': { id: 'fork', name: 'Fork', rounds: ['quartets'], lives: 1 },
  });
  const state = forked.start({ seed: 's', given: { sequence: 'mod:fork' } });
  const shown = () => forked.view(state, []).round.objectives.map(({ name }) => name);
  expect([state.phase, shown()]).toEqual(['choose', ['Quick Study']]);
  forked.apply(state, { type: 'begin', round: 'set:quartets' });
  expect([state.phase, shown()]).toEqual(['play', ['Quick Study']]);
});

test.each(['set', 'won'])("a round's question on its last %s is answered before it ends", async (on) => {
  const rules = [
    rule(on, 'askAmount', { prompt: 'How many?', min: 1, max: 9 }),
    rule('answer', 'addScore', { value: 'answer.value' }),
  ];
  const asking = await engineWith('set', {
    'rounds/r.json': round({ endCondition: { type: 'sets', target: 1 }, rules }),
  });
  const board = ['green diamond', 'blue diamond', 'red diamond'];
  const state = asking.start({ seed: 's', given: { round: 'mod:r', board } });
  expect(asking.apply(state, { type: 'pick', cells: [0, 1, 2] })).toBeUndefined();
  expect(asking.result(state)).toBeNull();
  expect(asking.apply(state, { type: 'answer', value: 7 })).toBeUndefined();
  expect(asking.result(state)).toMatchObject({ won: true, score: 8 });
});

test.each(['set', 'won'])('a round that destroys itself on %s still ends', async (on) => {
  const rules = [rule(on, 'destroy', { item: 'self' })];
  const brief = await engineWith('set', {
    'rounds/r.json': round({ endCondition: { type: 'sets', target: 1 }, rules }),
  });
  const board = ['green diamond', 'blue diamond', 'red diamond'];
  const state = brief.start({ seed: 's', given: { round: 'mod:r', board } });
  brief.apply(state, { type: 'pick', cells: [0, 1, 2] });
  expect(brief.result(state)).toMatchObject({ won: true, score: 1 });
});
