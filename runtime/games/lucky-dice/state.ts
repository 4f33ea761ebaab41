import type { Draw } from '../../../schemas/generated/lucky-dice.ts';
import type { JsonObject } from '../../../schemas/json.ts';
import type { ByUid } from '../../effects/state.ts';
import type { NoteStep } from '../../effects/trace.ts';
import type { GameState } from '../game.ts';
import type { Keep } from './scoring.ts';

/**
 * What the game waits for. In `throw` and `landed` that is the answer to an entry's question. In `farkle`
 * and `loss` the player holds something that could help. In `handover` a duelist's turn is over.
 */
export type Phase =
  | 'roll'
  | 'throw'
  | 'landed'
  | 'keep'
  | 'farkle'
  | 'loss'
  | 'payout'
  | 'handover'
  | 'shop'
  | 'pack'
  | 'victory'
  | 'defeat';

export type GoodsKind = keyof Draw['kinds'];

export interface PayoutLine {
  label: string;
  amount: number;
}

export interface Thing {
  kind: GoodsKind;
  entry: string;
}

export interface Offer extends Thing {
  price: number;
  /** True if a reroll leaves it on sale. */
  stays: boolean;
}

export interface OpenPack {
  entry: string;
  contents: readonly (Thing & { taken: boolean })[];
  /** How many more the player may take. */
  picks: number;
}

export interface RunRecord {
  turns: number;
  blinds: number;
  bosses: number;
  skips: number;
  farkles: number;
  hotDice: number;
  bestKeep: number;
  /** Banked in all blinds that are over. */
  points: number;
  spent: number;
  /** The addresses of the things that have been held, and the bosses that have been met. */
  found: readonly string[];
  achieved: readonly { entry: string; run: number }[];
}

/** Lists and records below the second level are replaced and never changed, so that previews copy little. */
export interface LuckyState extends GameState {
  seed: string;
  given: JsonObject;
  phase: Phase;
  run: {
    mode: string;
    /** From 1, in a mode of several runs. */
    number: number;
    /** True once the last ante is won, even if the run goes on. */
    won: boolean;
    targetFactor: number;
    money: number;
    /** From 1. */
    ante: number;
    anteFarkles: number;
    /** For each blind of this ante, its boss or null. */
    bosses: readonly (string | null)[];
    slots: number;
    consumableSlots: number;
    bestScore: number;
    /** What each die and consumable cost, where it was bought. */
    paid: ByUid<number>;
    /** The uid of the consumable that is in use, and goes once it has no question open. */
    using: number | null;
    /** Shop packs that wait to be opened. */
    packs: readonly string[];
    /** Those whose dice are all held. One of them may have been destroyed since. */
    synergies: readonly string[];
  };
  record: RunRecord;
  blind: {
    /** Within the ante, from 0. */
    index: number;
    boss: string | null;
    target: number;
    /** The target before any entry changed it. */
    firstTarget: number;
    score: number;
    turn: number;
    turnsLeft: number;
    farkles: number;
    hotDice: number;
    payout: readonly PayoutLine[];
    /** How often it has been started again, and the score that the next start is due with. */
    restarts: number;
    restartWith: number | null;
    /** Why an entry ended it. */
    lostTo: string | null;
  };
  turn: {
    points: number;
    banked: number;
    rolls: number;
    /** Unlike `rolls`, this counts those that were taken back. */
    throws: number;
    keeps: number;
    thrown: number;
    hand: number;
    kept: readonly number[];
    farkled: boolean;
    /** The faces that a test has forced on the roll, which may have to wait for an answer. */
    forced: readonly number[] | null;
    /** The places of the dice that entries have changed since the roll was last judged. */
    changed: readonly number[];
  };
  /** The latest roll and keep, which outlast their turn. */
  roll: readonly number[];
  keep: Keep;
  keepScore: number;
  shop: { offers: readonly Offer[]; rerolls: number; opened: number };
  pack: OpenPack | null;
  /** In seconds. `waited` counts from the player's last decision. */
  clock: { seconds: number; waited: number };
  /** `seat` is whose state this is, and `turns` and `farkles` are their counts from before this turn. */
  duel: { seat: number; rival: Seat; turns: number; farkles: number } | null;
}

export type Seat = Omit<LuckyState, 'duel'>;

export type LuckyMove =
  | { type: 'roll' | 'bank' | 'next' | 'reroll' | 'accept' | 'skip' | 'tick' | 'endless' }
  | { type: 'keep'; faces: readonly number[] }
  /** Two kinds may share an id. Without `kind` or `uid`, the first match is meant. */
  | { type: 'buy'; entry: string; kind?: GoodsKind }
  | { type: 'sell' | 'use'; entry: string; uid?: number }
  | { type: 'take'; place: number }
  | { type: 'order'; from: number; to: number };

export type LuckyNote = NoteStep &
  (
    | { note: 'roll'; faces: readonly number[] }
    | { note: 'change'; faces: readonly number[]; places: readonly number[] }
    | { note: 'keep' | 'replace'; faces: readonly number[]; label: string; tablePoints: number | null }
    | { note: 'scored'; score: number; turnPoints: number }
    | { note: 'bank'; points: number }
    | {
        note:
          | 'farkle'
          | 'spared'
          | 'hotDice'
          | 'stuck'
          | 'blind'
          | 'skip'
          | 'won'
          | 'lost'
          | 'trade'
          | 'use'
          | 'open';
      }
  );

/** The first number in the address of each random stream. */
export const STREAMS = { dice: 1, boss: 2, shop: 3, pack: 4, tag: 5, gift: 6 } as const;
