import type { NoteStep } from '../../effects/trace.ts';
import type { GameState } from '../game.ts';
import type { Keep } from './scoring.ts';

/** What the game waits for. `throw` is a roll that waits for an answer. */
export type Phase = 'roll' | 'throw' | 'keep' | 'payout' | 'shop' | 'victory' | 'defeat';

export interface PayoutLine {
  label: string;
  amount: number;
}

export interface Offer {
  die: string;
  price: number;
}

/** Lists and records below the second level are replaced and never changed, so that previews copy little. */
export interface LuckyState extends GameState {
  seed: string;
  phase: Phase;
  run: {
    mode: string;
    money: number;
    /** From 1. */
    ante: number;
    /** The boss of this ante. */
    boss: string | null;
    slots: number;
    bestScore: number;
    /** Turns played in the whole run. */
    turns: number;
    /** By uid: what each held die cost. */
    paid: Readonly<Record<number, number>>;
  };
  blind: {
    /** Within the ante, from 0. */
    index: number;
    boss: string | null;
    target: number;
    score: number;
    turn: number;
    turnsLeft: number;
    farkles: number;
    hotDice: number;
    payout: readonly PayoutLine[];
  };
  turn: {
    points: number;
    rolls: number;
    keeps: number;
    thrown: number;
    hand: number;
    kept: readonly number[];
    /** The faces that a test has forced on the roll, which may have to wait for an answer. */
    forced: readonly number[] | null;
  };
  /** The latest roll and keep, which outlast their turn. */
  roll: readonly number[];
  keep: Keep;
  keepScore: number;
  shop: { offers: readonly Offer[]; rerolls: number };
}

export type LuckyMove =
  | { type: 'roll' }
  | { type: 'keep'; faces: readonly number[] }
  | { type: 'bank' }
  | { type: 'next' }
  | { type: 'buy'; die: string }
  | { type: 'sell'; die: string; uid?: number }
  | { type: 'reroll' };

export type LuckyNote = NoteStep &
  (
    | { note: 'roll'; faces: readonly number[] }
    | { note: 'keep'; faces: readonly number[]; label: string; tablePoints: number | null }
    | { note: 'scored'; score: number; turnPoints: number }
    | { note: 'bank'; points: number }
    | { note: 'farkle' | 'hotDice' | 'stuck' | 'blind' | 'won' | 'lost' | 'trade' }
  );

/** The first number in the address of each random stream. */
export const STREAMS = { dice: 1, boss: 2, shop: 3 } as const;
