import type { PackFile } from '../packs/text-file.ts';
import { ScriptError, type ScriptFiles } from './script.ts';

interface Load<Result> {
  pack: string;
  path: string;
  /** What was found at each path that an import was looked for at. */
  lookups: Map<string, PackFile | undefined>;
  outcome: Result | ScriptError;
}

function isSame(one: PackFile | undefined, other: PackFile | undefined): boolean {
  return one?.bytes === other?.bytes && one?.path === other?.path;
}

/** Loads a script once, however many entries name it, until it or one of its imports changes. */
export class Loads<Result> {
  readonly #latest = new WeakMap<Uint8Array, Load<Result>>();

  constructor(private readonly load: (file: PackFile, files: ScriptFiles) => Promise<Result>) {}

  async of(file: PackFile, files: ScriptFiles): Promise<Result> {
    const { outcome } = this.#recall(file, files) ?? (await this.#learn(file, files));
    if (outcome instanceof ScriptError) throw outcome;
    return outcome;
  }

  /** Asking `files` for each import again is also how the loader learns what this entry depends on. */
  #recall({ bytes, path }: PackFile, files: ScriptFiles): Load<Result> | undefined {
    const known = this.#latest.get(bytes);
    if (known?.pack !== files.pack || known.path !== path) return undefined;
    return known.lookups.entries().every(([name, was]) => isSame(files.find(name), was)) ? known : undefined;
  }

  async #learn(file: PackFile, files: ScriptFiles): Promise<Load<Result>> {
    const lookups: Load<Result>['lookups'] = new Map();
    const find = (name: string): PackFile | undefined => lookups.getOrInsert(name, files.find(name));
    const outcome = await this.load(file, { ...files, find }).catch((error: unknown) => {
      if (error instanceof ScriptError) return error;
      throw error;
    });
    const load = { pack: files.pack, path: file.path, lookups, outcome };
    this.#latest.set(file.bytes, load);
    return load;
  }
}
