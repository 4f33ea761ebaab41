import { cellOf, topsOf } from './grid.ts';
import { Groups, SMALLEST_MATCH } from './matches.ts';
import { fits, landing, steered, type Steer } from './piece.ts';
import type { Play } from './play.ts';
import type { Board, DicetrixMove, Piece } from './state.ts';

/** Where a piece can go by turning, and then sliding. */
export interface Placing {
  turned: Piece;
  turns: number;
  right: number;
}

export type Judge = (placing: Placing) => number;

export function placings(board: Board, piece: Piece): Placing[] {
  const found: Placing[] = [];
  const mostTurns = piece.dice.length > 1 ? 3 : 0;
  for (let turned: Piece | undefined = piece, turns = 0; turned; turns++) {
    for (let right = 0; right === 0 || fits(board, turned, right); right--)
      found.push({ turned, turns, right });
    for (let right = 1; fits(board, turned, right); right++) found.push({ turned, turns, right });
    turned = turns < mostTurns ? steered(board, turned, 'rotateRight') : undefined;
  }
  return found;
}

export function keysTo({ turns, right }: Placing): Steer[] {
  const keys: Steer[] = [];
  while (keys.length < turns) keys.push('rotateRight');
  while (keys.length < turns + Math.abs(right)) keys.push(right < 0 ? 'left' : 'right');
  return keys;
}

/** Likes dice that clear, then pairs that may, and a low stack. It holds for the board as it is now. */
export function atAGlance({ state: { board }, isWild }: Play): Judge {
  const tops = topsOf(board);
  const groups = new Groups(board, isWild);
  return ({ turned, right }) => {
    const landed = landing(board, turned, right, tops);
    for (const placed of landed) groups.put(cellOf(board, placed), placed.die);
    let worth = 0;
    for (const placed of landed) {
      const size = groups.sizeAt(cellOf(board, placed));
      const level = board.height - placed.y;
      worth += size >= SMALLEST_MATCH ? 200 * size : 120 * (size - 1) - level * level;
    }
    for (const placed of landed) groups.put(cellOf(board, placed), board.cells[cellOf(board, placed)]!);
    return worth;
  };
}

/** So many of the best, with the best first. The shorter way wins a tie, so a bot never dithers. */
export function bestOf(all: readonly Placing[], judge: Judge, count: number): Placing[] {
  const best: { placing: Placing; worth: number }[] = [];
  for (const placing of all) {
    const worth = judge(placing) - (placing.turns + Math.abs(placing.right)) / 100;
    let place = best.length;
    while (place > 0 && worth > best[place - 1]!.worth) place--;
    if (place === count) continue;
    for (let at = Math.min(best.length, count - 1); at > place; at--) best[at] = best[at - 1]!;
    best[place] = { placing, worth };
  }
  return best.map(({ placing }) => placing);
}

/** Takes the first step to the best place. */
export function botMove(play: Play): DicetrixMove | undefined {
  const { board, piece, over } = play.state;
  if (over || !piece) return over ? undefined : { type: 'tick' };
  const [best] = bestOf(placings(board, piece), atAGlance(play), 1);
  return { type: keysTo(best!)[0] ?? 'drop' };
}
