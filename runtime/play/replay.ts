import type { Trace, TraceStep } from '../effects/trace.ts';
import type { Engine, GameMove, GameState, MoveOptions, Result, Setup } from '../games/game.ts';

/** A move, or the switching off of an entry that faulted. Faults are recorded because limits are not exact. */
export type ReplayStep = MoveStep | { broken: string };

/** Only tests and the editor's preview force luck. */
export type MoveStep = { move: GameMove } & Pick<MoveOptions, 'forced' | 'luck'>;

/** With the same packs, this gives the same game anywhere. */
export interface Replay {
  game: string;
  setup: Setup;
  steps: ReplayStep[];
}

export interface Advance {
  from: { setup: Setup } | { state: GameState };
  steps: readonly ReplayStep[];
  /** How many moves the bot adds after the steps. */
  botMoves?: number;
  /** Asks for a trace that explains itself to an author. */
  explain?: boolean;
}

export interface Frame<View = unknown> {
  state: GameState;
  view: View;
  result: Result | null;
  /** The steps that were applied, and the latest of what happened in them. */
  steps: ReplayStep[];
  trace: TraceStep[];
  /** Why the next step was not applied, if one was not. */
  refusal: string | undefined;
}

export const TRACE_KEPT = 1_000;

/** Applies steps for as long as they are legal. `onMove` is called before each, for the watchdog. */
export function advance(
  engine: Engine,
  { from, steps, botMoves = 0, explain }: Advance,
  onMove?: () => void,
): Frame {
  const trace: Trace = Object.assign([], { explain });
  const state = 'state' in from ? from.state : engine.start(from.setup, trace);
  const applied: ReplayStep[] = [];
  let refusal: string | undefined;
  let latest = 0;

  for (let index = 0; index < steps.length + botMoves; index++) {
    if (index > 0 || 'setup' in from) onMove?.();
    const move = index < steps.length ? undefined : engine.bot(state);
    const step: ReplayStep | undefined = steps[index] ?? (move && { move });
    if (!step) break;
    const start = trace.length;
    if ('broken' in step) engine.markBroken(state, step.broken, trace);
    else if ((refusal = engine.apply(state, step.move, { trace, forced: step.forced, luck: step.luck })))
      break;
    applied.push(step);
    latest = start;
  }
  const view = engine.view(state, trace.slice(latest));
  return {
    state,
    view,
    result: engine.result(state),
    steps: applied,
    trace: trace.slice(-TRACE_KEPT),
    refusal,
  };
}
