// A simulation as it is asked for, and as it is understood once the packs have loaded.
import type { Level, Table } from '../games/study.ts';
import type { PackSource } from '../packs/source.ts';

/** The request cannot be met. The message is for whoever made it. */
export class BadRequest extends Error {}

/** One list of packs. Where a job has several, each is played on the same seeds. */
export interface Version {
  label: string;
  sources: readonly PackSource[];
}

/** Entries are named as `kind/pack:id`, or by as much of the end of that as is clear. */
export interface Request {
  game: string;
  runs: number;
  seed: string;
  bot: Level;
  /** Runs take turns among these. Without any, those that have the entries in question. */
  starts?: readonly string[] | 'all';
  /** Entries that every run begins with. */
  holding?: readonly string[];
  /** What a sweep changes. Every run begins with that entry if it can, unless the field is about getting it. */
  focus?: { address: string; field: string };
  /** The address of an entry to play or to measure, whichever suits it. */
  about?: string;
  /** An entry that the runs should be able to meet. */
  meeting?: string;
  /** Entries to measure with and without, each beside the shipped ones of its class unless `alone`. */
  effects?: readonly string[] | 'all';
  alone?: boolean;
  pairs?: boolean;
  /** After so many of either, a run counts as unfinished. */
  moves?: number;
  turns?: number;
}

/** A request with every name turned into an address. */
export interface Plan extends Required<Pick<Request, 'game' | 'runs' | 'seed' | 'bot' | 'pairs' | 'moves'>> {
  turns: number | null;
  starts: string[];
  holding: string[];
  effects: string[];
}

export interface EntryFacts {
  name: string;
  kind: string;
  class: string;
  shipped: boolean;
  measurable: boolean;
  holdable: boolean;
  obstacle: boolean;
  /** False if it has no rule or script. */
  acts: boolean;
}

/** An entry in question that the runs may not meet. */
export interface Doubt {
  address: string;
  /** Another start that has it, and whether every version has that start. */
  start?: string;
  isPlayable?: boolean;
}

/** All that a report needs besides the counts. */
export interface Outline {
  plan: Plan;
  gameName: string;
  /** The game's own, for a start and for a turn. */
  words: { start: string; turn: string };
  /** The columns by which an entry is good or bad. Without `won`, every run ends in a loss. */
  judgedBy: string[];
  tables: Table[];
  /** By address, in menu order. */
  entries: Record<string, EntryFacts>;
  /** The entry that the job is about, if it cannot be measured by itself. */
  unmeasured: string[];
  doubts: Doubt[];
  /** The entry that is swept. */
  focus: string | null;
  /** `packs` is a hash of what was loaded, and `mods` has the id and version of each pack that was given. */
  versions: { label: string; packs: string; mods: string[] }[];
}

export function seedOf({ seed }: Pick<Plan, 'seed'>, run: number): string {
  return `${seed}-${run}`;
}
