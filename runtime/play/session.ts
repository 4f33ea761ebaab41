import type { FaultReport } from '../effects/program.ts';
import type { GameMove } from '../games/game.ts';
import type { EngineClient, Loaded } from './client.ts';
import type { Advance, Frame, Replay, ReplayStep } from './replay.ts';

export interface Update {
  frame: Frame;
  /** The entries that were switched off on the way to this frame. */
  faults: FaultReport[];
}

/**
 * One game in play. A move works on the worker's copy of the state, so rolling back is a matter of sending
 * the same state again, with the faulty entry switched off.
 */
export class Session {
  #queue: Promise<unknown> = Promise.resolve();

  private constructor(
    private readonly client: EngineClient,
    readonly loaded: Loaded,
    readonly replay: Replay,
    public latest: Update,
    /** Why the replay could not be played to its end, if it could not. */
    readonly cutShort: string | undefined,
    private readonly explain: boolean,
  ) {}

  /** Plays as many of the replay's steps as are legal with these packs, then `botMoves` more. */
  static async start(
    client: EngineClient,
    loaded: Loaded,
    { game, setup, steps }: Replay,
    { botMoves = 0, explain = false }: Pick<Advance, 'botMoves' | 'explain'> = {},
  ): Promise<Session> {
    const faults: FaultReport[] = [];
    for (;;) {
      const safe = { ...setup, broken: [...(setup.broken ?? []), ...faults.map(({ entry }) => entry)] };
      const outcome = await client.advance(loaded, game, { from: { setup: safe }, steps, botMoves, explain });
      if ('fault' in outcome) {
        faults.push(outcome.fault);
        continue;
      }
      const frame = { ...outcome.frame, refusal: undefined };
      return new Session(
        client,
        loaded,
        { game, setup: safe, steps: [...frame.steps] },
        { frame, faults },
        outcome.frame.refusal,
        explain,
      );
    }
  }

  /** Moves are applied in the order of the calls. */
  play(move: GameMove): Promise<Update> {
    return this.follow({ move });
  }

  /** Applies one step of a replay. */
  follow(step: ReplayStep): Promise<Update> {
    const update = this.#queue.then(() => this.#follow(step));
    this.#queue = update.catch(() => {});
    return update;
  }

  async #follow(step: ReplayStep): Promise<Update> {
    const faults: FaultReport[] = [];
    const from = { state: this.latest.frame.state };
    for (;;) {
      const steps: ReplayStep[] = [...faults.map(({ entry }) => ({ broken: entry })), step];
      const outcome = await this.client.advance(this.loaded, this.replay.game, {
        from,
        steps,
        explain: this.explain,
      });
      if ('fault' in outcome) {
        faults.push(outcome.fault);
        continue;
      }
      this.replay.steps.push(...outcome.frame.steps);
      return (this.latest = { frame: outcome.frame, faults });
    }
  }
}
