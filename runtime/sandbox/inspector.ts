import { pathKey } from '../packs/source.ts';
import type { PackFile } from '../packs/text-file.ts';
import { Sandbox, type LoadedScript, type Running } from './sandbox.ts';
import { ScriptError } from './script.ts';

export interface Inspection {
  /** The paths that its imports were looked for at. */
  asked: string[];
  outcome: Pick<LoadedScript, 'exported'> | Pick<ScriptError, 'message' | 'place' | 'code'>;
}

/** Tries whether scripts load, for a caller in another thread who will never run them. */
export class Inspector {
  readonly #sandbox = new Sandbox();
  #scripts = new Map<string, PackFile>();

  constructor(announce: (running: Running | null) => void) {
    this.#sandbox.announce = announce;
  }

  /** Starts QuickJS, while the caller has other things to do. */
  async warmUp(): Promise<void> {
    await this.inspect('', {
      path: 'warm-up.js',
      bytes: new TextEncoder().encode('export default { a(b) {} };'),
    });
  }

  /** `scripts` are all those of the pack. They may be left out if they are the same as last time. */
  async inspect(pack: string, file: PackFile, scripts?: readonly PackFile[]): Promise<Inspection> {
    if (scripts) this.#scripts = new Map(scripts.map((script) => [pathKey(script.path), script]));
    const asked: string[] = [];
    const find = (path: string): PackFile | undefined => {
      asked.push(path);
      return this.#scripts.get(pathKey(path));
    };
    try {
      const { exported } = await this.#sandbox.load(file, { pack, scripts: [], find });
      return { asked, outcome: { exported } };
    } catch (error) {
      if (!(error instanceof ScriptError)) throw error;
      return { asked, outcome: { message: error.message, place: error.place, code: error.code } };
    }
  }
}
