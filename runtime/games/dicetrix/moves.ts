import type { Given } from '../../../schemas/generated/dicetrix.ts';
import { stream } from '../../effects/random.ts';
import { newEffectState } from '../../effects/state.ts';
import type { TraceStep } from '../../effects/trace.ts';
import { firstInMenu, need, type Setup } from '../game.ts';
import { cascade, fall, snapshot } from './cascade.ts';
import { boardSize, type Content } from './content.ts';
import { ON } from './events.ts';
import { drawPiece } from './generate.ts';
import { cellOf } from './grid.ts';
import { readRows } from './layout.ts';
import { boundsOf, fits, landing, pieceOf, shifted, steered } from './piece.ts';
import type { Play } from './play.ts';
import {
  CONTROLS,
  STREAMS,
  type DicetrixMove,
  type DicetrixState,
  type Piece,
  type Placed,
} from './state.ts';

export function refuseGiven(given: Given, content: Content): string | undefined {
  const { linked } = need(content.difficulties, given.difficulty ?? firstInMenu(content.difficulties));
  const { width, height } = boardSize(linked);
  if (given.piece && readRows(given.piece, 0).length === 0) return 'The piece has no dice.';
  if (content.mixOf(linked).types.keys.every((type) => type === given.withoutType))
    return 'The difficulty has no other die type.';
  const overflows = [given.board ?? [], given.piece ?? []].some(
    (rows) => rows.length > height || readRows(rows, 0).some(({ x }) => x >= width),
  );
  return overflows ? `The dice do not fit the board, which is ${width} wide and ${height} high.` : undefined;
}

export function startGame(play: Play, setup: Setup, trace?: TraceStep[]): DicetrixState {
  const { content, effects } = play;
  const given: Given = setup.given ?? {};
  const { key, linked } = need(content.difficulties, given.difficulty ?? firstInMenu(content.difficulties));
  const size = boardSize(linked);
  const laid = readRows(given.board ?? [], 0).map((placed) => ({
    ...placed,
    y: placed.y + size.height - (given.board?.length ?? 0),
  }));
  const forced = readRows(given.piece ?? [], laid.length);
  const state: DicetrixState = {
    effects: newEffectState(setup.seed, setup.broken ?? []),
    difficulty: key,
    featured: { type: given.featuredType ?? null, booster: given.featuredBooster ?? null },
    withoutType: given.withoutType ?? null,
    board: {
      width: size.width,
      height: size.height,
      cells: Array<null>(size.width * size.height).fill(null),
    },
    piece: null,
    next: { dice: forced, pivot: { x: 0, y: 0 } },
    over: false,
    score: given.score ?? 0,
    pieces: 0,
    cleared: 0,
    made: laid.length + forced.length,
    longestCascade: 0,
  };
  play.begin(state, trace);
  state.next = forced.length > 0 ? pieceOf(forced) : makePiece(play);
  lock(play, laid);

  effects.add('difficulties', key);
  const { types, boosters } = content.mixOf(linked);
  const present = [state.featured, ...[...laid, ...forced].map(({ die }) => die)];
  play.enlist('dice', [...types.keys, ...present.map(({ type }) => type)]);
  play.enlist('boosters', [...boosters.keys, ...present.map(({ booster }) => booster)]);
  effects.settle();
  play.raise(ON.start);
  if (!given.board) bringNext(play);
  proceed(play);
  return state;
}

/** The pieces depend on the seed and the difficulty alone, however the game is played. */
function makePiece({ state, content, difficulty }: Play): Piece {
  const random = stream(state.effects.seed, STREAMS.pieces, state.pieces);
  const piece = drawPiece(random, content, difficulty, state.made, state);
  state.made += piece.dice.length;
  return piece;
}

function lock({ state: { board } }: Play, dice: readonly Placed[]): void {
  for (const placed of dice) board.cells[cellOf(board, placed)] = placed.die;
}

/** The next piece where it would enter. */
export function entering({ next, board }: DicetrixState): Piece {
  const { left, top, width } = boundsOf(next.dice);
  return shifted(next, Math.floor((board.width - width) / 2) - left, -top);
}

function bringNext(play: Play): void {
  const { state } = play;
  state.piece = null;
  cascade(play);
  if (state.over) return;
  const piece = entering(state);
  if (!fits(state.board, piece) && play.effects.isHeard(ON.blocked)) {
    play.raise(ON.blocked);
    snapshot(play, 'rescue');
    fall(play);
    cascade(play);
  }
  if (state.over) return;
  if (!fits(state.board, piece)) return endGame(play, 'There is no room for the next piece');
  state.piece = piece;
  state.pieces++;
  state.next = makePiece(play);
  play.raise(ON.piece);
}

export function endGame({ state, trace }: Play, text: string): void {
  state.over = true;
  trace?.push({ type: 'note', note: 'over', text });
}

export function proceed({ state }: Play): void {
  if (!state.over) return;
  state.piece = null;
  state.effects.questions = [];
}

/** The dice that are blocked lock, and the others go down a row. */
function descend(play: Play, piece: Piece, allTheWay: boolean): void {
  const { state } = play;
  const rests = landing(state.board, piece);
  const stopped = allTheWay
    ? rests
    : rests.filter(({ die, y }) => piece.dice.some((now) => now.die.id === die.id && now.y === y));
  const falling = piece.dice.filter(({ die }) => !stopped.some((other) => other.die.id === die.id));
  lock(play, stopped);
  if (falling.length > 0) {
    state.piece = shifted(stopped.length > 0 ? pieceOf(falling) : piece, 0, 1);
    return;
  }
  snapshot(play, 'land', `Piece ${state.pieces} landed`);
  play.raise(ON.land);
  bringNext(play);
}

export function legalMoves({ state }: Play): DicetrixMove[] {
  if (state.over) return [];
  const { board, piece } = state;
  const types = CONTROLS.filter(
    (type) => type === 'down' || type === 'drop' || (piece && steered(board, piece, type)),
  );
  return ([...types, 'tick', 'quit'] as const).map((type) => ({ type }));
}

export function attempt(play: Play, { type }: DicetrixMove): string | undefined {
  const { state } = play;
  const { piece } = state;
  if (state.over) return 'The game is over.';
  switch (type) {
    case 'quit':
      return void endGame(play, 'The player ends the game');
    case 'settle':
      return piece ? 'Matches wait until the piece has landed.' : void cascade(play);
    case 'tick':
    case 'down':
    case 'drop':
      if (!piece) bringNext(play);
      if (state.piece && (piece || type === 'drop')) descend(play, state.piece, type === 'drop');
      return undefined;
    case 'left':
    case 'right':
    case 'rotateLeft':
    case 'rotateRight': {
      const moved = piece && steered(state.board, piece, type);
      if (moved) state.piece = moved;
      return moved ? undefined : piece ? 'There is no room.' : 'No piece has entered. A tick brings it in.';
    }
    default:
      return 'Dicetrix has no such move.';
  }
}
