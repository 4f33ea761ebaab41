import { SMALLEST_MATCH, cellOf, groupAt } from './grid.ts';
import { landing, steered, type Steer } from './piece.ts';
import type { Play } from './play.ts';
import type { Board, DicetrixMove, Piece } from './state.ts';

/** Likes dice that clear, then pairs that may, and a low stack. */
export function worthOf(play: Play, piece: Piece): number {
  const { board } = play.state;
  const after = { width: board.width, height: board.height, cells: board.cells.slice() };
  const landed = landing(board, piece);
  for (const placed of landed) after.cells[cellOf(board, placed)] = placed.die;
  let worth = 0;
  for (const placed of landed) {
    const { length: size } = groupAt(after, cellOf(board, placed), (die) => play.isWild(die));
    const level = board.height - placed.y;
    worth += size >= SMALLEST_MATCH ? 200 * size : 120 * (size - 1) - level * level;
  }
  return worth;
}

export interface Placing {
  piece: Piece;
  /** The way there. */
  keys: Steer[];
}

/** Where the piece can go by turning, and then sliding. */
export function placings(board: Board, piece: Piece): Placing[] {
  const found: Placing[] = [];
  let turned: Piece | undefined = piece;
  const mostTurns = piece.dice.length > 1 ? 4 : 1;
  for (let turns = 0; turned && turns < mostTurns; turns++, turned = steered(board, turned, 'rotateRight')) {
    const turning = Array<Steer>(turns).fill('rotateRight');
    found.push({ piece: turned, keys: turning });
    for (const way of ['left', 'right'] as const) {
      let keys = turning;
      for (let at = steered(board, turned, way); at; at = steered(board, at, way))
        found.push({ piece: at, keys: (keys = [...keys, way]) });
    }
  }
  return found;
}

/** Takes the first step to the best place. The shorter way wins a tie, so the bot never dithers. */
export function botMove(play: Play): DicetrixMove | undefined {
  const { board, piece, over } = play.state;
  if (over || !piece) return over ? undefined : { type: 'tick' };
  let best = { first: 'drop' as DicetrixMove['type'], worth: -Infinity };
  for (const { piece: at, keys } of placings(board, piece)) {
    const worth = worthOf(play, at) - keys.length / 100;
    if (worth > best.worth) best = { first: keys[0] ?? 'drop', worth };
  }
  return { type: best.first };
}
