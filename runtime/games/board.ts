import type { JsonObject } from '../../schemas/json.ts';
import type { GameState, Result } from './game.ts';

/** A leaderboard, and which games count for it. */
export interface Board {
  /** Unique within its game. One that closes ends in a dot and its first day, as in `.2027-01-05`. */
  id: string;
  name: string;
  /** Most points win, and fewest seconds. */
  unit: 'points' | 'seconds';
  /** Without this, any seed counts. */
  seed?: string;
  given: JsonObject;
  /** The further fields of `given` that a player may choose. */
  free?: readonly string[];
  /** In milliseconds since 1970. */
  closes?: number;
  /** The score of a finished game, or why it has none here. */
  scoreOf(state: GameState, result: Result): number | string;
}
