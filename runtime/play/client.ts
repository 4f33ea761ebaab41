import type { Remote } from 'comlink';
import { faultText, type FaultReport } from '../effects/program.ts';
import { placeAt } from '../packs/problems.ts';
import { isScript, type PackSource } from '../packs/source.ts';
import { STALLED, scriptLabel } from '../sandbox/script.ts';
import { Connection, Stall, type Spawn } from './connection.ts';
import type { LoadOptions } from './library.ts';
import type { Advance, Frame } from './replay.ts';
import type { PackReport } from './report.ts';
import type { TestResult } from './scenario.ts';
import type { Service } from './service.ts';
import { changesBetween } from './source-changes.ts';

/** One version of a list of packs. It stays playable after later versions have been loaded. */
export interface Loaded {
  sources: readonly PackSource[];
  /** One for each source. */
  packs: PackReport[];
}

/** A worker of the engine, and what it has been sent. */
class EngineConnection extends Connection<Service> {
  latest: readonly PackSource[] | undefined;
  chosen: readonly PackSource[] | undefined;
}

/** The engine, as pages and the command line use it: in a worker, which is replaced if a script hangs it. */
export class EngineClient {
  #connection: EngineConnection | undefined;
  #closed: Error | undefined;
  #queue: Promise<unknown> = Promise.resolve();
  /** Scripts that hung while they loaded. They get another try when any script has changed. */
  #stalled: { labels: string[]; scripts: Uint8Array[] } = { labels: [], scripts: [] };

  constructor(
    private readonly spawn: Spawn,
    private readonly options: LoadOptions = {},
  ) {
    this.#connect();
  }

  load(sources: readonly PackSource[]): Promise<Loaded> {
    return this.#inTurn(async () => ({ sources, packs: await this.#load(sources) }));
  }

  /** Makes one request of the service, about the packs in `loaded`. */
  ask<Value>(loaded: Loaded, request: (service: Remote<Service>) => Promise<Value>): Promise<Value> {
    return this.#inTurn(async () => {
      const { chosen, latest } = this.#connect();
      if (chosen !== loaded.sources && latest !== loaded.sources) await this.#load(loaded.sources);
      const connection = this.#connect();
      if (connection.chosen !== loaded.sources) void connection.service.choose();
      connection.chosen = loaded.sources;
      return connection.watch(request(connection.service));
    });
  }

  async advance(
    loaded: Loaded,
    game: string,
    request: Advance,
  ): Promise<{ frame: Frame } | { fault: FaultReport }> {
    try {
      return await this.ask(loaded, async (service) => service.advance(game, request));
    } catch (error) {
      return { fault: stallReport(error) };
    }
  }

  /** Runs the tests of every pack that loaded, among the first `count`. */
  async *runTests(loaded: Loaded, count?: number): AsyncGenerator<TestResult> {
    for (const [pack, { tests }] of loaded.packs.slice(0, count).entries()) {
      for (let test = 0; test < tests; test++) {
        yield await this.ask(loaded, (service) => service.runTest(pack, test)).catch(
          async (error: unknown) => {
            const message = faultText(stallReport(error));
            return {
              ...(await this.ask(loaded, (service) => service.describeTest(pack, test))),
              ok: false,
              message,
              logs: [],
              moves: 0,
            };
          },
        );
      }
    }
  }

  close(): void {
    this.#closed = new Error('The engine was closed.');
    this.#connection?.end(this.#closed);
  }

  #connect(): EngineConnection {
    if (this.#closed) throw this.#closed;
    if (!this.#connection || this.#connection.ended) this.#connection = new EngineConnection(this.spawn);
    return this.#connection;
  }

  /** One request at a time, so that a stall is blamed on the right one. */
  #inTurn<Value>(work: () => Promise<Value>): Promise<Value> {
    const result = this.#queue.then(work);
    this.#queue = result.catch(() => {});
    return result;
  }

  async #load(sources: readonly PackSource[]): Promise<PackReport[]> {
    const scripts = (): Uint8Array[] =>
      sources.flatMap(({ files }) => [...files].flatMap(([path, bytes]) => (isScript(path) ? [bytes] : [])));
    const known = new Set(this.#stalled.scripts);
    if (known.size > 0 && scripts().some((bytes) => !known.has(bytes)))
      this.#stalled = { labels: [], scripts: [] };

    for (;;) {
      const connection = this.#connect();
      const changes = changesBetween(connection.latest ?? [], sources);
      connection.latest = sources;
      try {
        return await connection.watch(connection.service.load(changes, this.options, this.#stalled.labels));
      } catch (error) {
        if (!(error instanceof Stall)) throw error;
        this.#stalled = {
          labels: [...this.#stalled.labels, scriptLabel(error.culprit.script)],
          scripts: scripts(),
        };
      }
    }
  }
}

function stallReport(error: unknown): FaultReport {
  if (!(error instanceof Stall) || !error.culprit.entry) throw error;
  const { entry, script } = error.culprit;
  return {
    entry: entry.address,
    name: entry.name,
    message: STALLED,
    place: { ...placeAt(script.path), pack: script.pack },
  };
}
