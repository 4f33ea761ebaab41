import { saturate } from '../../effects/numbers.ts';
import { ScoringTable } from './scoring.ts';

type Switch = ['banFace', face: number] | ['ban' | 'allow', combination: string];

/** Past so many, all the variants are forgotten. */
const MOST_VARIANTS = 64;
const MOST_RECENT = 8;

/** Builds the scoring table that the answers to one `table` question make of the content's. */
export class TableDraft {
  /** By the switches that they have, in a fixed order. */
  readonly #variants = new Map<string, ScoringTable>();
  #switches: Switch[] = [];
  #bonuses: number[] | undefined;
  /** The variants that were last looked up there, which saves making their ids. */
  #recent: { switches: readonly Switch[]; table: ScoringTable }[] = [];

  constructor(private readonly base: ScoringTable) {}

  start(): void {
    this.#switches = [];
    this.#bonuses = undefined;
  }

  switch(change: Switch): void {
    this.#switches.push(change);
  }

  addPoints(combination: string, points: number): void {
    const { combinations, bonuses: none } = this.base;
    let place = combinations.length - 1;
    while (place >= 0 && combinations[place] !== combination) place--;
    if (place < 0) return;
    const bonuses = (this.#bonuses ??= none.slice());
    bonuses[place] = saturate(bonuses[place]! + points);
  }

  finish(): ScoringTable {
    const switches = this.#switches;
    let table =
      switches.length === 0
        ? this.base
        : this.#recent.find((known) => areSame(switches, known.switches))?.table;
    if (!table) {
      table = this.#variant(switches);
      this.#recent = [{ switches, table }, ...this.#recent.slice(0, MOST_RECENT - 1)];
    }
    return this.#bonuses ? table.withBonuses(this.#bonuses) : table;
  }

  /** A ban outweighs an allowance, whichever came first. */
  #variant(switches: readonly Switch[]): ScoringTable {
    const { base } = this;
    if (this.#variants.size >= MOST_VARIANTS) this.#variants.clear();
    return this.#variants.getOrInsertComputed([...new Set(switches.map(String))].sort().join(), () => {
      const patterns = base.all.map((pattern) => {
        const mine = switches.filter(([change, subject]) =>
          change === 'banFace' ? pattern.faces.includes(subject) : subject === pattern.combination,
        );
        const has = (wanted: string): boolean => mine.some(([change]) => change === wanted);
        return { ...pattern, dormant: has('banFace') || has('ban') || (pattern.dormant && !has('allow')) };
      });
      return new ScoringTable(patterns);
    });
  }
}

function areSame(these: readonly Switch[], those: readonly Switch[]): boolean {
  if (these.length !== those.length) return false;
  for (let at = 0; at < these.length; at++)
    if (these[at]![0] !== those[at]![0] || these[at]![1] !== those[at]![1]) return false;
  return true;
}
