// The short way in and out of QuickJS. The library's own makes handles, scopes and generators for each crossing,
// which costs several times what a small script does. Here numbers cross through a few words of shared memory.
import {
  Lifetime,
  type EitherFFI,
  type EitherModule,
  type JSContextPointer,
  type JSValueConstPointerPointer,
  type JSValuePointer,
  type JSVoidPointer,
  type QuickJSContext,
  type QuickJSHandle,
  type QuickJSWASMModule,
} from 'quickjs-emscripten-core';
import type { Bridge } from './script.ts';

/** The guest's runner has the same numbers. It writes a request, a fact or operation, and an argument. */
const [READ, ACT] = [0, 1];
/** The host answers with the length of a list of numbers, or one of these, and then the numbers. */
const [NUMBER, ELSEWHERE] = [-1, -2];
const WORDS = 32;
const NOTHING = 0 as JSValuePointer;

export class Mailbox {
  /** The guest's side of it. */
  readonly buffer: QuickJSHandle;
  /** What did not fit, for the guest to get by the usual way: a value, or an error. */
  #overflow: (() => unknown) | undefined;
  readonly #ffi: EitherFFI;
  readonly #ctx: JSContextPointer;
  readonly #address: number;
  #view = new Float64Array();

  /** Any call of a host function with no arguments is taken for a request. */
  constructor(
    module: QuickJSWASMModule,
    private readonly context: QuickJSContext,
    private readonly memory: WebAssembly.Memory,
    bridge: () => Bridge,
    private readonly beforeAct: () => void,
  ) {
    // The library keeps these two to itself.
    const emscripten = (module as unknown as { module: EitherModule }).module;
    this.#ctx = (context as unknown as { ctx: Lifetime<JSContextPointer> }).ctx.value;
    this.#ffi = module.getFFI();
    this.#address = emscripten._malloc(WORDS * 8);
    this.buffer = this.#handleOf(
      this.#ffi.QTS_NewArrayBuffer(this.#ctx, this.#address as JSVoidPointer, WORDS * 8),
    );

    const { callbacks } = emscripten;
    const usualWay = callbacks.callFunction;
    callbacks.callFunction = (asyncify, ctx, self, count, args, id) =>
      count === 0 && this.#serve(bridge()) ? NOTHING : usualWay(asyncify, ctx, self, count, args, id);
  }

  /** Calls a function with no arguments, and returns what it threw, if anything. */
  call(handler: QuickJSHandle): QuickJSHandle | undefined {
    const [ffi, ctx] = [this.#ffi, this.#ctx];
    const result = ffi.QTS_Call(
      ctx,
      handler.value,
      this.context.undefined.value,
      0,
      0 as JSValueConstPointerPointer,
    );
    const thrown = ffi.QTS_ResolveException(ctx, result as JSValuePointer);
    ffi.QTS_FreeValuePointer(ctx, result as JSValuePointer);
    return thrown ? this.#handleOf(thrown) : undefined;
  }

  takeOverflow(): unknown {
    const overflow = this.#overflow;
    this.#overflow = undefined;
    return overflow?.();
  }

  /** A view is emptied when the memory grows. */
  get #words(): Float64Array {
    if (this.#view.length === 0) this.#view = new Float64Array(this.memory.buffer, this.#address, WORDS);
    return this.#view;
  }

  #handleOf(pointer: JSValuePointer): QuickJSHandle {
    const free = (value: JSValuePointer): void => this.#ffi.QTS_FreeValuePointer(this.#ctx, value);
    return new Lifetime(pointer, undefined, free, this.context.runtime);
  }

  /** False if there is an overflow. */
  #serve(bridge: Bridge): boolean {
    const words = this.#words;
    try {
      if (words[0] === READ) return this.#answer(bridge.read(words[1]! | 0));
      if (words[0] !== ACT) return this.#answer(bridge.random());
      const operation = words[1]! | 0;
      const args = [words[2]!];
      this.beforeAct();
      bridge.act(operation, args);
      return true;
    } catch (error) {
      this.#overflow = () => {
        throw error;
      };
      return false;
    }
  }

  #answer(value: unknown): boolean {
    const words = this.#words;
    if (typeof value === 'number') {
      words[0] = NUMBER;
      words[1] = value;
    } else if (Array.isArray(value) && value.length < WORDS && value.every(Number.isFinite)) {
      words[0] = value.length;
      // Adding 0 turns -0 into 0, as JSON would.
      for (let at = 0; at < value.length; at++) words[at + 1] = value[at] + 0;
    } else {
      words[0] = ELSEWHERE;
      this.#overflow = () => value;
    }
    return this.#overflow === undefined;
  }
}
