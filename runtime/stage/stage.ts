import type { Component } from 'vue';
import type { GameMove } from '../games/game.ts';

/** What a game's stage is given. It draws the view and makes moves, and never sees the state. */
export interface StageProps<View, Move extends GameMove> {
  view: View;
  /** True if a move led from the last view to this one. False after a jump, such as an edit in the preview. */
  moved: boolean;
  /** Resolves to the next view, or to undefined if the move was refused and the player has been told why. */
  play: (move: Move) => Promise<View | undefined>;
  /** Starts another game like this one. */
  again: () => void;
}

export interface Stage {
  tagline: string;
  icon: string;
  color: string;
  /** Takes `StageProps`. */
  component: Component;
}
