// Runs inside QuickJS. It gives handlers their facts and `fx`, and runs module bodies afresh for each call.
import type { SCRIPT_LIMITS } from '../limits.ts';
import type { Surface } from '../script.ts';

type Exports = Record<string, unknown>;
type Body = (exports: Exports, require: (specifier: string) => Exports) => void;
type Handler = (facts: object, fx: object) => unknown;

export interface HostFunctions {
  /** A number, or JSON. */
  read(fact: number): number | string;
  act(operation: number, numberOrJson: number | string): void;
  random(): number;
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

export default function boot(host: HostFunctions, limitsJson: string): Runner {
  const limits = JSON.parse(limitsJson) as typeof SCRIPT_LIMITS;
  const bodies: Body[] = [];
  const surfaces: { facts: object; fx: object }[] = [];
  /** The facts read since the game last changed. */
  let known: unknown[] = [];

  function load(module: number, loaded: Exports[]): Exports {
    const exports = (loaded[module] = {});
    const body = (bodies[module] ??= host.body(module));
    body(exports, (specifier) => {
      const imported = host.resolve(module, String(specifier));
      return loaded[imported] ?? load(imported, loaded);
    });
    return exports;
  }

  function read(fact: number): unknown {
    if (known[fact] === undefined) {
      const value = host.read(fact);
      known[fact] = typeof value === 'number' ? value : deepFreeze(JSON.parse(value));
    }
    return known[fact];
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
        return Array.isArray(value) ? value.slice() : value;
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
        if (args.length === 1 && Number.isFinite(args[0])) host.act(operation, args[0] as number);
        else {
          checkJson(args, name, 0);
          const json = JSON.stringify(args);
          if (json.length > limits.argumentLength) {
            throw new RangeError(
              `fx.${name} was given more than ${limits.argumentLength} characters of JSON`,
            );
          }
          host.act(operation, json);
        }
        known = [];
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
  Math.random = () => host.random();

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
        known = [];
        (load(module, []).default as Record<string, Handler>)[name]!(facts, fx);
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
