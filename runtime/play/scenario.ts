import type { ScenarioStep } from '../../schemas/generated/pack.ts';
import { isObject, type Json, type JsonObject, type JsonPath } from '../../schemas/json.ts';
import { compileExpression, type Run } from '../effects/expression/compile.ts';
import { ExpressionError } from '../effects/expression/syntax.ts';
import { EntryFault, NotLoaded } from '../effects/program.ts';
import type { TraceStep } from '../effects/trace.ts';
import { describeType, elementOf, fits, typeOfJson, type ValueType } from '../effects/value-types.ts';
import type { Engine, Game, GameState } from '../games/game.ts';
import type { PackPlace, Site } from '../packs/game-format.ts';
import { describeValue } from '../packs/validate.ts';
import { Misuse } from '../sandbox/script.ts';
import type { MoveStep } from './replay.ts';

type Step =
  | { path: JsonPath; fact: string; read: Run; wanted: Json }
  | (MoveStep & { path: JsonPath; refused: boolean });

export interface CompiledScenario {
  name: string;
  file: string;
  game: string;
  seed: string;
  given: JsonObject;
  steps: Step[];
  locate: Site['locate'];
}

export interface TestResult extends PackPlace {
  name: string;
  ok: boolean;
  /** Empty if it passed. */
  message: string;
  logs: string[];
  /** How many of its moves were made. */
  moves: number;
}

const MOVE_OPTIONS = ['refused', 'luck'];

export function compileScenario(data: JsonObject, site: Site, game: Game): CompiledScenario {
  const steps = (Array.isArray(data.steps) ? data.steps : []).flatMap((step, index) =>
    isObject(step) && site.isSound(['steps', index]) ? compileStep(step, ['steps', index], site, game) : [],
  );
  const given = isObject(data.given) ? data.given : {};
  return {
    name: String(data.name),
    file: site.file,
    game: game.id,
    seed: typeof data.seed === 'string' ? data.seed : 'test',
    given: (site.isSound(['given']) && game.linkGiven?.(given, site)) || given,
    steps,
    locate: (path, part) => site.locate(path, part),
  };
}

function compileStep(step: JsonObject, path: JsonPath, site: Site, game: Game): Step[] {
  const { expect, refused = false, luck }: ScenarioStep = step;
  const [name, extra] = Object.keys(step).filter((key) => expect || !MOVE_OPTIONS.includes(key));
  if (name === undefined || extra !== undefined) {
    const cause = name === undefined ? 'This one is neither.' : `This one has ${name} and ${extra}.`;
    site.report('bad-step', path, `A step is one move or one expect. ${cause}`);
    return [];
  }
  const value = step[name] ?? null;
  const answer = { move: { type: name, value } };
  if (!expect) {
    const { times = 1, ...made }: ReturnType<Game['stepMove']> =
      name === 'answer' ? answer : game.stepMove(name, value);
    return Array<Step>(times).fill({ path, ...made, luck, refused });
  }
  if (Object.keys(expect).length === 0)
    site.report('bad-step', path, 'This expects nothing, so it cannot fail.');

  return Object.entries(expect).flatMap(([fact, value]): Step[] => {
    const at = [...path, 'expect', fact];
    try {
      const { type, run } = compileExpression(fact, 'json', {
        dialect: game.dialect,
        event: undefined,
        params: {},
        state: {},
        resolve: (kind, reference) => site.resolve(kind, reference, at, 'key'),
      });
      return [{ path: at, fact, read: run, wanted: linkExpected(value, type, at, site) }];
    } catch (error) {
      if (!(error instanceof ExpressionError)) throw error;
      if (error.message) site.report(error.code, at, error.message, 'key');
      return [];
    }
  });
}

function linkExpected(value: Json, type: ValueType, path: JsonPath, site: Site): Json {
  const element = elementOf(type);
  if (element && Array.isArray(value))
    return value.map((part, index) => linkExpected(part, element, [...path, index], site));
  if (type.startsWith('ref:') && typeof value === 'string')
    return site.resolve(type.slice('ref:'.length), value, path) ?? null;
  if (!fits(value === null ? 'null' : typeOfJson(value), type.startsWith('name:') ? 'text' : type)) {
    site.report(
      'wrong-type',
      path,
      `This fact is ${describeType(type)}, so it is never ${describeValue(value)}.`,
    );
  }
  return value;
}

/** The moves that a scenario makes, without those that it expects to be refused. */
export function movesOf({ steps }: CompiledScenario): MoveStep[] {
  return steps.flatMap((step) =>
    'move' in step && !step.refused ? [{ move: step.move, forced: step.forced, luck: step.luck }] : [],
  );
}

/** `onMove` is called before each move, for the watchdog. */
export function runScenario(scenario: CompiledScenario, engine: Engine, onMove?: () => void): TestResult {
  const { name, seed, given, steps, locate } = scenario;
  const trace: TraceStep[] = [];
  let moves = 0;
  const result = (path: JsonPath, message: string): TestResult => {
    const logs = trace.flatMap((step) => (step.type === 'log' ? [`${step.by.name}: ${step.text}`] : []));
    return { ...locate(path), name, ok: message === '', message, logs, moves };
  };

  let path: JsonPath = ['given'];
  try {
    const refusal = engine.refuseGiven(given);
    if (refusal) return result(path, refusal);
    const state = engine.start({ seed, given }, trace);
    for (const step of steps) {
      onMove?.();
      path = step.path;
      const failure = runStep(step, state, engine, trace);
      if (failure) return result(path, failure);
      if ('move' in step && !step.refused) moves++;
    }
    return result([], '');
  } catch (error) {
    if (error instanceof NotLoaded) return result(path, `${error.message} Another pack has removed it.`);
    if (error instanceof EntryFault || error instanceof Misuse) return result(path, error.message);
    throw error;
  }
}

function runStep(step: Step, state: GameState, engine: Engine, trace: TraceStep[]): string | undefined {
  if ('fact' in step) {
    const [actual, wanted] = [engine.inspect(state, step.read), step.wanted].map((value) =>
      JSON.stringify(value),
    );
    return actual === wanted ? undefined : `${step.fact} is ${actual}, but ${wanted} was expected.`;
  }
  const refusal = engine.apply(state, step.move, { trace, forced: step.forced, luck: step.luck });
  if (step.refused)
    return refusal === undefined ? `The ${step.move.type} was allowed, but should be refused.` : undefined;
  return refusal && `The ${step.move.type} was refused. ${refusal}`;
}
