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
const STEP_WEIGHT = 300;
const BRANCH_WEIGHT = 50;
/** A call that takes more steps than this is not remembered. */
const MOST_STEPS = 64;
const NO_ARGS: Json[] = [];

const END = newStep('end');

const texts = new WeakMap<object, string>();

/** Equal only for values that a script could not tell apart. A fact always has one type. */
function answerOf(value: unknown): Answer {
  if (typeof value === 'number') return Object.is(value, -0) ? '-0' : value;
  if (typeof value === 'boolean') return Number(value);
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

function weightOf({ args }: Step): number {
  return STEP_WEIGHT + (args.length > 0 ? JSON.stringify(args).length * 4 : 0);
}

/** Serves a real call: first with what was played back, so that nothing is done twice, and then for real. */
export class Recorder implements Bridge {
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
  /** What calls do after their last question, by its JSON. Many rolls end in the same few operations. */
  readonly #endings = new Map<string, Step>();
  #weight = 0;
  /** The steps that the calls in progress have played back, and what each was told. Calls nest. */
  readonly #steps: Step[] = [];
  readonly #values: unknown[] = [];

  /**
   * Does for `bridge` what the handler did before, as far as that is known. If that was not all, it returns the
   * bridge to run the handler with, which then goes to `remember`. `handler` stands for one function of one script.
   */
  playBack(handler: object, bridge: Bridge): Recorder | undefined {
    const steps = this.#steps;
    const values = this.#values;
    const start = steps.length;
    let failure: { error: unknown } | undefined;
    let step = this.#roots.get(handler);
    try {
      while (step && step !== END) {
        let value: unknown;
        if (step.type === 'read') value = bridge.read(step.index);
        else if (step.type === 'act') bridge.act(step.index, step.args);
        else if (step.type === 'random') value = bridge.random();
        else bridge.log(String(step.args[0]));
        steps.push(step);
        // A list may be changed by a later step, and the script must get it as it was.
        values.push(Array.isArray(value) ? value.slice() : value);
        step = step.branches ? step.branches.get(answerOf(value)) : step.next;
      }
    } catch (error) {
      // The script must meet it itself, to catch it or to give it a line.
      failure = { error };
    }
    const recorder = step === END ? undefined : new Recorder(bridge, this.#servedFrom(start), failure);
    while (steps.length > start) {
      steps.pop();
      values.pop();
    }
    return recorder;
  }

  remember(handler: object, { isSound, served }: Recorder): void {
    if (!isSound) return;
    const asked = served.findLastIndex(({ step }) => step.branches) + 1;
    let next = this.#ending(served.slice(asked));
    for (const { step, answer } of served.slice(0, asked).reverse()) {
      const isLinked = (step.branches ? step.branches.get(answer) : step.next) === next;
      if (isLinked) break;
      this.#weight += (step.branches?.size ? 0 : weightOf(step)) + BRANCH_WEIGHT;
      if (typeof answer === 'string') this.#weight += answer.length;
      if (step.branches) step.branches.set(answer, next);
      else step.next = next;
      next = step;
    }
    if (!this.#roots.has(handler)) this.#roots.set(handler, served[0] && asked > 0 ? served[0].step : next);
    if (this.#weight < MOST_WEIGHT) return;
    this.#roots = new WeakMap();
    this.#endings.clear();
    this.#weight = 0;
  }

  #servedFrom(start: number): Served[] {
    return this.#steps.slice(start).map((step, at) => {
      const value = this.#values[start + at];
      return { step, answer: step.branches && answerOf(value), value };
    });
  }

  #ending(served: readonly Served[]): Step {
    // JSON writes -0 as 0, and no operation tells the two apart.
    const id = JSON.stringify(served.map(({ step }) => [step.type, step.index, step.args]));
    return this.#endings.getOrInsertComputed(id, () =>
      served.reduceRight((next, { step }) => {
        this.#weight += weightOf(step) * 2;
        return { ...step, next };
      }, END),
    );
  }
}
