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
  /** Runs take turns among these. Without any, the game's usual ones. */
  starts?: readonly string[] | 'all';
  /** Entries that every run begins with. */
  holding?: readonly string[];
  /** An entry that every run begins with, if it is one that can be held. */
  focus?: string;
  /** The address of an entry to play or to measure, whichever suits it. */
  about?: string;
  /** Entries to measure with and without, each beside the shipped ones of its class unless `alone`. */
  effects?: readonly string[] | 'all';
  alone?: boolean;
  pairs?: boolean;
  moves?: number;
}

/** A request with every name turned into an address. */
export interface Plan extends Required<Pick<Request, 'game' | 'runs' | 'seed' | 'bot' | 'pairs' | 'moves'>> {
  starts: string[];
  holding: string[];
  effects: string[];
}

export interface EntryFacts {
  name: string;
  kind: string;
  class: string;
  shipped: boolean;
  holdable: boolean;
  /** False if it has no rule or script. */
  acts: boolean;
}

/** All that a report needs besides the counts. */
export interface Outline {
  plan: Plan;
  gameName: string;
  canBeWon: boolean;
  tables: Table[];
  /** By address, in menu order. */
  entries: Record<string, EntryFacts>;
  /** `packs` is a hash of what was loaded. */
  versions: { label: string; packs: string }[];
}

export function seedOf({ seed }: Pick<Plan, 'seed'>, run: number): string {
  return `${seed}-${run}`;
}
