import type { Round } from '../../../schemas/generated/set.ts';
import { stream, type Stream } from '../../effects/random.ts';
import { need } from '../game.ts';
import { BasePlay } from '../play.ts';
import type { Content, Deck } from './content.ts';
import { isAnySetLeft } from './finder.ts';
import { STREAMS, type SetNote, type SetState } from './state.ts';

export class Play extends BasePlay<Content, SetState, SetNote> {
  /** The cards of the pick that is being judged, and its points. */
  pick = { cards: [] as readonly number[], points: 0 };
  /** The board that was last searched, and the set on it. */
  solved: { board: unknown; set: readonly number[] | undefined } | undefined;
  #searched: { discards: readonly number[]; length: number; found: boolean } | undefined;

  get round(): Round {
    return need(this.content.rounds, this.state.round.key).linked;
  }

  get deck(): Deck {
    return this.content.deckOf(this.state.round.key);
  }

  /** For each step of the run, the rounds to choose from. */
  get steps(): string[][] {
    const { sequence, round } = this.state;
    return sequence === null ? [[round.key]] : this.content.stepsOf(sequence);
  }

  /** Null in a round with no clock. */
  get secondsLeft(): number | null {
    const { endCondition, limits } = this.round;
    const allowed = endCondition.type === 'time' ? endCondition.target : limits?.seconds;
    const { seconds, extraSeconds } = this.state.round;
    return allowed === undefined ? null : Math.max(0, allowed + extraSeconds - seconds);
  }

  /** This is asked after every second, and a search of the deck is slow. Discards are only ever added to. */
  get isAnySetLeft(): boolean {
    const { discards } = this.state.round;
    const { length } = discards;
    if (this.#searched?.discards !== discards || this.#searched.length !== length)
      this.#searched = {
        discards,
        length,
        found: isAnySetLeft(this.deck.shape, this.round.setSize, discards),
      };
    return this.#searched.found;
  }

  shuffle(): Stream {
    return stream(this.state.effects.seed, STREAMS.cards, this.state.shuffles++);
  }
}
