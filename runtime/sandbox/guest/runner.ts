// Runs inside QuickJS. It gives handlers their facts and `fx`, and runs module bodies afresh for each call.
import type { SCRIPT_LIMITS } from '../limits.ts';
import type { Surface } from '../script.ts';

type Exports = Record<string, unknown>;
type Body = (exports: Exports, require: (specifier: string) => Exports) => void;
type Handler = (facts: object, fx: object) => unknown;

export interface HostFunctions {
  /** Serves what the mailbox asks for. An answer that does not fit there comes as JSON. */
  request(): string | undefined;
  act(operation: number, json: string): void;
  log(text: string): void;
  resolve(from: number, specifier: string): number;
  body(module: number): Body;
}

export interface Runner {
  /** JSON: the default export's keys, each with the type of its value. Null if it is no object. */
  inspect(module: number): string;
  /** Prepares one handler of one module, and returns the function that calls it. */
  bind(module: number, name: string, surface: number): () => void;
  addSurface(json: string): number;
  /** JSON: the message and stack of something thrown. */
  describe(thrown: unknown): string;
}

export default function boot(host: HostFunctions & { mailbox: ArrayBuffer }, limitsJson: string): Runner {
  // As in mailbox.ts.
  const [READ, ACT, RANDOM, NUMBER] = [0, 1, 2, -1];
  const mailbox = new Float64Array(host.mailbox);
  const { request } = host;
  const { isArray } = Array;
  const MODULE = Object.freeze(Object.defineProperty({}, '__esModule', { value: true }));
  const limits = JSON.parse(limitsJson) as typeof SCRIPT_LIMITS;
  const bodies: Body[] = [];
  const surfaces: { facts: object; fx: object }[] = [];
  /** The facts read since the game last changed. */
  let known: Record<number, unknown> | undefined;

  function load(module: number, loaded: Exports[]): Exports {
    const exports = (loaded[module] = { __proto__: MODULE });
    const body = (bodies[module] ??= host.body(module));
    body(exports, (specifier) => {
      const imported = host.resolve(module, String(specifier));
      return loaded[imported] ?? load(imported, loaded);
    });
    return exports;
  }

  function read(fact: number): unknown {
    const value = known?.[fact];
    if (value !== undefined) return value;
    mailbox[0] = READ;
    mailbox[1] = fact;
    const json = request();
    const length = mailbox[0];
    known ??= {};
    if (json !== undefined) return (known[fact] = deepFreeze(JSON.parse(json)));
    if (length === NUMBER) return (known[fact] = mailbox[1]);
    const numbers = [];
    for (let at = 0; at < length; at++) numbers[at] = mailbox[at + 1];
    return (known[fact] = numbers);
  }

  function deepFreeze(value: unknown): unknown {
    if (typeof value !== 'object' || value === null) return value;
    for (const part of Object.values(value)) if (typeof part === 'object') deepFreeze(part);
    return Object.freeze(value);
  }

  /** `state` is taken once, by destructuring, and must still show what `setState` does afterwards. */
  function liveView(fact: number): object {
    const now = (): Exports => read(fact) as Exports;
    const refuse = (): never => {
      throw new TypeError('state is read-only. Change it with fx.setState(key, value)');
    };
    return new Proxy(
      {},
      {
        get: (_, key) => Reflect.get(now(), key),
        has: (_, key) => key in now(),
        ownKeys: () => Object.keys(now()),
        getOwnPropertyDescriptor: (_, key) =>
          Object.hasOwn(now(), key)
            ? { value: Reflect.get(now(), key), enumerable: true, configurable: true }
            : undefined,
        set: refuse,
        defineProperty: refuse,
        deleteProperty: refuse,
        setPrototypeOf: refuse,
        preventExtensions: refuse,
      },
    );
  }

  function makeFacts(paths: readonly string[]): object {
    const facts: Record<string, object> = {};
    paths.forEach((path, fact) => {
      const [root = '', field] = path.split('.');
      if (path === 'state') return void (facts.state = liveView(fact));
      // Lists come as copies, so that `roll.faces.sort()` works and changes nothing.
      const get = (): unknown => {
        const value = read(fact);
        return isArray(value) ? [...value] : value;
      };
      const owner = field === undefined ? facts : (facts[root] ??= {});
      Object.defineProperty(owner, field ?? root, { get: Object.freeze(get), enumerable: true });
    });
    for (const path of paths) if (path.includes('.')) Object.freeze(facts[path.slice(0, path.indexOf('.'))]);
    return Object.freeze(facts);
  }

  function checkJson(value: unknown, operation: string, depth: number): void {
    if (depth > limits.argumentDepth)
      throw new TypeError(`fx.${operation} was given data that is circular or too deep`);
    if (value === null || typeof value === 'string' || typeof value === 'boolean' || Number.isFinite(value))
      return;
    const plain =
      typeof value === 'object' && [Object.prototype, null].includes(Object.getPrototypeOf(value));
    if (!plain && !Array.isArray(value)) {
      const what =
        Object(value) === value ? `a ${Object.prototype.toString.call(value).slice(8, -1)}` : show(value);
      throw new TypeError(`fx.${operation} was given ${what}. It takes finite numbers and plain JSON`);
    }
    for (const part of Array.isArray(value) ? value : Object.values(value as object))
      checkJson(part, operation, depth + 1);
  }

  function makeFx(names: readonly string[]): object {
    const operations = names.map((name, operation) => {
      const apply = (...args: unknown[]): void => {
        const first = args[0];
        if (args.length === 1 && typeof first === 'number' && first - first === 0) {
          mailbox[0] = ACT;
          mailbox[1] = operation;
          mailbox[2] = first;
          request();
        } else {
          checkJson(args, name, 0);
          const json = JSON.stringify(args);
          if (json.length > limits.argumentLength) {
            throw new RangeError(
              `fx.${name} was given more than ${limits.argumentLength} characters of JSON`,
            );
          }
          host.act(operation, json);
        }
        known = undefined;
      };
      return [name, Object.freeze(apply)];
    });
    return Object.freeze(Object.fromEntries(operations));
  }

  function show(value: unknown): string {
    if (typeof value !== 'object' || value === null || value instanceof Error) return String(value);
    try {
      return JSON.stringify(value);
    } catch {
      return Object.prototype.toString.call(value);
    }
  }

  const log = (...values: unknown[]): void => host.log(values.map(show).join(' ').slice(0, limits.logLength));
  Object.assign(globalThis, { console: { log, info: log, warn: log, error: log, debug: log } });
  Math.random = () => {
    mailbox[0] = RANDOM;
    request();
    return mailbox[1]!;
  };

  return {
    inspect(module) {
      const handlers = load(module, []).default;
      if (typeof handlers !== 'object' || handlers === null) return 'null';
      const kindOf = (value: unknown): string =>
        typeof value === 'function' ? Object.prototype.toString.call(value).slice(8, -1) : typeof value;
      return JSON.stringify(Object.entries(handlers).map(([key, value]) => [key, kindOf(value)]));
    },
    bind(module, name, surface) {
      const { facts, fx } = surfaces[surface]!;
      return () => {
        // Reading a fact can ask a question of another script, which has other facts.
        const outer = known;
        known = undefined;
        try {
          (load(module, []).default as Record<string, Handler>)[name]!(facts, fx);
        } finally {
          known = outer;
        }
      };
    },
    addSurface(json) {
      const { facts, operations } = JSON.parse(json) as Surface;
      return surfaces.push({ facts: makeFacts(facts), fx: makeFx(operations) }) - 1;
    },
    describe(thrown) {
      const stack = thrown instanceof Error ? String(thrown.stack).slice(0, 4 * limits.logLength) : '';
      return JSON.stringify([show(thrown).slice(0, limits.logLength), stack]);
    },
  };
}
