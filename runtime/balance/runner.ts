import type { JsonObject } from '../../schemas/json.ts';
import type { Playable } from '../effects/program.ts';
import { hashSeed } from '../effects/random.ts';
import { need, type Engine, type Entries, type Setup } from '../games/game.ts';
import { holdingAll, type Ledger, type Study, type Worths } from '../games/study.ts';
import type { Replay, ReplayStep } from '../play/replay.ts';
import { seedOf, type Plan } from './job.ts';
import type { Tally } from './tally.ts';
import { Triggers } from './triggers.ts';

/** One version of the packs, loaded. */
export interface Specimen {
  entries: Entries;
  engine: Engine;
  study: Study;
}

export interface Outcome {
  won: number;
  progress: number;
  score: number;
  turns: number;
  moves: number;
  unfinished: number;
}

type Start = Setup & { given: JsonObject };

interface Watch {
  /** Gets the game's own tables. */
  ledger?: Ledger;
  triggers?: Triggers;
  steps?: ReplayStep[];
}

/** Each run tries so many of the pairs, in rotation, so that a run costs the same however many there are. */
const PAIRS_A_RUN = 100;

export function gainsOf(after: Outcome, before: Outcome): number[] {
  return [after.won - before.won, after.progress - before.progress, after.score - before.score];
}

/** Plays the runs of a plan with one version of the packs. Run 7 is the same game whoever plays it, and when. */
export class Runner {
  /** For each start, before anything is held. */
  readonly #givens: JsonObject[];
  readonly #held: Playable[];
  readonly #subjects: Playable[];
  readonly #paired: Playable[];

  /** `onMove` is for the watchdog. */
  constructor(
    private readonly specimen: Specimen,
    private readonly plan: Plan,
    private readonly worths: Worths,
    private readonly onMove?: () => void,
  ) {
    const { entries, study } = specimen;
    this.#held = plan.holding.map((address) => need(entries, address));
    this.#givens = plan.starts
      .map((address) => need(entries, address))
      .map((start) => ({ [study.startField]: start.key, ...study.defaults?.(start) }));
    this.#subjects = plan.effects.flatMap((address) => entries.get(address) ?? []);
    this.#paired = this.#subjects.filter(
      (entry) => plan.pairs && entry.kind === study.pairedKind && !this.#held.includes(entry),
    );
  }

  /** Plays a run, and then again with and without each entry that is measured. */
  record(run: number, tally: Tally): Outcome {
    const { plan } = this;
    const setup = this.#setup(run);
    const triggers = this.#triggers();
    const outcome = this.#play(setup, { ledger: tally, triggers });
    triggers.close(tally);

    const { won, progress, score, turns, moves, unfinished } = outcome;
    const row = [won, progress, score, turns, unfinished];
    tally.add('runs', '', row);
    tally.add('starts', plan.starts[(run - 1) % plan.starts.length]!, row);
    const [low, high] = hashSeed(`${run} ${row.join()} ${moves}`);
    tally.add('digest', '', [low >> 8, high >> 8]);
    tally.offer('score', run, score);
    tally.offer('long', run, moves);
    if (!won && !unfinished) tally.offer('early', run, 0 - turns);
    if (unfinished) tally.offer('unfinished', run, 0);

    const alone = new Map(
      this.#subjects.map((entry) => [entry.address, this.#measure(entry, run, outcome, triggers, tally)]),
    );
    for (const [a, b] of this.#pairsOf(run)) {
      const both = this.#play({ ...setup, given: holdingAll(this.specimen.study, setup.given, [a, b]) });
      const apart = need(alone, a.address).progress + need(alone, b.address).progress - progress;
      tally.add('pairs', `${a.address} ${b.address}`, [
        both.won - won,
        both.progress - progress,
        both.progress - apart,
      ]);
    }
    return outcome;
  }

  replay(run: number): Replay & { outcome: Outcome } {
    const [setup, steps] = [this.#setup(run), []];
    return { game: this.plan.game, setup, steps, outcome: this.#play(setup, { steps }) };
  }

  /** Returns how the run goes with the entry. */
  #measure(entry: Playable, run: number, usual: Outcome, seen: Triggers, tally: Tally): Outcome {
    const { address } = entry;
    const { study } = this.specimen;
    const setup = this.#setup(
      run,
      this.#held.filter((other) => other !== entry),
    );
    const isAlwaysHeld = this.#held.includes(entry);
    const given = isAlwaysHeld ? undefined : study.holding(setup.given, entry);
    let held = usual;
    if (given) {
      const triggers = this.#triggers();
      held = this.#play({ ...setup, given }, { triggers });
      triggers.close({ add: (table, row, values) => row === address && tally.add(table, row, values) });
    }
    const lacking = study.lacking?.(setup.given, entry);
    if (lacking === null) return held;
    // A run that never met the entry is already one without it.
    const isMet = isAlwaysHeld || lacking !== undefined || seen.wasInPlay(address);
    const without = isMet
      ? this.#play({ ...setup, given: lacking ?? setup.given, broken: [address] })
      : usual;
    if (isMet || given) tally.add('met', address, [1]);
    tally.add('effects', address, gainsOf(held, without));
    return held;
  }

  *#pairsOf(run: number): Generator<[Playable, Playable]> {
    const { length } = this.#paired;
    const count = (length * (length - 1)) / 2;
    const tried = Math.min(count, PAIRS_A_RUN);
    for (let at = 0; at < tried; at++) {
      // Pairs are numbered row by row through a triangle.
      const pair = (run * tried + at) % count;
      const second = Math.floor((1 + Math.sqrt(1 + 8 * pair)) / 2);
      yield [this.#paired[pair - (second * (second - 1)) / 2]!, this.#paired[second]!];
    }
  }

  #setup(run: number, held = this.#held): Start {
    return {
      seed: seedOf(this.plan, run),
      given: holdingAll(this.specimen.study, this.#givens[(run - 1) % this.#givens.length]!, held),
    };
  }

  #triggers(): Triggers {
    return new Triggers(this.specimen.study.effects);
  }

  #play(setup: Setup, { ledger, triggers, steps }: Watch = {}): Outcome {
    const { engine, study } = this.specimen;
    const { plan, worths, onMove } = this;
    const bot = study.bot({ level: plan.bot, worths, seed: `bot ${setup.seed}`, shuns: setup.broken?.[0] });
    const watch = ledger && study.watcher(ledger);
    study.effects.witness = triggers;
    const state = engine.start(setup);
    for (let moves = 0; ; moves++) {
      const turns = study.turns(state);
      triggers?.see(state, turns);
      const result = engine.result(state);
      const isLast = result !== null || moves === plan.moves || turns >= (plan.turns ?? Infinity);
      watch?.(state, isLast);
      if (isLast) {
        study.effects.witness = undefined;
        return {
          won: Number(result?.won ?? false),
          progress: study.progress(state),
          score: result?.score ?? study.score(state),
          turns,
          moves,
          unfinished: Number(!result),
        };
      }
      onMove?.();
      const move = bot(state);
      const refusal = engine.apply(state, move);
      if (refusal) throw new Error(`On seed ${setup.seed} the bot's ${move.type} was refused. ${refusal}`);
      steps?.push({ move });
    }
  }
}
