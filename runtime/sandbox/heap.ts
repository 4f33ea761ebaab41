const PAGE_BYTES = 65_536;

/** The memory of one QuickJS instance. Its own `setMemoryLimit` caps single allocations, but no total. */
export class Heap extends WebAssembly.Memory {
  /** It has needed its second half. Garbage that QuickJS has not collected may be the reason. */
  grown = false;
  /** An allocation failed. A script can catch that error, but it cannot hide this. */
  exhausted = false;
  readonly #half: number;

  constructor(readonly limitBytes: number) {
    const half = limitBytes / PAGE_BYTES / 2;
    super({ initial: half, maximum: 2 * half });
    this.#half = half;
  }

  override grow(pages: number): number {
    if (this.grown || pages > this.#half) {
      this.exhausted = true;
      throw new RangeError('Out of script memory');
    }
    this.grown = true;
    return super.grow(this.#half);
  }
}
