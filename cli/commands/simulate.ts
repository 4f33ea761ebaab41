import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { shardOf, type Span } from '../../runtime/balance/findings.ts';
import { BadRequest, type Request, type Version } from '../../runtime/balance/job.ts';
import { PackFailure } from '../../runtime/balance/lab-worker.ts';
import { reportOf } from '../../runtime/balance/report.ts';
import { gameCalled } from '../../runtime/balance/service.ts';
import { comparedVersions, pathToNumber, sweepVersions } from '../../runtime/balance/versions.ts';
import { addressOf } from '../../runtime/packs/entry.ts';
import { withLab } from '../lab.ts';
import { allLoaded } from '../check.ts';
import { withSources } from '../load.ts';
import { UsageError, allProblems, plain, printJson, printProblems, type JsonOption } from '../output.ts';
import { readSource } from '../read-source.ts';
import { checkOutputs, deliver, type OutputOptions } from './simulate-output.ts';
import type { Sweep } from './simulate-options.ts';

interface Options
  extends OutputOptions, Pick<Request, 'runs' | 'seed' | 'bot' | 'holding' | 'pairs' | 'moves' | 'turns'> {
  workers?: number;
  start?: string[];
  effects?: string[] | true;
  against?: string[] | true;
  sweep?: Sweep;
  shard?: [shard: number, of: number];
  run?: number;
  replays?: string;
}

/** The packs have errors, which have been shown. */
class Shown extends Error {}

async function checked(version: Version, { json }: JsonOption): Promise<void> {
  if (version.sources.length === 0) return;
  await withSources(version.sources, (loaded) => {
    if (allLoaded(loaded)) return;
    if (json) printJson({ problems: allProblems(loaded) });
    else printProblems(loaded);
    throw new Shown();
  });
}

async function versionsOf(
  game: string,
  paths: string[],
  options: Options,
): Promise<{ versions: Version[]; focus?: Request['focus'] }> {
  const { against, sweep } = options;
  const sources = await Promise.all(paths.map(readSource));
  if (against && sources.length === 0)
    throw new UsageError(`Name your pack before --against, as in: simulate ${game} my-pack --against`);
  const versions = against
    ? comparedVersions(sources, against === true ? [] : await Promise.all(against.map(readSource)))
    : [{ label: game, sources }];
  for (const version of versions) await checked(version, options);
  if (!sweep) return { versions };

  const { kind, entry, param, values } = sweep;
  const found = await withSources(sources, (loaded, client) =>
    client.ask(loaded, async (service) => service.history(kind, entry)),
  );
  if (typeof found === 'string') throw new UsageError(found);
  const data = found.entry;
  const type = gameCalled(game).kinds[kind];
  if (!type) throw new UsageError(`${game} has no ${kind}.`);
  const path = pathToNumber(param, data, type.schema);
  const key = `${found.definedIn.pack}:${data.id}`;
  return {
    versions: sweepVersions(game, sources, { kind, key, data, path }, param, values),
    focus: { address: addressOf(kind, key), field: `${path[0]}` },
  };
}

function spanOf({ runs, shard, run }: Options): Span {
  if (run !== undefined) return { first: run, last: run };
  if (shard && shard[1] > runs) throw new UsageError(`${runs} runs cannot be split into ${shard[1]} shards.`);
  return shardOf(runs, ...(shard ?? [1, 1]));
}

async function simulateOrThrow(game: string, paths: string[], options: Options): Promise<void> {
  const {
    runs,
    seed,
    bot,
    holding,
    pairs,
    moves,
    turns,
    start,
    effects,
    replays: folder,
    output = [],
  } = options;
  gameCalled(game);
  checkOutputs(options);
  const span = spanOf(options);
  const { versions, focus } = await versionsOf(game, paths, options);
  const request: Request = {
    ...{ game, runs, seed, bot, holding, pairs, moves, turns, focus },
    starts: start?.includes('all') ? 'all' : start,
    effects: effects === true || effects?.includes('all') ? 'all' : effects,
  };
  if (folder !== undefined) mkdirSync(folder, { recursive: true });

  await withLab(request, versions, options, async (lab, show) => {
    const findings = await lab.run(show, span);
    const replays = new Map<string, string>();
    const wanted = folder !== undefined || output.some((file) => /\.html$/i.test(file));
    for (const { id, version, run } of wanted ? reportOf(findings).outliers : []) {
      const text = await lab.replayFile(version, run);
      replays.set(id, text);
      if (folder !== undefined) writeFileSync(join(folder, `run-${run}.pipwright.json`), text);
    }
    deliver(findings, options, replays);
  });
}

export async function simulate(game: string, paths: string[], options: Options): Promise<void> {
  try {
    await simulateOrThrow(game, paths, options);
  } catch (error) {
    if (error instanceof BadRequest) throw new UsageError(error.message);
    if (!(error instanceof PackFailure || error instanceof Shown)) throw error;
    process.exitCode = 1;
    if (error instanceof Shown) return;
    console.error(`error: ${plain(error.message)}`);
    if (options.json) printJson({ error: error.message });
  }
}
