// Runs inside QuickJS, once, before any script. It leaves nowhere to keep a value between calls.

export default function lockdown(): void {
  const prototypeOf = Object.getPrototypeOf as (value: unknown) => object;
  const functionKinds = [() => {}, function* () {}, async () => {}, async function* () {}].map(prototypeOf);

  // Weak references show when memory is collected, which differs from run to run.
  for (const name of ['eval', 'Promise', 'WeakRef', 'FinalizationRegistry', 'SharedArrayBuffer']) {
    Reflect.deleteProperty(globalThis, name);
  }
  for (const kind of functionKinds) {
    const refuse = function (): never {
      throw new TypeError('Scripts cannot make functions from text');
    };
    refuse.prototype = kind;
    Object.defineProperty(kind, 'constructor', { value: refuse });
  }
  Object.defineProperty(globalThis, 'Function', { value: Function.prototype.constructor });

  // Freezing a prototype also stops `this.name = ...` on all that inherits from it. A setter allows that again.
  const behindGetters: unknown[] = [];
  const errors = Object.getOwnPropertyNames(globalThis).filter((name) => name.endsWith('Error'));
  for (const name of ['Object', 'Function', 'Array', 'Map', 'Set', ...errors]) {
    const { prototype } = Reflect.get(globalThis, name) as { prototype: object };
    const common = ['constructor', 'toString', 'valueOf', 'name', 'message'];
    for (const key of name === 'Object' ? Object.getOwnPropertyNames(prototype) : common) {
      const descriptor = Object.getOwnPropertyDescriptor(prototype, key);
      if (!descriptor?.writable) continue;
      const inherited: unknown = descriptor.value;
      behindGetters.push(inherited);
      Object.defineProperty(prototype, key, {
        get: () => inherited,
        set(this: object, value: unknown) {
          Object.defineProperty(this, key, { value, writable: true, enumerable: true, configurable: true });
        },
      });
    }
  }

  // No global name leads to these prototypes, so they are reached through values that have them.
  const iterators = Reflect.get(globalThis, 'Iterator') as
    { from(source: object): { map(by: () => void): object } } | undefined;
  const wrapped = iterators?.from({ next() {} });
  const reached = new Set<unknown>([
    globalThis,
    ...functionKinds,
    ...behindGetters,
    [][Symbol.iterator](),
    ''[Symbol.iterator](),
    ''.matchAll(/x/g),
    new Map().keys(),
    new Set().keys(),
    (async () => {})(),
    wrapped,
    wrapped?.map(() => {}),
  ]);
  for (const value of reached) {
    if (Object(value) !== value) continue;
    const object = Object.freeze(value as object);
    reached.add(prototypeOf(object));
    for (const key of Reflect.ownKeys(object)) {
      const descriptor = Object.getOwnPropertyDescriptor(object, key) as Record<string, unknown>;
      reached.add(descriptor.value).add(descriptor.get).add(descriptor.set);
    }
  }
}
