import { describe, expect, test } from 'vitest';
import { isValidShape } from '../../../runtime/games/dicetrix/generate.ts';
import { boundsOf } from '../../../runtime/games/dicetrix/piece.ts';
import { advance } from '../../../runtime/play/replay.ts';
import { isConnected, piecesOf, shareOf } from '../../support/dicetrix.ts';
import { engineWith } from '../../support/packs.ts';

const engine = await engineWith('dicetrix');
const start = (given, seed = 'test') => engine.start({ seed, given });
/** Rows with the shipped pack's ids written out. */
const rows = (...texts) => texts.map((row) => row.replace(/(^| |\+)(?=[a-z])/g, '$1dicetrix:'));
const settled = (board, given = {}, seed = 'test') => {
  const state = start({ ...given, board: rows(...board) }, seed);
  engine.apply(state, { type: 'settle' });
  return state;
};
const diceOf = ({ board }) => board.cells.filter(Boolean);

describe.each([
  { id: 'easy', limits: [3, 3, 5], types: 'd4 d6 d8', boosted: 0.5, fallMs: 1000, score: 30 },
  { id: 'medium', limits: [4, 4, 8], types: 'd10 d12 d6 d8', boosted: 0.35, fallMs: 800, score: 33 },
  { id: 'hard', limits: [5, 5, 10], types: 'black d10 d12 d20 d8', boosted: 0.25, fallMs: 600, score: 37 },
  { id: 'expert', limits: [5, 5, 16], types: 'black d10 d12 d20', boosted: 0.15, fallMs: 400, score: 45 },
  { id: 'zen', limits: [3, 3, 5], types: 'd4 d6 d8', boosted: 0.5, fallMs: 1200, score: 27 },
])('$id', ({ id, limits, types, boosted, fallMs, score }) => {
  const difficulty = `dicetrix:${id}`;
  const pieces = piecesOf(engine, difficulty, 2_500);
  const dice = pieces.flat().map(({ die }) => die);

  test(`pieces reach ${limits.join('×')} and never pass it`, () => {
    const sizes = pieces.map((piece) => [boundsOf(piece).width, boundsOf(piece).height, piece.length]);
    expect([0, 1, 2].map((at) => Math.max(...sizes.map((size) => size[at])))).toEqual(limits);
  });

  test('every piece is connected', () => expect(pieces.every(isConnected)).toBe(true));

  test(`dice are ${types}`, () => {
    expect([...new Set(dice.map(({ type }) => type.slice('dicetrix:'.length)))].sort().join(' ')).toBe(types);
    expect(shareOf(dice, ({ type }) => type === 'dicetrix:black')).toBeCloseTo(
      types.includes('black') ? 0.1 : 0,
      1.7,
    );
  });

  test(`${boosted * 100}% of dice have one of the seven boosters`, () => {
    expect(shareOf(dice, ({ booster }) => booster !== null)).toBeCloseTo(boosted, 1.4);
    expect(new Set(dice.flatMap(({ booster }) => booster ?? [])).size).toBe(7);
  });

  test(`a row takes ${fallMs} ms, and three d6 showing 4 score ${score}`, () => {
    expect(engine.view(start({ difficulty }), []).fallMs).toBe(fallMs);
    expect(settled(['d6:4 d6:4 d6:4'], { difficulty }).score).toBe(score);
  });

  test('the bot plays it, and scores', () => {
    const { state, refusal } = advance(engine, {
      from: { setup: { seed: 'bot', given: { difficulty } } },
      steps: [],
      botMoves: 600,
    });
    expect(refusal).toBeUndefined();
    expect(state.cleared).toBeGreaterThan(30);
  });
});

describe('the Black Die', () => {
  test('matches any two numbers, in any direction, but two dice are no match', () => {
    expect(diceOf(settled(['d20:19', 'black:1 d4:2']))).toEqual([]);
    expect(diceOf(settled(['black:1 d4:2']))).toHaveLength(2);
  });

  test('each one converts its own 3×3 to d20s with new faces from 1 to 20', () => {
    const board = [
      'd4:1 . d4:3 d4:4 d4:1 . d4:3',
      'd4:2 d8:5 d4:1 d4:2 d4:3 d8:6 d4:2',
      'd8:7 black:1 d8:8 d6:6 d8:7 black:2 d8:8',
    ];
    const ends = Array.from({ length: 60 }, (_, seed) => {
      const trace = [];
      const state = start({ board: rows(...board) }, `seed ${seed}`);
      engine.apply(state, { type: 'settle' }, { trace });
      return trace.find(({ note }) => note === 'clear').cells.filter(Boolean);
    });
    const isD20 = ({ type }) => Number(type === 'dicetrix:d20');
    expect(new Set(ends.map((dice) => dice.map(isD20).join('')))).toEqual(new Set(['00000110110']));
    const faces = new Set(
      ends
        .flat()
        .filter(isD20)
        .map(({ face }) => face),
    );
    expect([faces.size, Math.min(...faces), Math.max(...faces)]).toEqual([20, 1, 20]);
  });

  test('a mod can make its own, with the same powers', async () => {
    const rules = [{ on: 'cleared', do: [{ op: 'convert', cells: 'die.around', type: 'd4' }] }];
    const joker = {
      id: 'joker',
      name: 'Joker',
      sides: 2,
      wild: true,
      color: '#ffffff',
      shape: 'circle',
      rules,
    };
    const modded = await engineWith('dicetrix', { 'dice/joker.json': joker });
    const state = modded.start({
      seed: 's',
      given: { board: [rows('d20:9')[0], `${rows('d8:5')} mod:joker:1 ${rows('d8:7')}`] },
    });
    modded.apply(state, { type: 'settle' });
    expect(diceOf(state).map(({ type }) => type)).toEqual(['dicetrix:d4']);
  });
});

test('a shape that is split, too large or out of bounds is not valid', () => {
  const limits = { maxWidth: 3, maxHeight: 2, maxDice: 3 };
  const shapes = [[0, 1, 4], [0, 2], [2, 3], [0, 1, 2, 3], [3, 6], []];
  expect(shapes.map((cells) => isValidShape(cells, limits))).toEqual([
    true,
    false,
    false,
    false,
    false,
    false,
  ]);
});

describe('Zen', () => {
  const pieces = piecesOf(engine, 'dicetrix:zen', 2_500);
  const distinct = (piece, field) => new Set(piece.map(({ die }) => die[field])).size;

  test('a piece has one type, and its numbers may differ', () => {
    expect(pieces.every((piece) => distinct(piece, 'type') === 1)).toBe(true);
    expect(shareOf(pieces, (piece) => distinct(piece, 'face') > 1)).toBeGreaterThan(0.7);
  });

  test.each([
    ['large pieces', (piece) => piece.length > 1],
    ['single dice', (piece) => piece.length === 1],
  ])('%s take each type as often', (_, isOne) => {
    for (const type of ['dicetrix:d4', 'dicetrix:d6', 'dicetrix:d8']) {
      expect(shareOf(pieces.filter(isOne), ([{ die }]) => die.type === type)).toBeCloseTo(1 / 3, 1);
    }
  });

  test('dice fall and cascade', () => {
    expect(
      settled(['d4:2', 'd6:4', 'd6:4', 'd6:4 d4:2 d4:2'], { difficulty: 'dicetrix:zen' }).longestCascade,
    ).toBe(2);
  });

  test('it never ends, however badly it is played', () => {
    const state = start({ difficulty: 'dicetrix:zen' });
    for (let piece = 0; piece < 500; piece++) expect(engine.apply(state, { type: 'drop' })).toBeUndefined();
  });
});

test('a die keeps its booster on the board, and the view says how it looks', () => {
  const state = start({ board: [], piece: rows('d6:1+frost') });
  engine.apply(state, { type: 'drop' });
  const { board, looks } = engine.view(state, []);
  expect(diceOf({ board })).toMatchObject([{ booster: 'dicetrix:frost' }]);
  expect(looks.boosters['dicetrix:frost']).toMatchObject({ color: '#8fdcff', icon: 'snowflake-2' });
});

test('each die type has its own shape and colour, and each booster its own glow and mark', () => {
  const entries = engine.inspect(start({}), ({ content }) => content);
  for (const [kind, field] of [
    ['dice', 'shape'],
    ['dice', 'color'],
    ['boosters', 'color'],
    ['boosters', 'icon'],
  ]) {
    expect(new Set([...entries[kind].values()].map(({ data }) => data[field])).size).toBe(7);
  }
});

describe('turning', () => {
  const places = ({ piece }) => piece.dice.map(({ x, y }) => `${x},${y}`).join(' ');
  function after(piece, moves, board = []) {
    const state = start({ board: rows(...board), piece: rows(...piece) });
    for (const type of ['tick', ...moves]) engine.apply(state, { type });
    return places(state);
  }
  const bar = ['d6:1 d6:2 d6:3'];

  test('both ways, and four turns change nothing', () => {
    expect(after(bar, ['down', 'rotateRight'])).toBe('3,0 3,1 3,2');
    expect(after(bar, ['down', 'rotateLeft'])).toBe('3,2 3,1 3,0');
    const bent = ['d6:1 d6:2 d6:3', 'd6:4'];
    expect(after(bent, ['down', 'down', ...Array(4).fill('rotateRight')])).toBe(
      after(bent, ['down', 'down']),
    );
  });

  test('a wall kicks the piece aside, the floor kicks it up, and the ceiling pushes it down', () => {
    expect(after(bar, ['down', 'rotateRight', 'left', 'left', 'left', 'rotateLeft'])).toBe('0,1 1,1 2,1');
    expect(after(bar, [...Array(15).fill('down'), 'rotateRight'])).toBe('3,13 3,14 3,15');
    expect(after(bar, ['rotateRight'])).toBe('3,0 3,1 3,2');
  });
});
