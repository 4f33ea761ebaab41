import type { Json, JsonObject } from '../../schemas/json.ts';
import type { FileType, Schema } from '../../schemas/schema.ts';
import type { Dialect } from '../effects/dialect.ts';
import { NotLoaded, type Host, type Playable } from '../effects/program.ts';
import type { EffectState } from '../effects/state.ts';
import type { TraceStep } from '../effects/trace.ts';
import type { Site } from '../packs/game-format.ts';
import type { Board } from './board.ts';
import type { Career } from './career.ts';
import type { Study } from './study.ts';

/** Plain JSON, with everything that the next move depends on. */
export interface GameState {
  effects: EffectState;
}

export interface GameMove {
  type: string;
}

export interface Setup {
  seed: string;
  /** As in a scenario test, with references linked. */
  given?: JsonObject;
  /** The addresses of entries that are off from the start. */
  broken?: readonly string[];
}

export interface MoveOptions {
  /** Steps are added to this. Without it, none is built. */
  trace?: TraceStep[];
  /** For scenario tests: what the move's own luck must be, and what entries draw. */
  forced?: Json;
  luck?: readonly number[];
}

/** How a game ended. */
export interface Result {
  won: boolean;
  score: number;
}

/** One game with one set of entries. Any method may throw an `EntryFault`, which spoils the state. */
export interface Engine<
  State extends GameState = GameState,
  Move extends GameMove = GameMove,
  View = unknown,
> {
  /** Why a game cannot start from a `given` that has passed its schema, if it cannot. */
  refuseGiven(given: JsonObject): string | undefined;
  showcase(entry: Playable | undefined): Showcase;
  /** What its designer wants to know of an entry, for the game's stage to show. Null if there is nothing. */
  insight(entry: Playable): unknown;
  start(setup: Setup, trace?: TraceStep[]): State;
  /** Every legal move. Once there is a result, only one that takes the game further, if it has such a move. */
  moves(state: State): Move[];
  /** Changes `state` in place, or leaves it alone and says why the move is illegal. */
  apply(state: State, move: Move, options?: MoveOptions): string | undefined;
  /** Switches a faulty entry off for the rest of the game. */
  markBroken(state: State, address: string, trace?: TraceStep[]): void;
  /** What the player may see of the state, and of the trace that led to it. */
  view(state: State, trace: readonly TraceStep[]): View;
  /** Null until the game is over. */
  result(state: State): Result | null;
  /** Reads facts from a state. */
  inspect<Value>(state: State, read: (host: Host) => Value): Value;
  /** A plain player with no memory, for previews. */
  bot(state: State): Move | undefined;
  study(): Study<State>;
}

/** The entries of one game, by address and in load order. */
export type Entries = ReadonlyMap<string, Playable>;

/** A start that shows one entry at work. */
export interface Showcase {
  given: JsonObject;
  /** A seed with a telling start, and how many moves the bot makes to get there. */
  seed: string;
  opening: number;
  /** Moves that come before the bot's, where the entry would not show without forced luck. */
  lead?: { move: GameMove; forced: Json }[];
}

export interface Game {
  id: string;
  name: string;
  kinds: Readonly<Record<string, FileType>>;
  essentialKinds: readonly string[];
  /** The kind whose entries the player chooses from to start a game. */
  startKind: string;
  /** The fields of an entry that bear only on how the player gets it. */
  shopFields?: readonly string[];
  tests: FileType;
  dialect: Dialect;
  /** Reports what an entry's schema cannot. `data` has passed that schema. */
  checkEntry(kind: string, data: JsonObject, site: Site): void;
  /** Links the references that a test's `given` holds inside its texts. */
  linkGiven?(given: JsonObject, site: Site): JsonObject;
  create(entries: Entries): Engine;
  /** False for a start that only the game's lounge offers. */
  isOnMenu?(start: Playable): boolean;
  career?(entries: Entries): Career;
  /** The leaderboards that are open at a time, in milliseconds since 1970. */
  boards?(entries: Entries, time: number): Board[];
  /** The move that a test step such as `{ "keep": [1] }` stands for. */
  stepMove(name: string, value: Json): { move: GameMove; forced?: Json; times?: number };
  /** The other way round. `since` is the trace from the move on. */
  moveStep(move: GameMove, since: readonly TraceStep[]): [name: string, value: Json];
}

/** An entry whose data has the type that its schema guarantees. */
export type EntryOf<Data> = Playable & { linked: Data };

const groups = new WeakMap<Entries, Map<string, Map<string, Playable>>>();

/** The entries of one kind, by key. */
export function entriesOfKind<Data>(entries: Entries, kind: string): Map<string, EntryOf<Data>> {
  let byKind = groups.get(entries);
  if (!byKind) {
    groups.set(entries, (byKind = new Map<string, Map<string, Playable>>()));
    for (const entry of entries.values()) {
      if (!byKind.has(entry.kind)) byKind.set(entry.kind, new Map());
      byKind.get(entry.kind)?.set(entry.key, entry);
    }
  }
  return (byKind.get(kind) ?? new Map()) as Map<string, EntryOf<Data>>;
}

/** These entries, and all that they refer to, however indirectly. */
export function withReferred(entries: Entries, roots: Iterable<Playable>): Set<Playable> {
  const found = new Set(roots);
  for (const { references } of found) for (const address of references) found.add(need(entries, address));
  return found;
}

/** Entries in the order that a menu lists them. */
export function inMenuOrder(entries: Iterable<Playable>): Playable[] {
  const place = ({ data }: Playable): number => Number(data.order ?? Number.MAX_VALUE);
  return [...entries].sort((a, b) => place(a) - place(b));
}

/** The key of the entry that a game starts with unless told otherwise. */
export function firstInMenu(entries: ReadonlyMap<string, Playable>): string {
  return inMenuOrder(entries.values())[0]?.key ?? '';
}

/** The figure that a schema gives for a field that is left out. */
export function defaultOf({ schema }: FileType, ...path: string[]): number {
  return Number(path.reduce<Schema | undefined>((parent, key) => parent?.properties?.[key], schema)?.default);
}

/** Linking has made sure that every reference leads somewhere. */
export function need<Value>(entries: ReadonlyMap<string, Value>, key: string): Value {
  const entry = entries.get(key);
  if (entry === undefined) throw new NotLoaded(key);
  return entry;
}
