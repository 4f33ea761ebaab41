import type { NoteStep } from '../../effects/trace.ts';
import type { GameState } from '../game.ts';

/** A die is replaced and never changed. */
export interface Die {
  /** Stays the same when the die is converted or rerolled. */
  readonly id: number;
  readonly type: string;
  readonly face: number;
  readonly booster: string | null;
}

export interface Point {
  readonly x: number;
  /** Down from the top. */
  readonly y: number;
}

export interface Placed extends Point {
  readonly die: Die;
}

export interface Piece {
  readonly dice: readonly Placed[];
  /** The point that it turns around: the middle or the corner of a cell. */
  readonly pivot: Point;
}

export interface Board {
  width: number;
  height: number;
  /** Row by row, from the top left. */
  cells: (Die | null)[];
}

export interface DicetrixState extends GameState {
  difficulty: string;
  /** What a preview makes common. */
  featured: { type: string | null; booster: string | null };
  /** A die type that new pieces never have. */
  withoutType: string | null;
  board: Board;
  /** Null once the game is over, and until the first move when a board was given. */
  piece: Piece | null;
  next: Piece;
  over: boolean;
  score: number;
  /** How many pieces have entered, dice have cleared, and dice have been made. */
  pieces: number;
  cleared: number;
  made: number;
  /** The most waves after one piece. */
  longestCascade: number;
}

export const CONTROLS = ['left', 'right', 'rotateLeft', 'rotateRight', 'down', 'drop'] as const;

/** A `tick` is the passing of one row's time. `settle` is for boards that a test has laid out. */
export interface DicetrixMove {
  type: (typeof CONTROLS)[number] | 'tick' | 'settle' | 'quit';
}

export type DicetrixNote = NoteStep &
  (
    | { note: 'land' | 'clear' | 'pack' | 'rescue'; cells: readonly (Die | null)[] }
    | { note: 'match'; matched: readonly number[]; wave: number; score: number }
    | { note: 'over' }
  );

/** The first number in the address of each random stream. */
export const STREAMS = { pieces: 1 } as const;
