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

/** What one version of the packs shows of an entry. */
export interface Estimate {
  /** A hash of all that the entry is. */
  definition: string;
  trials: Trial[];
  /** What the entry adds to each trial. */
  gains: number[];
}

interface Prints {
  definition: string;
  /** Also of all that the others are while they stay out of play. */
  inSetting: number;
}

/** The fields that have no bearing on a game until their entry comes into play. */
const OWN_FIELDS = new Set(['name', 'description', 'icon', 'sound', 'params', 'state', 'rules', 'script']);
/** As many as a number can hold. */
const PRINT_DIGITS = 13;
/** Chance alone moves about one mean in a thousand by so many standard errors. */
const CLEAR_CHANGE = 3.5;

function meanOf(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/**
 * An entry's worth in one version of a job. Almost any change gives some trials other luck, and a bot that followed
 * that would play differently for no cause. So the worth of the `first` version stands, unless the entry itself has
 * changed or the trials clearly show that it is worth something else now.
 */
export function worthOf(estimate: Estimate, first: Estimate): number {
  const changes = estimate.gains.map((gain, at) => gain - first.gains[at]!);
  const change = meanOf(changes);
  const error = Math.sqrt(meanOf(changes.map((one) => (one - change) ** 2)) / (changes.length - 1));
  const isNew = estimate.definition !== first.definition || Math.abs(change) > CLEAR_CHANGE * error;
  return meanOf((isNew ? estimate : first).gains);
}

function printsOf(entries: Entries): Map<Playable, Prints> {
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
      const definition = hashOfJson([entry.address, entry.linked, authors]);
      const inSetting = parseInt(hashOfJson([setting, definition]).slice(0, PRINT_DIGITS), 16);
      return [entry, { definition, inSetting }];
    }),
  );
}

/** Finds what goods are worth in one version of the packs. After an edit, most of the earlier trials still hold. */
export class Appraiser {
  readonly #appraisal: Appraisal;
  readonly #prints: Map<Playable, Prints>;
  readonly #current: Set<number>;
  #without: Trial[] | undefined;

  /** The game must have an appraisal. `onMove` is for the watchdog. */
  constructor(
    private readonly specimen: Specimen,
    private readonly onMove?: () => void,
  ) {
    this.#appraisal = specimen.study.appraisal!;
    this.#prints = printsOf(specimen.entries);
    this.#current = new Set(this.#prints.values().map(({ inSetting }) => inSetting));
  }

  /** `earlier` are this entry's trials in any other version, or none. */
  appraise(entry: Playable, earlier: readonly Trial[]): Estimate {
    const without = (this.#without ??= this.#trials(undefined, []));
    const trials = this.#trials(entry, earlier);
    const gains = trials.map(({ value }, at) => value - without[at]!.value);
    return { definition: this.#prints.get(entry)!.definition, trials, gains };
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
      return { value, met: Array.from(met, (other) => this.#prints.get(other)!.inSetting) };
    } finally {
      roles.met = undefined;
    }
  }
}
