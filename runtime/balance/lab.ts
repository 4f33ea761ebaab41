import type { SavedRun } from '../../schemas/generated/pack.ts';
import type { JsonObject } from '../../schemas/json.ts';
import { manifestField } from '../packs/manifest.ts';
import type { PackSource } from '../packs/source.ts';
import { hashOf, refOf, zipOfPack } from '../play/archive.ts';
import { bundleText } from '../play/bundle.ts';
import type { Spawn } from '../play/connection.ts';
import { SHIPPED } from '../play/shipped.ts';
import type { Trial } from './appraiser.ts';
import { hashOfJson, type Findings, type Span } from './findings.ts';
import type { Outline, Request, Version } from './job.ts';
import { LabWorker } from './lab-worker.ts';
import type { Appraised } from './service.ts';
import { Tally } from './tally.ts';

export interface Progress {
  stage: 'appraising' | 'playing';
  done: number;
  of: number;
  /** All that has been counted so far. */
  findings(): Findings;
}

/** The latest trials of each item, by address. Jobs that share one spend less time on what items are worth. */
export type Notebook = Map<string, Trial[]>;

/** Tasks grow until they take about this long. What is found does not depend on how the work is cut. */
const TASK_MS = 150;
/** Goods whose trials still hold take no time, which says nothing of the next ones. */
const MOST_GOODS_A_TASK = 32;

/** One job, and the workers that do it. Close it when done, or to cancel. */
export class Lab {
  readonly #workers: LabWorker[];
  #outline!: Outline;

  constructor(
    spawn: Spawn,
    workers: number,
    private readonly request: Request,
    private readonly versions: readonly Version[],
    private readonly notebook: Notebook = new Map(),
  ) {
    this.#workers = Array.from({ length: workers }, () => new LabWorker(spawn));
  }

  /** Throws a `BadRequest` or a `PackFailure`. */
  async run(
    onProgress: (progress: Progress) => void = () => {},
    span: Span = { first: 1, last: this.request.runs },
  ): Promise<Findings> {
    const { request, versions } = this;
    const [loaded] = await Promise.all(
      this.#workers.map((worker) =>
        worker.teach((service, announces) => service.load({ request, versions, announces })),
      ),
    );
    const { goods } = loaded!;
    const outline = (this.#outline = {
      ...loaded!.outline,
      versions: versions.map(({ label, sources }, at) => ({
        label,
        mods: sources.map((source) => `${manifestField(source, 'id')} ${manifestField(source, 'version')}`),
        packs: hashOfJson(this.#sourcesOf(at).map(refOf)),
      })),
    });
    const tallies = versions.map(() => new Tally());
    let seconds = 0;
    const findings = (): Findings => ({ outline, span, tallies: tallies.map(({ data }) => data), seconds });

    await this.#appraise(goods, (done) =>
      onProgress({ stage: 'appraising', done, of: goods.length, findings }),
    );

    const runs = span.last - span.first + 1;
    const began = performance.now();
    await this.#share(
      runs,
      async (worker, from, count) => {
        const counted = await worker.ask((service) => service.play(span.first + from, count));
        counted.forEach((data, version) => tallies[version]?.merge(data));
        seconds = (performance.now() - began) / 1_000;
      },
      (done) => onProgress({ stage: 'playing', done, of: runs, findings }),
    );
    return findings();
  }

  /** The text of a replay file, once the job has run. */
  async replayFile(version: number, run: number): Promise<string> {
    const { game, setup, steps, outcome } = await this.#workers[0]!.ask((service) =>
      service.replay(version, run),
    );
    const { plan, entries } = this.#outline;
    const start = plan.starts[(run - 1) % plan.starts.length] ?? '';
    const sources = this.#sourcesOf(version);
    const saved: SavedRun = {
      format: 1,
      id: `simulated-${setup.seed}`,
      game,
      start: start.slice(start.indexOf('/') + 1),
      name: `${entries[start]?.name}, run ${run} of the ${plan.bot} bot`,
      packs: sources.map(refOf),
      setup: setup as SavedRun['setup'],
      changed: 0,
      ended: true,
      ...(!outcome.unfinished && { result: { won: outcome.won > 0, score: outcome.score } }),
      steps: steps as unknown as SavedRun['steps'],
    };
    return bundleText(
      { runs: [saved as unknown as JsonObject] },
      new Map(sources.map(({ files }) => [hashOf(files), zipOfPack(files)])),
    );
  }

  close(reason = new Error('The simulation was stopped.')): void {
    for (const worker of this.#workers) worker.end(reason);
  }

  /** Finds what the goods are worth, and tells every worker. */
  async #appraise(goods: readonly string[], report: (done: number) => void): Promise<void> {
    const { notebook } = this;
    const known: Omit<Appraised, 'trials'>[] = [];
    await this.#share(
      goods.length,
      async (worker, from, count) => {
        const some = goods.slice(from, from + count);
        const earlier = some.map((address) => notebook.get(address));
        for (const { trials, ...good } of await worker.ask((service) => service.appraise(some, earlier))) {
          notebook.set(good.address, trials);
          known.push(good);
        }
      },
      report,
      MOST_GOODS_A_TASK,
    );
    await Promise.all(
      this.#workers.map((worker) =>
        worker.teach(async (service) => ({ value: await service.prepare(known) })),
      ),
    );
  }

  /** With the game's own pack first. */
  #sourcesOf(version: number): PackSource[] {
    const { sources } = this.versions[version]!;
    const own = [...sources, ...SHIPPED].find((source) => manifestField(source, 'id') === this.request.game)!;
    return [own, ...sources.filter((source) => source !== own)];
  }

  /** Hands out `total` pieces of work, each worker taking more as soon as it is free. */
  async #share(
    total: number,
    work: (worker: LabWorker, from: number, count: number) => Promise<void>,
    report: (done: number) => void,
    most = Infinity,
  ): Promise<void> {
    let [given, done] = [0, 0];
    const keepBusy = async (worker: LabWorker): Promise<void> => {
      for (let size = 1; given < total;) {
        // Towards the end tasks shrink, so that the workers finish together.
        const count = Math.min(size, Math.ceil((total - given) / this.#workers.length));
        const [from, began] = [given, performance.now()];
        given += count;
        await work(worker, from, count);
        const fitting = (count * TASK_MS) / (performance.now() - began + 1);
        size = Math.ceil(Math.min(size * 4, fitting, most));
        report((done += count));
      }
    };
    await Promise.all(this.#workers.map(keepBusy));
  }
}
