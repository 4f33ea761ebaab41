// How a piece moves. Nothing here changes the board.
import { sortFew } from '../../effects/lists.ts';
import { isFree } from './grid.ts';
import type { Board, Piece, Placed } from './state.ts';

/** Where a turned piece is tried: in place, left 1, right 1, left 2, right 2, up, up-left, up-right, down. */
const KICKS = [
  [0, 0],
  [-1, 0],
  [1, 0],
  [-2, 0],
  [2, 0],
  [0, -1],
  [-1, -1],
  [1, -1],
  [0, 1],
] as const;

export function boundsOf(dice: readonly Placed[]): {
  left: number;
  top: number;
  width: number;
  height: number;
} {
  let { x: left, y: top } = dice[0] ?? { x: 0, y: 0 };
  let [right, bottom] = [left, top];
  for (const { x, y } of dice) {
    left = Math.min(left, x);
    right = Math.max(right, x);
    top = Math.min(top, y);
    bottom = Math.max(bottom, y);
  }
  return { left, top, width: right - left + 1, height: bottom - top + 1 };
}

/** It turns within the smallest square around it, so four turns bring it back to where it was. */
export function pieceOf(dice: readonly Placed[]): Piece {
  const { left, top, width, height } = boundsOf(dice);
  const side = Math.max(width, height);
  const middle = (start: number, length: number): number =>
    start - Math.floor((side - length) / 2) + (side - 1) / 2;
  return { dice, pivot: { x: middle(left, width), y: middle(top, height) } };
}

export function shifted({ dice, pivot }: Piece, right: number, down: number): Piece {
  return {
    dice: dice.map(({ die, x, y }) => ({ die, x: x + right, y: y + down })),
    pivot: { x: pivot.x + right, y: pivot.y + down },
  };
}

/** Whether there is room for it, once it is moved so far. */
export function fits(board: Board, { dice }: Piece, right = 0, down = 0): boolean {
  for (let at = 0; at < dice.length; at++)
    if (!isFree(board, dice[at]!.x + right, dice[at]!.y + down)) return false;
  return true;
}

/** `way` is 1 for clockwise. */
function turned(board: Board, { dice, pivot }: Piece, way: 1 | -1): Piece | undefined {
  const spun = dice.map(({ die, x, y }) => ({
    die,
    x: (pivot.x - way * (y - pivot.y)) | 0,
    y: (pivot.y + way * (x - pivot.x)) | 0,
  }));
  // The ceiling never blocks a turn: it pushes the piece down.
  const push = Math.max(0, -boundsOf(spun).top);
  const piece = { dice: spun, pivot };
  const kick = KICKS.find((kick) => fits(board, piece, kick[0], kick[1] + push));
  return kick && shifted(piece, kick[0], kick[1] + push);
}

export type Steer = 'left' | 'right' | 'rotateLeft' | 'rotateRight';

/** Undefined if there is no room. */
export function steered(board: Board, piece: Piece, steer: Steer): Piece | undefined {
  if (steer === 'rotateLeft' || steer === 'rotateRight')
    return turned(board, piece, steer === 'rotateRight' ? 1 : -1);
  const right = steer === 'left' ? -1 : 1;
  return fits(board, piece, right) ? shifted(piece, right, 0) : undefined;
}

/** Where each die comes to rest if the piece falls straight down. The board's `tops` only save time. */
export function landing(board: Board, { dice }: Piece, right = 0, tops?: readonly number[]): Placed[] {
  const { width, height, cells } = board;
  const landed = sortFew(dice.slice(), (a, b) => b.y - a.y);
  for (let at = 0; at < landed.length; at++) {
    const { die, x: from, y } = landed[at]!;
    const x = from + right;
    let floor = height;
    for (let below = 0; below < at; below++) if (landed[below]!.x === x) floor = landed[below]!.y;
    let rest = tops ? Math.max(y, Math.min(floor, tops[x]!) - 1) : y;
    while (rest + 1 < floor && cells[(rest + 1) * width + x] === null) rest++;
    landed[at] = { die, x, y: rest };
  }
  return landed;
}
