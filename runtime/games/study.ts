// What the balance lab needs of a game: its bots, and what is worth counting in a run.
import type { JsonObject } from '../../schemas/json.ts';
import type { Effects } from '../effects/dispatch.ts';
import type { Playable } from '../effects/program.ts';
import type { GameMove, GameState } from './game.ts';

export const LEVELS = ['careless', 'fair', 'strong'] as const;
export type Level = (typeof LEVELS)[number];

export interface Column {
  id: string;
  label: string;
  /** A share counts 0 or 1, and a mean any number. A change and a gain are differences between two of them. */
  type: 'share' | 'mean' | 'change' | 'gain';
}

export interface Table {
  id: string;
  title: string;
  /** What a row stands for. A row is named by a number, or by the address of an entry. */
  rows: string;
  columns: readonly Column[];
  /** Its rows are starts, and a figure would mislead unless every run from that start came far enough to give it. */
  needsAllRuns?: boolean;
}

/** Adds whole numbers to a row, one for each column. A column that is given none is left alone. */
export interface Ledger {
  add(table: string, row: string | number, values: readonly (number | undefined)[]): void;
}

/** By address: what having an entry adds to a run, in the game's own measure. */
export type Worths = ReadonlyMap<string, number>;

export interface Seat {
  level: Level;
  worths: Worths;
  /** For the bot's own whims. It tells nothing of the game's luck. */
  seed: string;
  /** The address of an entry that the bot never takes. */
  shuns?: string;
}

/** What bots choose between. An entry is worth as much as it adds to the average trial. */
export interface Appraisal {
  goods(): Playable[];
  trials: number;
  /** How well a bot does in one trial, with this entry or with none. It depends on the packs alone. */
  play(trial: number, entry: Playable | undefined, onMove?: () => void): number;
}

/** Declared as a method, so that one game's study passes for any game's, as its engine does. */
type Reader<State, Value, Rest extends unknown[] = []> = { read(state: State, ...rest: Rest): Value }['read'];

export interface Study<State extends GameState = GameState, Move extends GameMove = GameMove> {
  effects: Effects;
  tables: readonly Table[];
  /** The name of what `progress` counts. */
  progressLabel: string;
  /** False if every run ends in a loss, so that entries are judged by the score. */
  canBeWon: boolean;
  /** True if a higher score is a gain in itself, beside the wins and the progress. */
  isForScore?: boolean;
  /** The game's word for one of what `turns` counts. */
  turnLabel?: string;
  /** After so many moves, or turns, a run counts as unfinished. */
  mostMoves: number;
  mostTurns?: number;
  /** The field of `given` that names the start. */
  startField: string;
  /** What else a player gets who chooses this start and nothing more. */
  defaults?(start: Playable): JsonObject;
  /** Tells which entries a run from this start can meet. Without it, any. */
  reach?(start: Playable): (entry: Playable) => boolean;
  /** The entries whose effect can be measured. */
  subjects(): Playable[];
  /** `given` with this entry in the player's hands from the start. Undefined if it is not to be had. */
  holding(given: JsonObject, entry: Playable): JsonObject | undefined;
  /** `given` with this entry left out, where it is not enough to switch it off. Null if there is no game without it. */
  lacking?(given: JsonObject, entry: Playable): JsonObject | null | undefined;
  /** The name of the class in which an entry has its equals, such as a rarity. */
  classOf(entry: Playable): string;
  /** The kind whose entries are meant to hurt, so that none of them is overpowered for helping. */
  obstacleKind?: string;
  /** The kind whose entries are tried in pairs. */
  pairedKind?: string;
  appraisal?: Appraisal;
  /** A bot for one run, which is asked for moves until the run has a result. */
  bot(seat: Seat): Reader<State, Move>;
  /** For one run. It is shown the state at the start and after each move, and told if the run stops there. */
  watcher(ledger: Ledger): Reader<State, void, [isLast: boolean]>;
  turns(state: State): number;
  progress(state: State): number;
  score(state: State): number;
}

/** `given` with each of these entries that can be held. */
export function holdingAll(study: Study, given: JsonObject, held: readonly Playable[]): JsonObject {
  return held.reduce((given, entry) => study.holding(given, entry) ?? given, given);
}
