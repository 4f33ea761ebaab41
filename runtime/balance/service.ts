import { expose, type Endpoint } from 'comlink';
import { EntryFault, type FaultReport } from '../effects/program.ts';
import type { Game } from '../games/game.ts';
import { GAMES, findGame } from '../games/index.ts';
import { quote, suggestion } from '../packs/problems.ts';
import { GameLibrary } from '../play/library.ts';
import { Sandbox, type Running } from '../sandbox/sandbox.ts';
import { Appraiser, worthOf, type Estimate, type Trial } from './appraiser.ts';
import { BadRequest, type Outline, type Request, type Version } from './job.ts';
import { outlineOf } from './plan.ts';
import { Runner, gainsOf, type Outcome, type Specimen } from './runner.ts';
import { Tally, type TallyData } from './tally.ts';

/** Errors lose their class on the way out of a worker, so those that are expected travel as data. */
export type Reply<Value> =
  { value: Value } | { refusal: string } | { fault: FaultReport } | { unloaded: string };

export interface Briefing {
  request: Request;
  versions: readonly Version[];
  /** Makes the worker say which script it is in, which is slow. */
  announces: boolean;
}

/** An entry that bots choose between, with its worth in each version and its trials in the last. */
export interface Appraised {
  address: string;
  worths: number[];
  trials: Trial[];
}

class Unloaded extends Error {}

export function gameCalled(id: string): Game {
  const game = findGame(id);
  if (game) return game;
  const ids = GAMES.map((other) => other.id);
  throw new BadRequest(`There is no game ${quote(id)}.${suggestion(id, ids)}`);
}

/** The lab's side of one worker, for one job. */
export class LabService {
  readonly #sandbox = new Sandbox();
  readonly #appraisers = new WeakMap<Specimen, Appraiser>();
  #specimens: Specimen[] = [];
  #runners: Runner[] = [];
  #outline!: Omit<Outline, 'versions'>;

  constructor(private readonly announce: (running: Running | null) => void = () => {}) {}

  load({
    request,
    versions,
    announces,
  }: Briefing): Promise<Reply<{ outline: Omit<Outline, 'versions'>; goods: string[] }>> {
    return this.#reply(async () => {
      const game = gameCalled(request.game);
      if (announces) this.#sandbox.announce = this.announce;
      this.#specimens = [];
      for (const version of versions) this.#specimens.push(await this.#specimenOf(game, version));
      this.#outline = outlineOf(request, game, this.#specimens);
      const goods = this.#specimens.flatMap(({ study }) => study.appraisal?.goods() ?? []);
      const addresses = request.bot === 'careless' ? [] : goods.map(({ address }) => address);
      return { outline: this.#outline, goods: [...new Set(addresses)] };
    });
  }

  /** Each version makes use of the trials of the one before, and the first of those in `earlier`. */
  appraise(
    goods: readonly string[],
    earlier: readonly (Trial[] | undefined)[] = [],
  ): Promise<Reply<Appraised[]>> {
    return this.#reply(() =>
      goods.map((address, at) => {
        let trials = earlier[at] ?? [];
        let first: Estimate | undefined;
        const worths = this.#specimens.map((specimen) => {
          const entry = specimen.entries.get(address);
          if (!entry) return 0;
          const found = this.#appraisers
            .getOrInsertComputed(specimen, () => new Appraiser(specimen, this.#sandbox.rest))
            .appraise(entry, trials);
          trials = found.trials;
          return worthOf(found, (first ??= found));
        });
        return { address, worths, trials };
      }),
    );
  }

  prepare(goods: readonly Omit<Appraised, 'trials'>[]): void {
    this.#runners = this.#specimens.map((specimen, version) => {
      const own = new Map(goods.map(({ address, worths }) => [address, worths[version] ?? 0]));
      return new Runner(specimen, this.#outline.plan, own, this.#sandbox.rest);
    });
  }

  /** Gives the counts of each version. */
  play(firstRun: number, count: number): Promise<Reply<TallyData[]>> {
    return this.#reply(async () => {
      const tallies = this.#runners.map(() => new Tally());
      for (let run = firstRun; run < firstRun + count; run++) {
        let first: Outcome | undefined;
        for (const [version, runner] of this.#runners.entries()) {
          await this.#sandbox.refresh();
          const tally = tallies[version]!;
          const outcome = inRun(run, () => runner.record(run, tally));
          if (first) tally.add('changes', '', gainsOf(outcome, first));
          first ??= outcome;
        }
      }
      return tallies.map(({ unsorted }) => unsorted);
    });
  }

  replay(version: number, run: number): Promise<Reply<ReturnType<Runner['replay']>>> {
    return this.#reply(() => this.#runners[version]!.replay(run));
  }

  async #specimenOf(game: Game, { label, sources }: Version): Promise<Specimen> {
    const library = await GameLibrary.load(sources, this.#sandbox, { authoring: true });
    for (const { manifest, loaded, problems, source } of library.packs) {
      const problem = problems.find(({ severity }) => severity === 'error');
      if (!loaded) throw new Unloaded(`${label}: ${source} does not load. ${problem?.message ?? ''}`);
      if (manifest?.game !== game.id)
        throw new BadRequest(`${source} is a pack for ${manifest?.game}, not ${game.id}.`);
    }
    const engine = library.engine(game.id);
    return { entries: library.entriesOf(game.id), engine, study: engine.study() };
  }

  async #reply<Value>(work: () => Value | Promise<Value>): Promise<Reply<Value>> {
    try {
      return { value: await this.#sandbox.use(work) };
    } catch (error) {
      if (error instanceof EntryFault) return { fault: error.report };
      if (error instanceof BadRequest) return { refusal: error.message };
      if (error instanceof Unloaded) return { unloaded: error.message };
      throw error;
    }
  }
}

/** Adds to a fault which run it came in, so that this can be played alone. */
function inRun<Value>(run: number, work: () => Value): Value {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof EntryFault)) throw error;
    throw new EntryFault({ ...error.report, message: `${error.report.message} That was in run ${run}.` });
  }
}

/** The whole of a worker's main module. */
export function serveLab(endpoint: Endpoint): void {
  expose(new LabService((running) => endpoint.postMessage({ running })), endpoint);
}
