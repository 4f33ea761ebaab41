import { SMALLEST_MATCH, cellOf, groupAt } from './grid.ts';
import { landing, steered, type Steer } from './piece.ts';
import type { Play } from './play.ts';
import type { DicetrixMove, Piece } from './state.ts';

/** Likes dice that clear, then pairs that may, and a low stack. */
function worthOf(play: Play, piece: Piece): number {
  const { board } = play.state;
  const after = { ...board, cells: board.cells.slice() };
  const landed = landing(board, piece);
  for (const placed of landed) after.cells[cellOf(board, placed)] = placed.die;
  let worth = 0;
  for (const placed of landed) {
    const { size } = groupAt(after, cellOf(board, placed), (die) => play.isWild(die));
    worth += size >= SMALLEST_MATCH ? 200 * size : 120 * (size - 1) - (board.height - placed.y) ** 2;
  }
  return worth;
}

/**
 * Tries each turn and then each column, and takes the first step to the best. The shorter way wins a tie,
 * so the bot never dithers.
 */
export function botMove(play: Play): DicetrixMove | undefined {
  const { board, piece, over } = play.state;
  if (over || !piece) return over ? undefined : { type: 'tick' };
  let best = { first: 'drop' as DicetrixMove['type'], worth: -Infinity };
  const consider = (at: Piece, first: Steer | undefined, steps: number): void => {
    const worth = worthOf(play, at) - steps / 100;
    if (worth > best.worth) best = { first: first ?? 'drop', worth };
  };

  let turned: Piece | undefined = piece;
  for (let turns = 0; turned && turns < 4; turns++, turned = steered(board, turned, 'rotateRight')) {
    const first = turns > 0 ? 'rotateRight' : undefined;
    consider(turned, first, turns);
    for (const way of ['left', 'right'] as const) {
      let steps = turns;
      for (let at = steered(board, turned, way); at; at = steered(board, at, way))
        consider(at, first ?? way, ++steps);
    }
  }
  return { type: best.first };
}
