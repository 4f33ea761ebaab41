// Bots for the balance lab. Each plans once for a piece, and presses its keys while the piece falls.
import { fraction, hashSeed, stream } from '../../effects/random.ts';
import { answerTo } from '../answers.ts';
import type { Answer } from '../engine.ts';
import type { Seat } from '../study.ts';
import { atAGlance, bestOf, keysTo, placings, type Placing } from './bot.ts';
import { cascade } from './cascade.ts';
import { fallMs } from './dialect.ts';
import { ON } from './events.ts';
import { cellOf } from './grid.ts';
import { landing, steered, type Steer } from './piece.ts';
import type { Play } from './play.ts';
import type { Board, DicetrixMove, DicetrixState, Piece } from './state.ts';

/** `noticed` is the share of the places that it thinks of, and `tried` how many it plays through. */
const PLAYERS = {
  careless: { msAKey: 250, noticed: 0.15, tried: 0 },
  fair: { msAKey: 150, noticed: 1, tried: 0 },
  strong: { msAKey: 80, noticed: 1, tried: 12 },
};

/** Likes few dice, low columns, and pairs that a falling die can still reach. */
function promiseOf({ width, height, cells }: Board): number {
  let promise = 0;
  for (let cell = 0; cell < cells.length; cell++) {
    const die = cells[cell];
    if (!die) continue;
    const level = height - Math.floor(cell / width);
    promise -= 60 + level * level;
    const isOpen = !cells[cell - width];
    if (cells[cell + width]?.face === die.face) promise += isOpen ? 90 : 40;
    if ((cell + 1) % width > 0 && cells[cell + 1]?.face === die.face)
      promise += isOpen || !cells[cell + 1 - width] ? 90 : 40;
  }
  return promise;
}

/** Lands the piece on a copy of the state with other luck, so that cascades and every entry have their say. */
function playedThrough(play: Play, { turned, right }: Placing): number {
  const { state } = play;
  const { width, height, cells } = state.board;
  const board = { width, height, cells: cells.slice() };
  for (const placed of landing(board, turned, right)) board.cells[cellOf(board, placed)] = placed.die;
  play.begin({ ...state, board, piece: null, effects: { ...state.effects, seed: [0, 0] } });
  play.raise(ON.land);
  cascade(play);
  const worth = play.state.over ? -Infinity : promiseOf(play.state.board);
  play.begin(state);
  return worth;
}

/** A point of score counts for as much as one of promise. */
function standing(play: Play): number {
  cascade(play);
  const { over, board, score } = play.state;
  return over ? -Infinity : promiseOf(board) + score;
}

export function playerOf(play: Play, { level, seed }: Seat): (state: DicetrixState) => DicetrixMove | Answer {
  const { msAKey, noticed, tried } = PLAYERS[level];
  const random = stream(hashSeed(seed));
  let planned = { piece: -1, keys: [] as Steer[], fallMs: 0 };
  let elapsed = 0;

  function plan(piece: Piece): Steer[] {
    const seen = placings(play.state.board, piece).filter(() => noticed === 1 || fraction(random) < noticed);
    const likely = bestOf(seen, atAGlance(play), Math.max(1, tried));
    const [best] = tried > 0 ? bestOf(likely, (placing) => playedThrough(play, placing), 1) : likely;
    return best ? keysTo(best) : [];
  }

  return (state) => {
    const { piece, board, pieces, effects } = play.begin(state).state;
    const [question] = effects.questions;
    if (question)
      return { type: 'answer', value: answerTo(play, question, level, random, () => standing(play)) };
    if (!piece) return { type: 'tick' };
    if (planned.piece !== pieces) {
      planned = { piece: pieces, keys: plan(piece), fallMs: fallMs(play) };
      elapsed = 0;
    }
    if (elapsed >= planned.fallMs) {
      elapsed -= planned.fallMs;
      return { type: 'tick' };
    }
    elapsed += msAKey;
    const key = planned.keys.shift();
    return { type: key && steered(board, piece, key) ? key : 'drop' };
  };
}
