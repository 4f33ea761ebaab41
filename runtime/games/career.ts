// What lasts from one game to the next. It is a ledger that only grows, so that two tabs, or two backups, can
// be merged, and nothing is paid twice.
import type { Deed, Placement } from '../../schemas/generated/pack.ts';
import type { JsonObject } from '../../schemas/json.ts';
import type { GameState } from './game.ts';

export interface Standing {
  /** The gains of all deeds, added up. */
  totals: Readonly<Record<string, number>>;
  /** In milliseconds since 1970. */
  time: number;
  /** True if the player has asked for everything to be unlocked. */
  unlockAll: boolean;
}

/** `choices` is what the game's lounge has noted for the next game. `again` is from a button that shows no price. */
export type Wish = { start: string; choices: JsonObject; again?: boolean } | { buy: string };

export interface Grant {
  /** They must all be new, and affordable, when they are stored. */
  deeds: Deed[];
  start?: {
    key: string;
    formerKeys: string[];
    name: string;
    given: JsonObject;
    seed?: string;
  };
}

export interface Career<Lounge = unknown> {
  /** For the game's own screen between games. */
  lounge(standing: Standing): Lounge;
  /** Says why not, if the wish cannot be granted. */
  grant(standing: Standing, wish: Wish): Grant | string;
  /** True for a start that is played with the shipped packs alone. */
  isFair(start: string): boolean;
  /** All that a game has earned so far. The same game always gives the same ids. */
  harvest(state: GameState, run: { id: string; start: string }): Deed[];
  /** What the totals, and final places on a hub's boards, have earned. */
  due(standing: Standing, placements: readonly Placement[]): Deed[];
}
