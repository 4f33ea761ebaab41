import type { Effects, Witness } from '../effects/dispatch.ts';
import type { Actor } from '../effects/roster.ts';
import type { EffectState } from '../effects/state.ts';
import type { GameState } from '../games/game.ts';
import type { Ledger } from '../games/study.ts';

interface Activity {
  address: string;
  run: number;
  /** The turns in which it was in play, and in which it fired, each with the latest that was counted. */
  turns: number;
  seenIn: number;
  fires: number;
  firedIn: number;
}

/** Each run writes over the table of the one before, so that its cost does not grow with the entries that are loaded. */
const tables = new WeakMap<Effects, (Activity | undefined)[]>();
let runs = 0;

/** Follows one run: which entries come into play, and in how many turns an operation of theirs has an effect. */
export class Triggers implements Witness {
  readonly #activities: Activity[] = [];
  readonly #bySerial: (Activity | undefined)[];
  readonly #run = ++runs;
  #state: GameState | undefined;
  #version = -1;
  #turn = 0;

  constructor(private readonly effects: Effects) {
    this.#bySerial = tables.getOrInsertComputed(effects, () => []);
  }

  watches(state: EffectState): boolean {
    return !this.#state || state === this.#state.effects;
  }

  noteFiring(actor: Actor): void {
    if (!this.watches(this.effects.state)) return;
    const activity = this.#activityOf(actor);
    if (activity.firedIn === this.#turn) return;
    activity.firedIn = this.#turn;
    activity.fires++;
  }

  /** To be called at the start, and after each move. */
  see(state: GameState, turn: number): void {
    this.#state = state;
    const { version, lineup } = this.effects.roster;
    if (version === this.#version && turn === this.#turn) return;
    this.#version = version;
    this.#turn = turn;
    for (const actor of lineup) {
      const activity = this.#activityOf(actor);
      if (activity.seenIn === turn) continue;
      activity.seenIn = turn;
      activity.turns++;
    }
  }

  close(ledger: Ledger): void {
    for (const { address, turns, fires } of this.#activities)
      ledger.add('triggers', address, [Number(fires > 0), (1_000 * fires) / Math.max(1, turns, fires)]);
  }

  wasInPlay(address: string): boolean {
    return this.#activities.some((activity) => activity.address === address);
  }

  #activityOf(actor: Actor): Activity {
    const { serial } = actor;
    const known = serial < this.#bySerial.length ? this.#bySerial[serial] : undefined;
    return known?.run === this.#run ? known : this.#meet(actor);
  }

  #meet({ address, serial }: Actor): Activity {
    const activity = { address, run: this.#run, turns: 0, seenIn: -1, fires: 0, firedIn: -1 };
    while (this.#bySerial.length <= serial) this.#bySerial.push(undefined);
    this.#activities.push(activity);
    return (this.#bySerial[serial] = activity);
  }
}
