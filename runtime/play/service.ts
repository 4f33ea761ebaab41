import { expose, type Endpoint } from 'comlink';
import type { Deed, Placement, RunStanding } from '../../schemas/generated/pack.ts';
import type { JsonObject } from '../../schemas/json.ts';
import { EntryFault, type FaultReport } from '../effects/program.ts';
import type { Grant, Standing, Wish } from '../games/career.ts';
import type { Engine, GameMove, GameState, Setup, Showcase } from '../games/game.ts';
import { findGame } from '../games/index.ts';
import { addressOf, formerKeysOf } from '../packs/entry.ts';
import type { PackPlace } from '../packs/game-format.ts';
import { quote, suggestion } from '../packs/problems.ts';
import type { PackSource } from '../packs/source.ts';
import { Sandbox, type Running } from '../sandbox/sandbox.ts';
import { openBoards, standingsOf, type BoardCard } from './boards.ts';
import { refuseReplay } from './check-replay.ts';
import { GameLibrary, type LoadOptions } from './library.ts';
import { recordSteps } from './recording.ts';
import { advance, type Advance, type Frame, type MoveStep, type Replay } from './replay.ts';
import { entryCard, entryHistory, entryOfFile, gameListings, packContents, packReports } from './report.ts';
import type { EntryCard, EntryHistory, GameListing, PackReport } from './report.ts';
import { movesOf, runScenario, type CompiledScenario, type TestResult } from './scenario.ts';
import { shippedBytes } from './shipped.ts';
import { applyChanges, type SourceChange } from './source-changes.ts';

/** An entry by name, or whatever a file of a pack is about. */
export type Subject = { kind: string; key: string } | { pack: string; file: string };

export interface Stage extends Showcase {
  /** Null for a test, and for a file that belongs to no entry. */
  entry: EntryCard | null;
  test: { name: string; moves: MoveStep[] } | null;
  /** Why a game cannot start from the caller's own `given`, if it cannot. */
  refusal?: string;
}

/**
 * All that touches packs, inside the worker. Games keep no state here: the client holds each one, so it
 * loses nothing when it has to end this worker.
 */
export class Service {
  readonly #sandbox = new Sandbox();
  #sources: PackSource[] = [];
  #latest: GameLibrary | undefined;
  #chosen: GameLibrary | undefined;

  constructor(announce: (running: Running | null) => void) {
    this.#sandbox.announce = announce;
    this.#sandbox.trusted = shippedBytes();
  }

  async load(changes: SourceChange[], options: LoadOptions, stalled: string[]): Promise<PackReport[]> {
    this.#sources = applyChanges(this.#sources, changes);
    this.#sandbox.stalled = stalled;
    this.#latest = await GameLibrary.load(this.#sources, this.#sandbox, options, this.#latest);
    return packReports(this.#latest);
  }

  /** Makes the latest load the one that the other requests use. Later loads leave it alone. */
  choose(): void {
    this.#chosen = this.#latest;
  }

  async advance(game: string, request: Advance): Promise<{ frame: Frame } | { fault: FaultReport }> {
    try {
      return { frame: await this.#play(game, (engine, rest) => advance(engine, request, rest)) };
    } catch (error) {
      if (error instanceof EntryFault) return { fault: error.report };
      throw error;
    }
  }

  moves(game: string, state: GameState): Promise<GameMove[]> {
    return this.#play(game, (engine) => engine.moves(state));
  }

  runTest(pack: number, test: number): Promise<TestResult> {
    const scenario = this.#scenario(pack, test);
    return this.#play(scenario.game, (engine, rest) => runScenario(scenario, engine, rest));
  }

  describeTest(pack: number, test: number): PackPlace & { name: string } {
    const { name, locate } = this.#scenario(pack, test);
    return { ...locate([]), name };
  }

  /** Where a game should start to show the subject at work. `own` is the caller's choice of a start. */
  stage(game: string, subject: Subject, own?: JsonObject): Stage {
    const library = this.#library;
    const engine = library.engine(game);
    const entry =
      'key' in subject
        ? library.entries.get(addressOf(subject.kind, subject.key))
        : entryOfFile(library, subject.pack, subject.file);
    const tests = library.packs.flatMap((pack) =>
      'file' in subject && pack.manifest?.id === subject.pack ? pack.tests : [],
    );
    const test = entry ? undefined : tests.find(({ file }) => 'file' in subject && file === subject.file);
    const shown = {
      ...engine.showcase(entry),
      entry: entry ? entryCard(entry) : null,
      refusal: own && engine.refuseGiven(own),
    };
    if (!test || engine.refuseGiven(test.given)) return { ...shown, test: null };
    return { ...shown, given: test.given, seed: test.seed, test: { name: test.name, moves: movesOf(test) } };
  }

  /** The steps of a test that plays this replay again. */
  async record(replay: Replay): Promise<JsonObject[]> {
    const game = findGame(replay.game);
    return game ? this.#play(game.id, (engine, rest) => recordSteps(game, engine, replay, rest)) : [];
  }

  /** What a finished game scores on each board that was open when it began, and that it counts for. */
  standings(game: string, setup: Setup, began: number, state: GameState): RunStanding[] {
    return standingsOf(this.#library, game, setup, began, state);
  }

  boards(time: number): BoardCard[] {
    return openBoards(this.#library, time).map(({ id, game, name, unit }) => ({ id, game, name, unit }));
  }

  lounge(game: string, standing: Standing): unknown {
    return this.#library.career(game)?.lounge(standing);
  }

  isFair(game: string, start: string): boolean {
    return this.#library.career(game)?.isFair(start) ?? false;
  }

  grant(game: string, standing: Standing, wish: Wish): Grant | string {
    return this.#library.career(game)?.grant(standing, wish) ?? 'That game has no lounge.';
  }

  harvest(game: string, state: GameState, run: { id: string; start: string }): Deed[] {
    return this.#library.career(game)?.harvest(state, run) ?? [];
  }

  due(game: string, standing: Standing, placements: Placement[]): Deed[] {
    return this.#library.career(game)?.due(standing, placements) ?? [];
  }

  refuseReplay(replay: Replay): string | undefined {
    return refuseReplay(this.#library, replay);
  }

  insight(game: string, { kind, key }: EntryCard): unknown {
    const entry = this.#library.entries.get(addressOf(kind, key));
    return entry ? this.#library.engine(game).insight(entry) : null;
  }

  menu(): GameListing[] {
    return gameListings(this.#library);
  }

  contents(pack: string): ReturnType<typeof packContents> {
    return packContents(this.#library, pack);
  }

  /** The entry, or why there is none. A bare id will do where only one pack has it. */
  history(kind: string, reference: string): EntryHistory | string {
    const all = [...this.#library.entries.values()];
    const kinds = new Set(all.map((entry) => entry.kind));
    if (!kinds.has(kind)) return `There is no kind ${quote(kind)}.${suggestion(kind, kinds)}`;
    const peers = all.filter((entry) => entry.kind === kind);
    const isMeant = (key: string): boolean => key === reference || key.endsWith(`:${reference}`);
    const called = peers.filter(({ key }) => isMeant(key));
    const [first, second] =
      called.length > 0 ? called : peers.filter((entry) => formerKeysOf(entry).some(isMeant));
    if (first && second) return `${quote(reference)} could mean ${first.key} or ${second.key}.`;
    if (first) return entryHistory(first);
    const names = peers.map(({ key, data }) => (reference.includes(':') ? key : String(data.id)));
    return `There is no ${quote(reference)} in ${kind}.${suggestion(reference, names)}`;
  }

  get #library(): GameLibrary {
    if (!this.#chosen) throw new Error('No packs have been chosen.');
    return this.#chosen;
  }

  #play<Value>(game: string, work: (engine: Engine, rest: () => void) => Value): Promise<Value> {
    return this.#sandbox.use(() => work(this.#library.engine(game), this.#sandbox.rest));
  }

  #scenario(pack: number, test: number): CompiledScenario {
    const scenario = this.#library.packs[pack]?.tests[test];
    if (!scenario) throw new RangeError(`Pack ${pack} has no test ${test}.`);
    return scenario;
  }
}

/** The whole of a worker's main module. */
export function serve(endpoint: Endpoint): void {
  expose(new Service((running) => endpoint.postMessage({ running })), endpoint);
}
