import type { NoteStep } from '../../effects/trace.ts';
import type { GameState } from '../game.ts';

/** `choose` comes before each round, even where there is one choice, and `result` after it. */
export type Phase = 'choose' | 'play' | 'result' | 'victory' | 'defeat';

export interface RoundState {
  key: string;
  /** By cell. */
  board: readonly (number | null)[];
  discards: number[];
  score: number;
  /** The picks and calls of no set, right or wrong. */
  calls: number;
  sets: number;
  mistakes: number;
  hints: number;
  streak: number;
  seconds: number;
  extraSeconds: number;
  /** The cards that hints have shown, or `none` if a hint has said that there is no set. */
  hinted: number[] | 'none';
  /** The keys of its objectives, and of those that have been met. */
  objectives: string[];
  achieved: string[];
  /** Set by whatever ends the round. */
  verdict: { won: boolean; reason: string } | null;
  /** True once its score or its loss of a life has been counted for the run. */
  isClosed: boolean;
}

export interface SetState extends GameState {
  phase: Phase;
  /** Null when a round is played by itself. */
  sequence: string | null;
  /** From 0. */
  step: number;
  lives: number;
  /** Of the rounds that were won, with bonuses. */
  score: number;
  /** The rounds that were won, in order. */
  path: string[];
  /** Counts the random streams that have been used. */
  shuffles: number;
  /** The round in play, or the latest one. Before the first, it is one that has not been dealt. */
  round: RoundState;
}

export type SetMove =
  | { type: 'begin'; round?: string }
  | { type: 'pick'; cells: readonly number[] }
  | { type: 'noSet' | 'hint' | 'tick' | 'next' };

export type SetNote = NoteStep &
  (
    | { note: 'set' | 'miss' | 'wrongCall'; cards: readonly number[]; points: number }
    | { note: 'noSet'; points: number }
    | { note: 'begin' | 'hint' | 'reshuffle' | 'won' | 'failed' }
  );

export const STREAMS = { cards: 1 } as const;
