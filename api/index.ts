import { withLab } from '../cli/lab.ts';
import { newClient } from '../cli/load.ts';
import { readSources } from '../cli/read-source.ts';
import { reportOf } from '../runtime/balance/report.ts';
import { faultText } from '../runtime/effects/program.ts';
import { LEVELS } from '../runtime/games/study.ts';
import { manifestField } from '../runtime/packs/manifest.ts';
import type { EngineClient, Loaded } from '../runtime/play/client.ts';
import type { Replay } from '../runtime/play/replay.ts';
import { Session } from '../runtime/play/session.ts';
import type { Game, Packs, TestResult } from './types.ts';

export type * from './types.ts';

async function startGame(client: EngineClient, loaded: Loaded, replay: Replay): Promise<Game> {
  async function check(steps: Replay['steps']): Promise<void> {
    const refusal = await client.ask(loaded, (service) => service.refuseReplay({ ...replay, steps }));
    if (refusal) throw new Error(refusal);
  }
  if (typeof replay.setup?.seed !== 'string') throw new TypeError('A game needs a seed, which is any text.');
  await check([]);
  const session = await Session.start(client, loaded, replay);
  const faults = session.latest.faults.map(faultText);
  return {
    faults,
    get view() {
      return session.latest.frame.view;
    },
    get result() {
      return session.latest.frame.result;
    },
    moves: () => client.ask(loaded, (service) => service.moves(replay.game, session.latest.frame.state)),
    async play(move) {
      await check([{ move }]);
      const update = await session.play(move);
      faults.push(...update.faults.map(faultText));
      if (update.frame.refusal) throw new Error(update.frame.refusal);
    },
  };
}

/** Each path is a folder or a zip. Scripts run in a sandbox, in a worker thread. */
export async function loadPacks(paths: readonly string[] = []): Promise<Packs> {
  const all = await readSources(paths);
  const client = newClient();
  const { packs } = await client.load(all);
  const sources = all.filter((_, at) => packs[at]?.loaded);
  const loaded = await client.load(sources);
  return {
    problems: packs.flatMap(({ problems }) => problems),
    start: (game, setup) => startGame(client, loaded, { game, setup: setup as Replay['setup'], steps: [] }),
    async test() {
      const results: TestResult[] = [];
      for await (const result of client.runTests(loaded)) results.push(result);
      return results;
    },
    async simulate(game, { runs = 1_000, seed = 'lab', bot = 'fair', workers, starts, effects } = {}) {
      if (![runs, workers ?? 1].every((count) => Number.isInteger(count) && count > 0))
        throw new RangeError('runs and workers must be whole numbers above 0.');
      if (!LEVELS.includes(bot)) throw new RangeError(`bot must be one of ${LEVELS.join(', ')}.`);
      const request = { game, runs, seed, bot, starts, effects };
      const own = sources.filter((source) => manifestField(source, 'game') === game);
      return withLab(request, [{ label: game, sources: own }], { workers }, async (lab) =>
        reportOf(await lab.run(() => {})),
      );
    },
    close: () => client.close(),
  };
}
