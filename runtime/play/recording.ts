import type { Json, JsonObject } from '../../schemas/json.ts';
import type { TraceStep } from '../effects/trace.ts';
import type { Answer } from '../games/engine.ts';
import type { Engine, Game, GameMove } from '../games/game.ts';
import type { Replay } from './replay.ts';

/** One step repeats a move at most this often. */
const MOST_TIMES = 1_000;

export function stepOf(game: Game, move: GameMove, since: readonly TraceStep[]): [name: string, value: Json] {
  return move.type === 'answer' ? [move.type, (move as Answer).value as Json] : game.moveStep(move, since);
}

/**
 * The steps of a scenario test that plays a replay again. After each move it expects the outcomes that the
 * move changed, and at the end all of them.
 */
export function recordSteps(
  game: Game,
  engine: Engine,
  { setup, steps }: Replay,
  onMove?: () => void,
): JsonObject[] {
  const { vocabulary, facts } = game.dialect;
  const watched = [...facts].filter(([path]) => vocabulary.facts[path]?.outcome);
  const trace: TraceStep[] = [];
  const state = engine.start(setup, trace);
  const look = (): [string, Json][] =>
    watched.map(([path, read]) => [path, engine.inspect(state, read) as Json]);

  let before = look();
  const played = steps.flatMap((step) => {
    if (!('move' in step)) return [];
    onMove?.();
    const start = trace.length;
    engine.apply(state, step.move, { trace, forced: step.forced, luck: step.luck });
    const after = look();
    const changed = after.filter(
      ([, value], at) => JSON.stringify(value) !== JSON.stringify(before[at]?.[1]),
    );
    before = after;
    return [{ ...step, start, changed }];
  });

  const written: JsonObject[] = [];
  for (const [index, { move, luck, start, changed }] of played.entries()) {
    const [name, value] = stepOf(game, move, trace.slice(start));
    const last = written.at(-1) ?? {};
    const types = game.tests.schema.properties?.steps?.items?.properties?.[name]?.type;
    const counts =
      value === true && !luck && !last.luck && types?.includes('integer') && Number(last[name]) < MOST_TIMES;
    if (counts) last[name] = Number(last[name]) + 1;
    else written.push({ [name]: value, ...(luck && { luck: [...luck] }) });
    if (changed.length > 0 && index < played.length - 1)
      written.push({ expect: Object.fromEntries(changed) });
  }
  return [...written, { expect: Object.fromEntries(before) }];
}
