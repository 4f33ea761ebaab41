import { placeAt } from '../runtime/packs/problems.ts';
import type { PackFile } from '../runtime/packs/text-file.ts';
import { Connection, Stall } from '../runtime/play/connection.ts';
import type { Inspector } from '../runtime/sandbox/inspector.ts';
import { Sandbox, type LoadedScript } from '../runtime/sandbox/sandbox.ts';
import { STALLED, ScriptError, type ScriptFiles } from '../runtime/sandbox/script.ts';
import { spawnInNode } from './spawn.ts';

const WORKER = 'script-worker.js';

class InspectorConnection extends Connection<Inspector> {
  readonly ready = this.watch(this.service.warmUp());
  /** The scripts that it was last sent. */
  scripts: readonly PackFile[] | undefined;
}

/** Loads scripts in a watched worker. It cannot call them. */
export class RemoteSandbox extends Sandbox {
  #connection: InspectorConnection | undefined;

  /** Call it early, so that QuickJS starts beside the caller's own work. */
  connect(): InspectorConnection {
    if (!this.#connection || this.#connection.ended) {
      this.#connection = new InspectorConnection(spawnInNode(new URL(WORKER, import.meta.url)));
      // Whoever needs it will meet the error. If nobody does, it is only that it was closed.
      this.#connection.ready.catch(() => {});
    }
    return this.#connection;
  }

  override dispose(): void {
    this.#connection?.end(new Error('The sandbox was closed.'));
  }

  protected override async run(file: PackFile, files: ScriptFiles): Promise<LoadedScript> {
    const { pack, scripts } = files;
    const connection = this.connect();
    await connection.ready;
    const news = connection.scripts === scripts ? undefined : (connection.scripts = scripts);
    const { asked, outcome } = await connection
      .watch(connection.service.inspect(pack, file, news))
      .catch((error: unknown) => {
        throw error instanceof Stall ? new ScriptError(STALLED, placeAt(file.path)) : error;
      });
    // The loader learns from these which scripts are in use.
    for (const path of asked) files.find(path);
    if ('message' in outcome) throw new ScriptError(outcome.message, outcome.place, outcome.code);
    return { script: { pack, path: file.path, code: '', imports: new Map() }, exported: outcome.exported };
  }
}
