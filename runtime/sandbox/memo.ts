// Nothing survives a call, so what a handler does next depends only on what it has been told so far.
// A call that is told the same as an earlier one is played back from a tree of those, without QuickJS.
import type { Json } from '../../schemas/json.ts';
import type { Bridge } from './script.ts';

type Answer = number | string | undefined;

interface Step {
  type: 'read' | 'random' | 'act' | 'log' | 'end';
  /** The fact or the operation. */
  index: number;
  args: Json[];
  /** What followed each answer, or what followed a step that gets none. */
  branches: Map<Answer, Step> | undefined;
  next: Step | undefined;
}

/** A step of the call in progress that has been served. */
interface Served {
  step: Step;
  answer: Answer;
  value: unknown;
}

/** Roughly in bytes, for all handlers together. Past it, all is forgotten. */
const MOST_WEIGHT = 8_000_000;
const STEP_WEIGHT = 160;
/** A call that takes more steps than this is not remembered. */
const MOST_STEPS = 64;
const NO_ARGS: Json[] = [];

const texts = new WeakMap<object, string>();

/** Equal only for values that a script could not tell apart. A fact always has one type. */
function answerOf(value: unknown): Answer {
  if (typeof value === 'number') return Object.is(value, -0) ? '-0' : value;
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  if (!Array.isArray(value)) {
    // Params, state and items are replaced and never changed.
    let text = texts.get(value);
    if (text === undefined) texts.set(value, (text = JSON.stringify(value)));
    return text;
  }
  // Most lists are a few faces, which fit in the digits of a number.
  let digits = value.length < 15 ? 1 : NaN;
  for (const part of value)
    digits = Number.isInteger(part) && part >= 0 && part < 10 ? digits * 10 + part : NaN;
  return Number.isNaN(digits) ? JSON.stringify(value) : digits;
}

function newStep(type: Step['type'], index = 0, args = NO_ARGS): Step {
  const isQuestion = type === 'read' || type === 'random';
  return { type, index, args, branches: isQuestion ? new Map() : undefined, next: undefined };
}

/** Serves a real call: first with what was played back, so that nothing is done twice, and then for real. */
class Recorder implements Bridge {
  /** False once the script has met an error, which it may have caught. */
  isSound = true;
  #at = 0;

  constructor(
    private readonly bridge: Bridge,
    readonly served: Served[],
    private failure: { error: unknown } | undefined,
  ) {}

  read(fact: number): unknown {
    return this.#serve('read', fact, NO_ARGS, () => this.bridge.read(fact));
  }

  random(): number {
    return this.#serve('random', 0, NO_ARGS, () => this.bridge.random()) as number;
  }

  act(operation: number, args: Json[]): void {
    this.#serve('act', operation, args, () => this.bridge.act(operation, args));
  }

  log(text: string): void {
    this.#serve('log', 0, [text], () => this.bridge.log(text));
  }

  #serve(type: Step['type'], index: number, args: Json[], serve: () => unknown): unknown {
    const { served, failure } = this;
    if (this.#at < served.length) return served[this.#at++]!.value;
    const wasSound = this.isSound && served.length < MOST_STEPS;
    this.isSound = false;
    this.failure = undefined;
    if (failure) throw failure.error;
    const value = serve();
    if (!wasSound) return value;
    const step = newStep(type, index, args);
    this.#at = served.push({ step, answer: step.branches && answerOf(value), value });
    this.isSound = true;
    return value;
  }
}

export class Memo {
  #roots = new WeakMap<object, Step>();
  #weight = 0;

  /** Does for `bridge` what `run` would. `handler` stands for one function of one script. */
  call(handler: object, bridge: Bridge, run: (bridge: Bridge) => void): void {
    const served: Served[] = [];
    let failure: { error: unknown } | undefined;
    try {
      for (let step = this.#roots.get(handler); step;) {
        if (step.type === 'end') return;
        let value: unknown;
        if (step.type === 'read') value = bridge.read(step.index);
        else if (step.type === 'act') bridge.act(step.index, step.args);
        else if (step.type === 'random') value = bridge.random();
        else bridge.log(String(step.args[0]));
        const answer = step.branches && answerOf(value);
        // A list may be changed by a later step, and the script must get it as it was.
        served.push({ step, answer, value: Array.isArray(value) ? value.slice() : value });
        step = step.branches ? step.branches.get(answer) : step.next;
      }
    } catch (error) {
      // The script must meet it itself, to catch it or to give it a line.
      failure = { error };
    }
    const recorder = new Recorder(bridge, served, failure);
    run(recorder);
    if (recorder.isSound) this.#remember(handler, served);
    if (this.#weight < MOST_WEIGHT) return;
    this.#roots = new WeakMap();
    this.#weight = 0;
  }

  #remember(handler: object, served: readonly Served[]): void {
    let next = newStep('end');
    for (const { step, answer } of served.toReversed()) {
      const isLinked = (step.branches ? step.branches.get(answer) : step.next) === next;
      if (isLinked) return;
      if (step.branches) step.branches.set(answer, next);
      else step.next = next;
      const carriesText = step.args.some((arg) => typeof arg !== 'number');
      this.#weight += STEP_WEIGHT + (typeof answer === 'string' ? answer.length : 0);
      if (carriesText) this.#weight += JSON.stringify(step.args).length * 4;
      next = step;
    }
    this.#roots.set(handler, next);
  }
}
