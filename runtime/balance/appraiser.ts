import { sha256 } from '@noble/hashes/sha2.js';
import type { Playable } from '../effects/program.ts';
import type { Entries } from '../games/game.ts';
import type { Appraisal } from '../games/study.ts';
import type { Pack } from '../packs/pack.ts';
import { hashOfJson } from './findings.ts';
import type { Specimen } from './runner.ts';

/** How a trial came out. It would come out the same with any packs that have all the prints that it `met`. */
export interface Trial {
  value: number;
  met: number[];
}

/** The fields that have no bearing on a game until their entry comes into play. */
const OWN_FIELDS = new Set(['name', 'description', 'icon', 'sound', 'params', 'state', 'rules', 'script']);
/** As many as a number can hold. */
const PRINT_DIGITS = 13;

/** For each entry, a hash of all that it is, and of all that the others are while they stay out of play. */
function printsOf(entries: Entries): Map<Playable, number> {
  const all = [...entries.values()];
  const setting = hashOfJson(
    all.map(({ address, linked, program }) => [
      address,
      Object.entries(linked).filter(([field]) => !OWN_FIELDS.has(field)),
      program.reactions.size > 0,
    ]),
  );
  const known = new Map<Pack, string>();
  const scriptsOf = (pack: Pack): string =>
    known.getOrInsertComputed(pack, () =>
      hashOfJson(pack.scripts.map(({ path, bytes }) => [path, sha256(bytes).toHex()])),
    );
  return new Map(
    all.map((entry) => {
      // What a bare id or a script's path means depends on the pack that wrote it.
      const authors = [{ pack: entry.pack, field: [] }, ...entry.edits].map(({ pack, field }) => [
        field,
        pack.manifest.id,
        pack.dependencies,
        'script' in entry.data && scriptsOf(pack),
      ]);
      const hash = hashOfJson([setting, entry.address, entry.linked, authors]);
      return [entry, parseInt(hash.slice(0, PRINT_DIGITS), 16)];
    }),
  );
}

/** Finds what goods are worth in one version of the packs. After an edit, most of the earlier trials still hold. */
export class Appraiser {
  readonly #appraisal: Appraisal;
  readonly #prints: Map<Playable, number>;
  readonly #current: Set<number>;
  #without: Trial[] | undefined;

  /** The game must have an appraisal. `onMove` is for the watchdog. */
  constructor(
    private readonly specimen: Specimen,
    private readonly onMove?: () => void,
  ) {
    this.#appraisal = specimen.study.appraisal!;
    this.#prints = printsOf(specimen.entries);
    this.#current = new Set(this.#prints.values());
  }

  /** `earlier` are this entry's trials in any other version, or none. */
  appraise(entry: Playable, earlier: readonly Trial[]): { worth: number; trials: Trial[] } {
    const without = (this.#without ??= this.#trials(undefined, []));
    const trials = this.#trials(entry, earlier);
    const gain = trials.reduce((sum, { value }, at) => sum + (value - without[at]!.value), 0);
    return { worth: gain / trials.length, trials };
  }

  #trials(entry: Playable | undefined, earlier: readonly Trial[]): Trial[] {
    return Array.from({ length: this.#appraisal.trials }, (_, at) =>
      earlier[at]?.met.every((print) => this.#current.has(print)) ? earlier[at] : this.#play(entry, at),
    );
  }

  #play(entry: Playable | undefined, trial: number): Trial {
    const { roles } = this.specimen.study.effects.roster;
    const met = (roles.met = new Set<Playable>());
    try {
      const value = this.#appraisal.play(trial, entry, this.onMove);
      return { value, met: Array.from(met, (other) => this.#prints.get(other)!) };
    } finally {
      roles.met = undefined;
    }
  }
}
