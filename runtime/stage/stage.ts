import type { Component } from 'vue';
import type { Answer } from '../games/engine.ts';
import type { GameMove } from '../games/game.ts';

/** What a game's stage is given. It draws the view and makes moves, and never sees the state. */
export interface StageProps<View, Move extends GameMove> {
  view: View;
  /** True if a move led from the last view to this one. False after a jump, such as an edit in the preview. */
  moved: boolean;
  /** Resolves to the next view, or to undefined if the move was refused. The player is told why, unless `quietly`. */
  play: (move: Move | Answer, quietly?: boolean) => Promise<View | undefined>;
  /** The best score so far of what is being played. */
  best?: number;
  /** True beside the editor's source. */
  previewing?: boolean;
  /** True while a replay makes the moves. The stage then keeps no time and asks for nothing. */
  watching?: boolean;
  /** Starts another game like this one. */
  again: () => void;
}

export interface StartProgress {
  best?: number;
  /** The id of a run that can be continued. */
  unfinished?: string;
}

/**
 * What a game's screen between games is given. It also has the models `choices` and `unlockAll`, and emits
 * `start` with a start's key and `buy` with an entry's address.
 */
export interface LoungeProps<View> {
  game: string;
  view: View;
  /** The same without mods. */
  shippedView: View;
  /** In milliseconds since 1970. */
  time: number;
  progress: Record<string, StartProgress>;
}

export interface Stage {
  tagline: string;
  icon: string;
  color: string;
  /** How long a replay waits between moves, in milliseconds. */
  beat: number;
  /** Takes `StageProps`. */
  component: Component;
  /** For a game with a career. Takes `LoungeProps`. */
  lounge?: Component;
  /** Takes the engine's `insight` of an entry, and may emit `start` with fields for the preview's `given`. */
  insight?: Component;
}
