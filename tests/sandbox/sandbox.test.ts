import { DEBUG_SYNC, RELEASE_SYNC } from 'quickjs-emscripten';
import { afterEach, describe, expect, test } from 'vitest';
import { textSource } from '../../runtime/packs/source.ts';
import { Sandbox } from '../../runtime/sandbox/sandbox.ts';
import { Misuse } from '../../runtime/sandbox/script.ts';

const SURFACE = { facts: ['state', 'roll.faces'], operations: ['emit', 'forbidden'] };

// The debug build aborts on dispose if a handle has leaked.
describe.each([
  ['release', RELEASE_SYNC],
  ['debug', DEBUG_SYNC, 192 * 2 ** 20],
])('the %s build', (_, variant, memory) => {
  const sandbox = new Sandbox(variant, memory);
  const tooMuch = memory ? /192 MiB/ : /32 MiB/;
  // These tests are of what QuickJS itself keeps between calls, so every call must reach it.
  sandbox.memo = undefined;
  afterEach(() => sandbox.dispose());

  async function load(source, others = {}, path = 'scripts/main.js') {
    const { files } = textSource('mod', { [path]: source, ...others });
    const find = (path) => files.has(path) && { path, bytes: files.get(path) };
    const { script } = await sandbox.load(find(path), { pack: 'mod', find });
    const run = { script, name: 'run', surface: SURFACE };
    return () => {
      const emitted = [];
      const bridge = {
        read: (fact) => [{ count: emitted.length }, [3, 1, 2]][fact],
        act(operation, args) {
          if (operation === 1) throw new Misuse('Not here');
          emitted.push(...args);
        },
        random: () => 0.25,
        log: (text) => emitted.push(`log ${text}`),
      };
      sandbox.call(run, bridge, undefined);
      return emitted;
    };
  }
  const handler = (body) => load(`export default {\n  run({ state, roll }, fx) {\n    ${body}\n  },\n};`);
  const failure = async (loading) => {
    try {
      (await loading)();
    } catch (error) {
      return error;
    }
    throw new Error('The script did not fail.');
  };

  test('a handler reads facts, applies operations, draws and logs', async () => {
    const call = await handler(
      `fx.emit(roll.faces.sort(), roll.faces); fx.emit(Math.random()); console.log('a', { b: 1 });`,
    );
    expect(call()).toEqual([[1, 2, 3], [3, 1, 2], 0.25, 'log a {"b":1}']);
  });

  test('state shows what operations have done to it, and cannot be assigned', async () => {
    expect((await handler('fx.emit(state.count); fx.emit({ ...state });'))()).toEqual([0, { count: 1 }]);
    expect((await failure(handler('state.count = 5;'))).message).toMatch(/fx\.setState/);
  });

  test('TypeScript and imports work, and each module runs afresh for each call', async () => {
    const call = await load(
      `import { next } from './lib/count.js';\nlet calls: number = 0;\nexport default { run(_: unknown, fx: any) { fx.emit(++calls, next(), next()); } };`,
      { 'scripts/lib/count.ts': 'let n = 0; export function next(): number { return ++n; }' },
      'scripts/main.ts',
    );
    expect([call(), call()]).toEqual([
      [1, 1, 2],
      [1, 1, 2],
    ]);
  });

  test('nothing that a script can reach keeps a value', async () => {
    const call = await handler(`
      const it = Iterator.from({ next() {} });
      const promise = (async () => {})();
      const found = new Set([globalThis, arguments[0], roll, fx, state, promise.constructor,
        ...[[].values(), ''[Symbol.iterator](), new Map().keys(), new Set().keys(), ''.matchAll(/x/g), it, it.map(x => x),
          function* () {}, async () => {}, async function* () {}, promise].map(Object.getPrototypeOf)]);
      let open = 0;
      for (const value of found) {
        if (Object(value) !== value) continue;
        try { value.kept = 1; open++; } catch {}
        found.add(Object.getPrototypeOf(value));
        for (const key of Reflect.ownKeys(value)) {
          const { value: data, get, set } = Object.getOwnPropertyDescriptor(value, key);
          found.add(data).add(get).add(set);
          if (['constructor', 'toString', 'valueOf'].includes(key)) found.add(value[key]);
        }
      }
      fx.emit(open, found.size > 500);`);
    expect(call()).toEqual([0, true]);
  });

  test('frozen built-ins leave ordinary code working', async () => {
    const call = await handler(`
      class Bust extends Error { constructor() { super('x'); this.name = 'Bust'; this.message = 'y'; } }
      const o = {}; o.toString = () => 'mine'; o.constructor = 1;
      function Old() {} Old.prototype.valueOf = () => 7;
      fx.emit(String(new Bust()), \`\${o}\`, +new Old(), (() => {}) instanceof Function);`);
    expect(call()).toEqual(['Bust: y', 'mine', 7, true]);
  });

  test('there is no clock, timer, network or way to make code from text', async () => {
    const names = ['Date', 'setTimeout', 'fetch', 'process', 'Promise', 'eval', 'WeakRef', 'WebAssembly'];
    expect(
      (await handler(`fx.emit(${JSON.stringify(names)}.filter((name) => name in globalThis));`))(),
    ).toEqual([[]]);
    expect((await failure(handler(`(() => {}).constructor('return 1')();`))).message).toMatch(/from text/);
  });

  test.each([
    ['throw new Error("Oh no");', /^Oh no\.$/],
    ['roll.nothing.at.all;', /TypeError/],
    ['fx.forbidden(1);', /^Not here\.$/],
    ['fx.emit(0 / 0);', /given NaN/],
    ['fx.emit({ deep: [new Map()] });', /given a Map/],
    ['const o = {}; o.o = o; fx.emit(o);', /circular/],
    ['fx.emit("x".repeat(1e6));', /characters of JSON/],
    ['(function again() { again(); })();', /stack overflow/],
  ])('%s fails at its own line', async (body, message) => {
    const error = await failure(handler(body));
    expect(error.message).toMatch(message);
    expect(error.place).toMatchObject({ file: 'scripts/main.js', line: 3 });
  });

  // QuickJS knows only where the loop jumps back to, which can be the end of the statement before it.
  test('an endless loop is placed in its script, at the loop or just before it', async () => {
    const { place } = await failure(
      handler('fx.emit(1);\nfx.emit(2);\nwhile (Math.abs(1) > 0);\nfx.emit(3);'),
    );
    expect(place.file).toBe('scripts/main.js');
    expect([4, 5]).toContain(place.line);
  });

  test.each([
    ['an empty loop', 'for (;;);', /steps/],
    ['a loop that catches its interruption', 'for (;;) try { for (;;); } catch {}', /steps/],
    ['a loop inside an async function', '(async () => { for (;;); })();', /steps/],
    ['a promise', '(async () => { await 1; })();', /async/],
    ['hoarded memory', 'const all = []; for (;;) all.push(new ArrayBuffer(4e6));', tooMuch],
    [
      'hoarded memory that is caught',
      'const all = []; try { for (;;) all.push(new ArrayBuffer(4e6)); } catch {}',
      tooMuch,
    ],
    [
      'deep data in a built-in',
      'let o = []; for (let i = 0; i < 1e5; i++) o = [o]; JSON.stringify(o);',
      /deep|stack/,
    ],
    ['an error that loops when it is shown', 'throw { toJSON() { for (;;); } };', /threw/],
  ])('%s is stopped, and other scripts go on', async (_, body, message) => {
    const innocent = await handler('fx.emit(1);');
    expect((await failure(handler(body))).message).toMatch(message);
    await sandbox.refresh();
    expect(innocent()).toEqual([1]);
  });

  test.each([
    ['export default {\n  run( {\n};', {}, 'scripts/main.js', 3, /does not parse/],
    [
      'import "./other.js";',
      { 'scripts/other.js': '\nlet a; let a;' },
      'scripts/other.js',
      2,
      /redefinition/,
    ],
    ['\nimport fs from "node:fs"; fs;', {}, 'scripts/main.js', 2, /Cannot import/],
    ['\nimport "../../secret.js";', {}, 'scripts/main.js', 2, /Cannot import/],
    ['\nMath.random();', {}, 'scripts/main.js', 2, /top level/],
    [`${'['.repeat(1e5)}${']'.repeat(1e5)}`, {}, 'scripts/main.js', 1, /too deeply/],
  ])('a script that cannot load says where (%#)', async (source, others, file, line, message) => {
    const error = await failure(load(source, others));
    expect(error.message).toMatch(message);
    expect(error.place).toMatchObject({ file, line });
  });

  test('garbage from earlier moves is never blamed on a later one', async () => {
    const call = await handler(
      'const cycle = { buffer: new ArrayBuffer(1e6) }; cycle.self = cycle; fx.emit(1);',
    );
    for (let move = 0; move < 60; move++) {
      await sandbox.refresh();
      expect(call()).toEqual([1]);
    }
  });
});
