import { fits, landing, shifted, steered } from '../../games/dicetrix/piece.ts';
import type { Piece } from '../../games/dicetrix/state.ts';
import type { DicetrixView } from '../../games/dicetrix/view.ts';
import type { Control } from './held.ts';

/**
 * Where the piece is after moves that are still on their way to the worker. A browser draws the frame after
 * a key press too soon for any answer, and no entry has a say in how a piece moves.
 */
export function foresee({ board, piece }: DicetrixView, moves: readonly Control[]): Piece | null {
  for (const move of moves) {
    if (!piece) break;
    if (move === 'drop') return { ...piece, dice: landing(board, piece) };
    const moved = move === 'down' ? shifted(piece, 0, 1) : (steered(board, piece, move) ?? piece);
    if (!fits(board, moved)) break;
    piece = moved;
  }
  return piece;
}
