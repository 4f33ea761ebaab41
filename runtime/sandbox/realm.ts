import {
  DefaultIntrinsics,
  newQuickJSWASMModuleFromVariant,
  newVariant,
  type QuickJSContext,
  type QuickJSHandle,
  type QuickJSSyncVariant,
  type QuickJSWASMModule,
  type VmCallResult,
} from 'quickjs-emscripten-core';
import guestCode from '../../schemas/compiled/guest.json';
import type { Json } from '../../schemas/json.ts';
import { mebibytes } from '../packs/limits.ts';
import { placeAt, quote, type Place } from '../packs/problems.ts';
import type { HostFunctions, Runner } from './guest/runner.ts';
import { Heap } from './heap.ts';
import { SCRIPT_LIMITS } from './limits.ts';
import { Mailbox } from './mailbox.ts';
import { Misuse, ScriptError, scriptLabel, type Bridge, type Script, type Surface } from './script.ts';

/** QuickJS calls the interrupt handler once in this many steps. */
const STEPS_PER_POLL = 10_000;
/** An instance keeps each version of an edited script, so after so many it gives way. */
const MOST_OUTDATED = 200;
const SCRIPT_URL = 'pack:/';

const whileLoading = (): never => {
  throw new Misuse('Only a handler can do this, and not the top level of a script');
};
const LOADING: Bridge = { read: whileLoading, act: whileLoading, random: whileLoading, log() {} };

export type ImportFinder = (from: Script, specifier: string) => Script;

/** One QuickJS instance, with one frozen context that all scripts share. */
export class Realm {
  /** A limit was passed, and the instance may be in any state. */
  broken = false;
  readonly #context: QuickJSContext;
  readonly #heap: Heap;
  readonly #mailbox: Mailbox;
  readonly #runner: Record<keyof Runner, QuickJSHandle>;
  readonly #kept: QuickJSHandle[] = [];
  readonly #modules: Script[] = [];
  readonly #labels = new Set<string>();
  /** By code and path. Each script has its own modules for what it imports, and they share one compiled body. */
  readonly #bodies = new Map<string, Map<string, QuickJSHandle>>();
  readonly #moduleIds = new Map<Script, number>();
  readonly #surfaceIds = new Map<Surface, number>();
  readonly #handlers = new Map<Script, Map<string, QuickJSHandle>>();
  #bridge = LOADING;
  #findImport: ImportFinder | undefined;
  #pollsLeft = Infinity;
  /** An error of the host's that ends the call, whatever the script does with it. */
  #abort: unknown;

  static async create(variant: QuickJSSyncVariant, memoryBytes: number): Promise<Realm> {
    const heap = new Heap(memoryBytes);
    const module = await newQuickJSWASMModuleFromVariant(newVariant(variant, { wasmMemory: heap }));
    const runtime = module.newRuntime();
    runtime.setMaxStackSize(SCRIPT_LIMITS.stackBytes);
    return new Realm(runtime.newContext({ intrinsics: { ...DefaultIntrinsics, Date: false } }), heap, module);
  }

  private constructor(context: QuickJSContext, heap: Heap, module: QuickJSWASMModule) {
    this.#context = context;
    this.#heap = heap;
    context.runtime.setInterruptHandler(
      () => --this.#pollsLeft < 0 || heap.exhausted || this.#abort !== undefined,
    );

    const host = this.#keep(context.newObject());
    this.#mailbox = new Mailbox(
      module,
      context,
      heap,
      () => this.#bridge,
      () => this.#locate(),
    );
    context.setProp(host, 'mailbox', this.#keep(this.#mailbox.buffer));
    for (const [name, serve] of Object.entries(this.#hostFunctions())) {
      const guarded = (...args: QuickJSHandle[]): QuickJSHandle | void | VmCallResult<QuickJSHandle> => {
        try {
          return serve(args[0] ?? context.undefined, args[1] ?? context.undefined);
        } catch (error) {
          if (!(error instanceof Misuse)) this.#abort ??= error;
          return { error: context.newError(error instanceof Misuse ? error.message : 'Stopped') };
        }
      };
      context.setProp(host, name, this.#keep(context.newFunction(name, guarded)));
    }

    const limits = this.#keep(context.newString(JSON.stringify(SCRIPT_LIMITS)));
    const [runner = context.undefined] = guestCode.map((code) => {
      const source = `(() => { const exports = {}; ${code}(exports); return exports.default; })()`;
      const start = this.#keep(context.unwrapResult(context.evalCode(source, 'sandbox', { type: 'global' })));
      return this.#keep(context.unwrapResult(context.callFunction(start, context.undefined, host, limits)));
    });
    const method = (name: keyof Runner): QuickJSHandle => this.#keep(context.getProp(runner, name));
    this.#runner = {
      inspect: method('inspect'),
      bind: method('bind'),
      addSurface: method('addSurface'),
      describe: method('describe'),
    };
  }

  /** True when a fresh instance would serve better. */
  get worn(): boolean {
    return this.broken || this.#heap.grown || this.#bodies.size > 2 * this.#labels.size + MOST_OUTDATED;
  }

  /** Runs the module's body, and lists the keys of its default export with the kind of each value. */
  inspect(script: Script, findImport: ImportFinder): [key: string, kind: string][] | null {
    this.#findImport = findImport;
    try {
      const json = this.#guard(script, LOADING, () => this.#invoke('inspect', this.#moduleId(script)));
      return JSON.parse(json.consume((text) => this.#context.getString(text))) as [string, string][] | null;
    } finally {
      this.#findImport = undefined;
    }
  }

  call(script: Script, name: string, surface: Surface, bridge: Bridge): void {
    this.#guard(script, bridge, () => {
      const error = this.#mailbox.call(this.#handler(script, name, surface));
      return (error ? { error } : { value: this.#context.undefined }) as VmCallResult<QuickJSHandle>;
    });
  }

  /** Frees the instance. QuickJS aborts here if a handle has leaked. */
  dispose(): void {
    if (this.broken) return;
    for (const handle of this.#kept) handle.dispose();
    this.#context.dispose();
    this.#context.runtime.dispose();
  }

  #hostFunctions(): Record<
    keyof HostFunctions,
    (a: QuickJSHandle, b: QuickJSHandle) => QuickJSHandle | void
  > {
    const context = this.#context;
    const moduleAt = (id: QuickJSHandle): Script => this.#modules[context.getNumber(id)]!;
    return {
      request: () => context.newString(JSON.stringify(this.#mailbox.takeOverflow())),
      act: (operation, args) => {
        this.#locate();
        this.#bridge.act(context.getNumber(operation), JSON.parse(context.getString(args)) as Json[]);
      },
      log: (text) => {
        this.#locate();
        this.#bridge.log(context.getString(text));
      },
      resolve: (from, name) => {
        const [script, specifier] = [moduleAt(from), context.getString(name)];
        const imported = script.imports.get(specifier) ?? this.#findImport?.(script, specifier);
        if (!imported) throw new Misuse(`Import ${quote(specifier)} at the top of the script`);
        script.imports.set(specifier, imported);
        return context.newNumber(this.#moduleId(imported));
      },
      body: (id) => this.#bodyOf(moduleAt(id)).dup(),
    };
  }

  #bodyOf(script: Script): QuickJSHandle {
    const { code, path } = script;
    return this.#bodies.getOrInsert(code, new Map()).getOrInsertComputed(path, () => {
      const compiled = this.#context.evalCode(code, SCRIPT_URL + path, { type: 'global', strict: true });
      if (compiled.error) throw this.#scriptError(script, compiled.error);
      return this.#keep(compiled.value);
    });
  }

  #locate(): void {
    const { locate } = this.#bridge;
    if (!locate) return;
    const stack = this.#context.evalCode('new Error().stack', 'sandbox', { type: 'global' });
    const place = stack.error ? undefined : placeInStack(this.#context.getString(stack.value));
    stack.dispose();
    if (place) locate(place);
  }

  #handler(script: Script, name: string, surface: Surface): QuickJSHandle {
    const known = this.#handlers.get(script)?.get(name);
    if (known) return known;

    const context = this.#context;
    const surfaceId =
      this.#surfaceIds.get(surface) ??
      context
        .unwrapResult(this.#invoke('addSurface', JSON.stringify(surface)))
        .consume((id) => context.getNumber(id));
    this.#surfaceIds.set(surface, surfaceId);
    const handler = this.#keep(
      context.unwrapResult(this.#invoke('bind', this.#moduleId(script), name, surfaceId)),
    );
    this.#handlers.set(
      script,
      (this.#handlers.get(script) ?? new Map<string, QuickJSHandle>()).set(name, handler),
    );
    return handler;
  }

  /** Runs script code under the limits. Calls nest when one script's operation is adjusted by another. */
  #guard(script: Script, bridge: Bridge, run: () => VmCallResult<QuickJSHandle>): QuickJSHandle {
    const [outerBridge, outerPolls] = [this.#bridge, this.#pollsLeft];
    this.#bridge = bridge;
    this.#pollsLeft = SCRIPT_LIMITS.steps / STEPS_PER_POLL;
    try {
      const result = run();
      const limit = this.#limitPassed();
      if (!limit && !this.#abort && !result.error) return result.value;

      this.broken ||= limit !== undefined;
      const abort = this.#abort;
      this.#abort = undefined;
      this.#pollsLeft = 2;
      const thrown =
        result.error && !this.#heap.exhausted ? this.#scriptError(script, result.error) : undefined;
      if (!result.error) result.value.dispose();
      throw abort ?? (limit ? new ScriptError(limit, thrown?.place ?? placeAt(script.path)) : thrown);
    } catch (error) {
      // Deep recursion inside QuickJS's own parser or JSON code overflows the host's stack.
      const crashed = error instanceof RangeError || error instanceof WebAssembly.RuntimeError;
      if (!crashed && (this.broken || !this.#heap.exhausted)) throw error;
      this.broken = true;
      throw new ScriptError(
        this.#limitPassed() ?? 'The script nests code or data too deeply.',
        placeAt(script.path),
      );
    } finally {
      this.#bridge = outerBridge;
      this.#pollsLeft = outerPolls;
    }
  }

  #limitPassed(): string | undefined {
    if (this.#heap.exhausted)
      return `The script used more than ${mebibytes(this.#heap.limitBytes)} of memory.`;
    if (this.#pollsLeft < 0) {
      return `The script took more than ${SCRIPT_LIMITS.steps.toLocaleString('en')} steps. Does a loop never end?`;
    }
    return this.#context.runtime.hasPendingJob()
      ? 'Scripts cannot use async functions or promises.'
      : undefined;
  }

  #scriptError(script: Script, thrown: QuickJSHandle): ScriptError {
    const context = this.#context;
    const described = thrown.consume((value) =>
      context.callFunction(this.#runner.describe, context.undefined, value),
    );
    const json = described.error ? '["The script threw an error", ""]' : context.getString(described.value);
    described.dispose();
    const [message, stack] = JSON.parse(json) as [string, string];
    return new ScriptError(
      `${message.replace(/^Error: |\.$/g, '')}.`,
      placeInStack(stack) ?? placeAt(script.path),
    );
  }

  #invoke(method: keyof Runner, ...args: (string | number)[]): VmCallResult<QuickJSHandle> {
    const context = this.#context;
    const handles = args.map((arg) =>
      typeof arg === 'number' ? context.newNumber(arg) : context.newString(arg),
    );
    const result = context.callFunction(this.#runner[method], context.undefined, handles);
    for (const handle of handles) handle.dispose();
    return result;
  }

  #moduleId(script: Script): number {
    return this.#moduleIds.getOrInsertComputed(script, () => {
      this.#labels.add(scriptLabel(script));
      return this.#modules.push(script) - 1;
    });
  }

  #keep(handle: QuickJSHandle): QuickJSHandle {
    this.#kept.push(handle);
    return handle;
  }
}

function placeInStack(stack: string): Place | undefined {
  const [, file, line, column] = new RegExp(`${SCRIPT_URL}(.+?):(\\d+):(\\d+)`).exec(stack) ?? [];
  // The first line also holds the wrapper, so its columns are not the author's.
  return file === undefined ? undefined : placeAt(file, Number(line), line === '1' ? 1 : Number(column));
}
