// Which starts a job plays. Unless it names them, they are those that have the entries that it is about.
import { inMenuOrder, need, type Entries, type Game } from '../games/game.ts';
import type { Study } from '../games/study.ts';
import { isShipped } from '../packs/entry.ts';
import { quote } from '../packs/problems.ts';
import { BadRequest, type Doubt, type Request } from './job.ts';
import { findAddress, isOutside } from './names.ts';

/** One version of the packs. */
export interface Loaded {
  entries: Entries;
  study: Study;
}

export class Starts {
  /** Those that every version has. */
  readonly #shared: string[];
  /** The same, with those on the menu first. */
  readonly #byUse: string[];
  readonly #all: string[];
  readonly #modded: string[];
  readonly #reaches = new Map<string, (address: string) => boolean>();

  constructor(
    private readonly game: Game,
    private readonly loaded: readonly Loaded[],
  ) {
    const entries = loaded.flatMap((version) => inMenuOrder(version.entries.values()));
    const addressesOf = (some: typeof entries): string[] => [...new Set(some.map(({ address }) => address))];
    const isShared = (address: string): boolean => loaded.every((version) => version.entries.has(address));
    this.#all = addressesOf(entries.filter(({ kind }) => kind === game.startKind));
    this.#shared = this.#all.filter(isShared);
    const isOnMenu = (start: string): number =>
      Number(game.isOnMenu?.(need(loaded[0]!.entries, start)) ?? true);
    this.#byUse = this.#shared.toSorted((a, b) => isOnMenu(b) - isOnMenu(a));
    this.#modded = addressesOf(
      entries.filter((entry) => !isShipped(entry) || entry.edits.length > 0 || !isShared(entry.address)),
    );
    if (this.#shared.length === 0)
      throw new BadRequest(`The versions have no ${this.#study.startField} in common.`);
  }

  /** `named` are the entries that the request is about, and `measured` those that it measures all together. */
  choose(asked: Request['starts'], named: readonly string[], measured: readonly string[]): string[] {
    const shared = this.#shared;
    if (asked === 'all') return shared;
    if (asked?.length) return asked.map((name) => this.#find(name));

    const having = named.map((address) => this.#having(address)).filter(({ length }) => length > 0);
    // Where no run is won, the starts are difficulties, and all of them are of interest.
    const { canBeWon } = this.#study;
    if (having.length === 0) return canBeWon ? [this.#forMost([...this.#modded, ...measured])] : shared;
    return shared.filter((start) =>
      having.some((starts) => (canBeWon ? starts[0] === start : starts.includes(start))),
    );
  }

  canMeet(starts: readonly string[], address: string): boolean {
    return starts.some((start) => this.#has(start, address));
  }

  /** Those of the `named` entries, or without any of those that mods add or change, that the runs may not meet. */
  inDoubt(chosen: readonly string[], named: readonly string[], acts: (address: string) => boolean): Doubt[] {
    return (named.length > 0 ? named : this.#modded).flatMap((address): Doubt[] => {
      if (this.canMeet(chosen, address)) return named.length === 0 && acts(address) ? [{ address }] : [];
      const start = this.#having(address)[0] ?? this.#all.find((other) => this.#has(other, address));
      return [{ address, ...(start !== undefined && { start, isPlayable: this.#shared.includes(start) }) }];
    });
  }

  get #study(): Study {
    return this.loaded[0]!.study;
  }

  #find(name: string): string {
    if (isOutside(name, this.#shared, this.#all))
      throw new BadRequest(`Not every version has ${quote(name)}, so there is nothing to compare it with.`);
    return findAddress(name, this.#shared, this.#study.startField);
  }

  #having(address: string): string[] {
    return this.#byUse.filter((start) => this.#has(start, address));
  }

  /** The usual start, unless another has more than twice as many of these entries. */
  #forMost(addresses: readonly string[]): string {
    const starts = this.#byUse;
    const counts = starts.map((start) => addresses.filter((address) => this.#has(start, address)).length);
    const most = Math.max(...counts);
    return starts[most > 2 * counts[0]! ? counts.indexOf(most) : 0]!;
  }

  /** In any version. */
  #has(start: string, address: string): boolean {
    return this.#reaches.getOrInsertComputed(start, () => {
      const tests = this.loaded.flatMap(({ entries, study }) => {
        const own = entries.get(start);
        const meets = own && study.reach?.(own);
        return own ? [{ entries, meets }] : [];
      });
      return (other) =>
        tests.some(({ entries, meets }) => {
          const entry = entries.get(other);
          return entry && (entry.kind === this.game.startKind ? other === start : (meets?.(entry) ?? true));
        });
    })(address);
  }
}
