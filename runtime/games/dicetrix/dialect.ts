// The code behind schemas/dicetrix/vocabulary.json.
import vocabulary from '../../../schemas/dicetrix/vocabulary.json';
import type { Facts, Operations } from '../../../schemas/generated/dicetrix.ts';
import { defineDialect, type FactReaders, type OperationHandlers } from '../../effects/dialect.ts';
import { addWhole, roundDown, saturate } from '../../effects/numbers.ts';
import { Misuse } from '../../sandbox/script.ts';
import { KINDS } from './content.ts';
import { ON } from './events.ts';
import { besides, occupied, pointOf } from './grid.ts';
import { writeRows } from './layout.ts';
import { endGame } from './moves.ts';
import type { Play } from './play.ts';
import type { Die } from './state.ts';

const FALL_MS = { least: 16, most: 60_000 };

export function fallMs(play: Play): number {
  play.fallMs = play.difficulty.fallMs;
  play.ask(ON.speed);
  return play.fallMs;
}

/** The dice that are left, by how far across and down they are from the one that has cleared. */
function near({ state: { board }, gone }: Play, test: (across: number, down: number) => boolean): number[] {
  const from = pointOf(board, gone.cell);
  return occupied(board).filter((cell) => {
    const { x, y } = pointOf(board, cell);
    return test(Math.abs(x - from.x), Math.abs(y - from.y));
  });
}

const facts: FactReaders<Play, Facts> = {
  'game.score': ({ state }) => state.score,
  'game.pieces': ({ state }) => state.pieces,
  'game.cleared': ({ state }) => state.cleared,
  'game.over': ({ state }) => state.over,
  'game.fallMs': fallMs,
  'speed.fallMs': (play) => play.fallMs,
  'board.width': ({ state }) => state.board.width,
  'board.height': ({ state }) => state.board.height,
  'board.cells': ({ state }) => occupied(state.board),
  'board.faces': ({ state }) => state.board.cells.map((die) => die?.face ?? 0),
  'board.sides': (play) => play.state.board.cells.map((die) => (die ? play.sidesOf(die) : 0)),
  'board.rows': ({ state }) => writeRows(state.board),
  'piece.faces': ({ state }) => state.piece?.dice.map(({ die }) => die.face) ?? [],
  'wave.number': ({ wave }) => wave.number,
  'wave.faces': ({ wave }) => wave.dice.map(({ face }) => face),
  'wave.types': ({ wave }) => wave.dice.map(({ type }) => type),
  'wave.boosters': ({ wave }) => wave.dice.flatMap(({ booster }) => booster ?? []),
  'wave.score': ({ wave }) => wave.score,
  'die.cell': ({ gone }) => gone.cell,
  'die.face': ({ gone }) => gone.die.face,
  'die.sides': (play) => play.sidesOf(play.gone.die),
  'die.type': ({ gone }) => gone.die.type,
  'die.beside': ({ state: { board }, gone }) => besides(board, gone.cell).filter((cell) => board.cells[cell]),
  'die.around': (play) => near(play, (across, down) => across <= 1 && down <= 1),
  'die.row': (play) => near(play, (_, down) => down === 0),
  'die.column': (play) => near(play, (across) => across === 0),
};

function thrown(play: Play, die: Omit<Die, 'face'>): Die {
  return { ...die, face: 1 + Math.floor(play.effects.draw() * play.sidesOf(die)) };
}

/** Empty cells are passed over. False if there were no others. */
function changeDice({ state: { board } }: Play, cells: number[], change: (die: Die) => Die | null): boolean {
  let changed = false;
  for (const cell of new Set(cells)) {
    const die = board.cells[cell];
    if (die === undefined)
      throw new Misuse(`There is no cell ${cell}. They run from 0 to ${board.cells.length - 1}.`);
    if (die) board.cells[cell] = change(die);
    changed ||= board.cells[cell] !== die;
  }
  return changed;
}

const operations: OperationHandlers<Play, Operations> = {
  addPoints({ wave }, value) {
    wave.points = saturate(wave.points + value);
    return value !== 0;
  },
  multiply({ wave }, value) {
    wave.factor = saturate(wave.factor * value);
    return value !== 1;
  },
  addScore({ state }, value) {
    state.score = addWhole(state.score, value, 0);
    return value !== 0;
  },
  remove: (play, cells) => changeDice(play, cells, () => null),
  reroll: (play, cells) => changeDice(play, cells, (die) => thrown(play, die)),
  convert(play, cells, type) {
    play.enlist('dice', [type]);
    return changeDice(play, cells, (die) => thrown(play, { ...die, type }));
  },
  setFace(play, cells, value) {
    const face = roundDown(value);
    return changeDice(play, cells, (die) =>
      face >= 1 && face <= play.sidesOf(die) ? { ...die, face } : die,
    );
  },
  boost(play, cells, booster) {
    play.enlist('boosters', [booster]);
    return changeDice(play, cells, (die) => ({ ...die, booster }));
  },
  addRow(play, type) {
    const { state } = play;
    play.enlist('dice', [type]);
    const row = Array.from({ length: state.board.width }, () =>
      thrown(play, { id: state.made++, type, booster: null }),
    );
    state.board.cells = [...state.board.cells.slice(row.length), ...row];
  },
  setFallMs(play, value) {
    play.fallMs = Math.min(FALL_MS.most, Math.max(FALL_MS.least, roundDown(value)));
  },
  endGame,
};

export const dialect = defineDialect(vocabulary, KINDS, facts, operations);
