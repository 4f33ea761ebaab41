import type { JsonObject } from '../../schemas/json.ts';
import type { Entry } from '../packs/entry.ts';
import type { PackPlace } from '../packs/game-format.ts';
import type { Effects } from './dispatch.ts';

/** A game in progress, as far as the effect engine knows it. Each game adds its own state. */
export interface Host {
  readonly effects: Effects;
}

export interface Reaction {
  react(host: Host): void;
  /** True if it does the same for as long as the lineup is the same. */
  readonly isSteady: boolean;
}

/** Marks the reader of a fact that follows from the lineup alone. */
export function steady<GameHost, Value>(read: (host: GameHost) => Value): (host: GameHost) => Value {
  return Object.assign(read, { isSteady: true });
}

/** An entry's rules and script, compiled. */
export interface Program {
  name: string;
  /** With its params filled in. */
  description: string;
  /** The same for a copy whose state has changed. */
  describe(state: JsonObject): string;
  /** The name of an icon, or an image as `pack/path`. */
  icon: string | null;
  sound: string | null;
  state: JsonObject;
  /** By event: its rules for that event, then its script's handler. */
  reactions: ReadonlyMap<string, readonly Reaction[]>;
  /** True if one of its rules copies. */
  copies: boolean;
  /** False if no rule has this operation, and its script does not name it. */
  mayApply(operation: string): boolean;
  /** Where the entry's file begins. */
  locate(): PackPlace;
}

export type Playable = Entry<Program>;

/** A game was asked for an entry that it does not have. */
export class NotLoaded extends Error {
  constructor(name: string) {
    super(`${name} is not loaded.`);
  }
}

/** What a fault says, as plain data. */
export interface FaultReport {
  /** The address of the entry to blame. */
  entry: string;
  name: string;
  message: string;
  place: PackPlace;
}

/** An entry threw or passed a limit. The state is then half changed, and must be rolled back. */
export class EntryFault extends Error {
  constructor(readonly report: FaultReport) {
    super(faultText(report));
  }
}

export function faultText({ name, message, place }: FaultReport): string {
  return `${name} failed at ${place.file}:${place.line}:${place.column} of ${place.pack}: ${message}`;
}
