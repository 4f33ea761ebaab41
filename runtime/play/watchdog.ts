import type { Running } from '../sandbox/sandbox.ts';
import { scriptLabel } from '../sandbox/script.ts';

export const WATCHDOG_MS = 2_000;
const TICK_MS = 100;

/**
 * Times the scripts of one move from outside the worker. It counts ticks and does not read the clock, so
 * that a busy page or a sleeping laptop blames nobody.
 */
export class Watchdog {
  readonly #suspects = new Map<string, { running: Running; ticks: number }>();
  #current: { ticks: number } | undefined;
  #timer: ReturnType<typeof setInterval> | undefined;

  /** `bite` is given whoever took most of the time. */
  constructor(private readonly bite: (culprit: Running) => void) {}

  /** Null says that the move is over. */
  hear(running: Running | null): void {
    if (!running) return this.stop();
    const id = running.entry?.address ?? scriptLabel(running.script);
    const suspect = this.#suspects.get(id) ?? { running, ticks: 0 };
    this.#suspects.set(id, (this.#current = suspect));
    this.#timer ??= setInterval(() => this.#tick(), TICK_MS);
  }

  stop(): void {
    clearInterval(this.#timer);
    this.#timer = undefined;
    this.#suspects.clear();
  }

  #tick(): void {
    if (this.#current) this.#current.ticks++;
    const suspects = [...this.#suspects.values()].sort((a, b) => b.ticks - a.ticks);
    const ticks = suspects.reduce((sum, suspect) => sum + suspect.ticks, 0);
    if (ticks * TICK_MS < WATCHDOG_MS || !suspects[0]) return;
    this.stop();
    this.bite(suspects[0].running);
  }
}
