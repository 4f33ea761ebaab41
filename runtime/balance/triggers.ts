import type { Effects } from '../effects/dispatch.ts';
import type { Actor, Roster } from '../effects/roster.ts';
import type { GameState } from '../games/game.ts';
import type { Ledger } from '../games/study.ts';

interface Activity {
  /** The turns in which it was in play, and in which it fired, each with the latest that was counted. */
  turns: number;
  countedTo: number;
  fires: number;
  firedIn: number;
}

/** Follows one run: which entries come into play, and in how many turns an operation of theirs has an effect. */
export class Triggers {
  readonly #activities = new Map<string, Activity>();
  readonly #bySerial: (Activity | undefined)[] = [];
  #state: GameState | undefined;
  #roster: Roster | undefined;
  #since = 0;
  #turn = 0;

  constructor(private readonly effects: Effects) {}

  /** What bots try on copies of the state does not count. */
  readonly witness = (actor: Actor): void => {
    if (this.#state && this.effects.state !== this.#state.effects) return;
    const activity = this.#activityOf(actor);
    if (activity.firedIn === this.#turn) return;
    activity.firedIn = this.#turn;
    activity.fires++;
  };

  /** To be called at the start, and after each move. */
  see(state: GameState, turn: number): void {
    this.#state = state;
    const { roster } = this.effects;
    if (roster !== this.#roster) {
      this.#countTurns();
      this.#roster = roster;
      this.#since = turn;
    }
    this.#turn = turn;
  }

  close(ledger: Ledger): void {
    this.#countTurns();
    for (const [address, { turns, fires }] of this.#activities)
      ledger.add('triggers', address, [Number(fires > 0), (1_000 * fires) / Math.max(1, turns, fires)]);
  }

  wasInPlay(address: string): boolean {
    return this.#activities.has(address);
  }

  #countTurns(): void {
    for (const actor of this.#roster?.lineup ?? []) {
      const activity = this.#activityOf(actor);
      activity.turns += this.#turn - Math.max(this.#since - 1, activity.countedTo);
      activity.countedTo = this.#turn;
    }
  }

  #activityOf({ serial, address }: Actor): Activity {
    let activity = this.#bySerial[serial];
    if (!activity) {
      activity = this.#bySerial[serial] = { turns: 0, countedTo: -1, fires: 0, firedIn: -1 };
      this.#activities.set(address, activity);
    }
    return activity;
  }
}
