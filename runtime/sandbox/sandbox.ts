import type { QuickJSSyncVariant } from 'quickjs-emscripten-core';
import { placeAt } from '../packs/problems.ts';
import { decodeText } from '../packs/source.ts';
import type { PackFile } from '../packs/text-file.ts';
import { SCRIPT_LIMITS } from './limits.ts';
import { Loads } from './loads.ts';
import { Memo } from './memo.ts';
import type { ImportFinder, Realm } from './realm.ts';
import {
  STALLED,
  ScriptError,
  scriptLabel,
  type Bridge,
  type Script,
  type ScriptFiles,
  type Surface,
} from './script.ts';
import type * as Transpiler from './transpile.ts';

export interface LoadedScript {
  script: Script;
  /** The keys of the default export, each with the kind of its value. Null if that is no object. */
  exported: [key: string, kind: string][] | null;
}

/** One function of a script's default export. Its calls are remembered for as long as this object lives. */
export interface Handler {
  script: Script;
  name: string;
  surface: Surface;
}

/** A script that is loading, or that runs for an entry. */
export interface Running {
  script: Pick<Script, 'pack' | 'path'>;
  entry?: { address: string; name: string };
}

/** Runs scripts in QuickJS, which is fetched with the first script and replaced when it is worn. */
export class Sandbox {
  /** The labels of scripts that the watchdog had to stop while they loaded. They are not run again. */
  stalled: readonly string[] = [];
  /** Told when another script is about to run: a built-in that never returns leaves no other way to find out. */
  announce: ((running: Running | null) => void) | undefined;
  /** Without it, every call enters QuickJS. */
  memo: Memo | undefined = new Memo();
  /** Scripts that are known to load. They wait for the next `refresh`, so a menu or a check needs no QuickJS. */
  trusted: ReadonlySet<Uint8Array> = new Set();
  readonly #waiting: [Script, PackFile, ScriptFiles][] = [];
  readonly #loads = new Loads((file, files) => this.#loadAfresh(file, files));
  #realm: Realm | undefined;
  #transpiler: typeof Transpiler | undefined;
  #running: Running | null = null;

  /** The parameters are for QuickJS's debug build, which needs far more memory for itself. */
  constructor(
    private readonly variant?: QuickJSSyncVariant,
    private readonly memoryBytes: number = SCRIPT_LIMITS.memoryBytes,
  ) {}

  /** Call between moves. Starting an instance is asynchronous, so it cannot happen in the middle of one. */
  async refresh(): Promise<void> {
    if (this.#realm?.worn) await this.#freshRealm();
    for (; this.#waiting[0]; this.#waiting.shift()) {
      const [script, file, files] = this.#waiting[0];
      Object.assign(script, (await this.run(file, files)).script);
    }
  }

  /** Announces that no script is running. Call after each move. */
  readonly rest = (): void => this.#enter(null);

  /** Does work that may run scripts, on a sound instance. */
  async use<Value>(work: () => Value | Promise<Value>): Promise<Value> {
    await this.refresh();
    try {
      return await work();
    } finally {
      this.rest();
    }
  }

  /** Throws a `ScriptError` if the script, or one that it imports, does not load. */
  async load(file: PackFile, files: ScriptFiles): Promise<LoadedScript> {
    if (this.stalled.includes(scriptLabel({ pack: files.pack, path: file.path })))
      throw new ScriptError(STALLED, placeAt(file.path));
    return this.#loads.of(file, files);
  }

  async #loadAfresh(file: PackFile, files: ScriptFiles): Promise<LoadedScript> {
    const mayWait = !this.#realm && this.trusted.has(file.bytes) && file.path.endsWith('.js');
    const handlers = mayWait && (await import('./outline.ts')).handlersOf(decodeText(file.bytes) ?? '');
    if (!handlers) return this.run(file, files);
    const script: Script = { pack: files.pack, path: file.path, code: '', imports: new Map() };
    this.#waiting.push([script, file, files]);
    return { script, exported: handlers.map((name) => [name, 'Function']) };
  }

  protected async run(file: PackFile, files: ScriptFiles): Promise<LoadedScript> {
    const realm = this.#realm && !this.#realm.worn ? this.#realm : await this.#freshRealm();
    const { toScript, findImport } = (this.#transpiler ??= await import('./transpile.ts'));
    const script = toScript(files.pack, file);
    const modules = new Map([[script.path, script]]);
    const find: ImportFinder = (from, specifier) => {
      const found = findImport(from, specifier, files);
      const imported = modules.get(found.path) ?? toScript(files.pack, found);
      modules.set(found.path, imported);
      return imported;
    };
    this.#enter({ script });
    try {
      return { script, exported: realm.inspect(script, find) };
    } finally {
      this.rest();
    }
  }

  /** Throws a `ScriptError` if the handler throws or passes a limit. `entry` is on whose behalf it runs. */
  call(handler: Handler, bridge: Bridge, entry: Running['entry']): void {
    const { script } = handler;
    if (!this.#realm || this.#realm.broken) throw new Error('The sandbox needs a refresh after a fault.');
    const realm = this.#realm;
    const memo = bridge.locate ? undefined : this.memo;
    const recorder = memo?.playBack(handler, bridge);
    if (memo && !recorder) return;
    this.#enter({ script, entry });
    realm.call(script, handler.name, handler.surface, recorder ?? bridge);
    if (recorder) memo?.remember(handler, recorder);
  }

  dispose(): void {
    this.#realm?.dispose();
    this.#realm = undefined;
  }

  #enter(next: Running | null): void {
    const last = this.#running;
    if (!this.announce || (next?.script === last?.script && next?.entry?.address === last?.entry?.address))
      return;
    this.#running = next;
    this.announce(next && { ...next, script: { pack: next.script.pack, path: next.script.path } });
  }

  async #freshRealm(): Promise<Realm> {
    const { Realm } = await import('./realm.ts');
    const variant = this.variant ?? (await import('@jitl/quickjs-wasmfile-release-sync')).default;
    return (this.#realm = await Realm.create(variant, this.memoryBytes));
  }
}
