import { openAsBlob } from 'node:fs';
import { counted } from '../../runtime/effects/numbers.ts';
import { manifestField, neededBy } from '../../runtime/packs/manifest.ts';
import { quote } from '../../runtime/packs/problems.ts';
import { faultText } from '../../runtime/effects/program.ts';
import { Unreadable, readBundle, readRun, replayOf, sourcesOf, zipIn } from '../../runtime/play/bundle.ts';
import { Session } from '../../runtime/play/session.ts';
import type { Bundle, SavedRun } from '../../schemas/generated/pack.ts';
import { valueAt } from '../../schemas/json.ts';
import { withSources } from '../load.ts';
import { UsageError, paint, plain, printJson, type JsonOption } from '../output.ts';
import { readSource } from '../read-source.ts';
import type { PackSource } from '../../runtime/packs/source.ts';

interface Verdict {
  name: string;
  ok: boolean;
  message: string;
  moves: number;
  result: SavedRun['result'] | null;
  /** What went wrong in the entries that the replay has switched off. */
  faults: string[];
}

const outcomeText = (result: Verdict['result']): string =>
  result ? `${result.won ? 'won' : 'ended'} with ${result.score}` : 'is not over';

function buildsOn({ files }: PackSource, other: PackSource): boolean {
  return neededBy(files).includes(manifestField(other, 'id') ?? '');
}

/** A pack that is named and then left out would look as if it had been checked. */
function checkUse(own: readonly PackSource[], { runs = [] }: Bundle): void {
  const recorded = new Set(runs.flatMap(({ packs }) => [packs].flat().map((ref) => valueAt(ref, ['id']))));
  for (const source of own) {
    const id = manifestField(source, 'id');
    if (!recorded.has(id) && !own.some((other) => buildsOn(other, source)))
      throw new UsageError(
        `The replay has no pack with the id ${quote(id ?? '')}, for ${source.name} to stand in for.`,
      );
  }
}

async function check(run: SavedRun, bundle: Bundle, own: readonly PackSource[]): Promise<Verdict> {
  const recorded = await sourcesOf(run, (hash) => zipIn(bundle, hash));
  const standIns = run.packs.map(({ id }) => own.find((other) => manifestField(other, 'id') === id));
  const needed = new Set(standIns.filter((source) => source !== undefined));
  for (const source of needed) for (const other of own) if (buildsOn(source, other)) needed.add(other);
  const sources = [
    ...recorded.map((source, at) => ({ ...source, ...standIns[at] })),
    ...needed.values().filter((source) => !standIns.includes(source)),
  ];
  const replay = replayOf(run);
  return withSources(sources, async (loaded, client) => {
    const refusal = await client.ask(loaded, (service) => service.refuseReplay(replay));
    if (refusal) throw new Unreadable(refusal);
    const session = await Session.start(client, loaded, replay);
    const { frame, faults } = session.latest;
    const moves = session.replay.steps.length;

    // With its faults taken out, the replay runs into them again, and they say what they are.
    const bare = {
      ...replay,
      setup: { ...replay.setup, broken: [] },
      steps: replay.steps.filter((step) => 'move' in step),
    };
    const hadFaults = bare.steps.length < replay.steps.length || !!replay.setup.broken?.length;
    const known = hadFaults ? (await Session.start(client, loaded, bare)).latest.faults : [];

    const [claimed, played] = [run.result, frame.result].map(outcomeText);
    const objection =
      (faults[0] && faultText(faults[0])) ||
      (session.cutShort && `Move ${moves + 1} cannot be made. ${session.cutShort}`) ||
      (claimed !== played && `The file says that it ${claimed}, but it ${played}.`);
    const message = objection || `It ${played} after ${counted(moves, 'move')}.`;
    return {
      name: run.name,
      ok: !objection,
      message,
      moves,
      result: frame.result,
      faults: known.map(faultText),
    };
  });
}

export async function replay(file: string, paths: string[], { json }: JsonOption): Promise<void> {
  const own = await Promise.all(paths.map(readSource));
  const unread = own.find((source) => manifestField(source, 'id') === undefined);
  if (unread) throw new UsageError(`${unread.name} is not a pack. ${unread.refusal?.message ?? ''}`);
  const blob = await openAsBlob(file).catch(() =>
    Promise.reject(new UsageError(`There is no file at ${file}.`)),
  );
  const verdicts: Verdict[] = [];
  const noteFailure = (error: unknown): undefined => {
    if (!(error instanceof Unreadable)) throw error;
    return void verdicts.push({
      name: file,
      ok: false,
      message: error.message,
      moves: 0,
      result: null,
      faults: [],
    });
  };

  const bundle = await readBundle(blob).catch(noteFailure);
  if (bundle?.runs?.length) checkUse(own, bundle);
  else if (bundle) noteFailure(new Unreadable('It holds no replay.'));
  for (const run of bundle?.runs ?? []) {
    try {
      if (bundle) verdicts.push(await check(readRun(run), bundle, own));
    } catch (error) {
      noteFailure(error);
    }
  }

  const ok = verdicts.every((verdict) => verdict.ok);
  process.exitCode = ok ? 0 : 1;
  if (json) return printJson({ ok, replays: verdicts });
  for (const { name, ok, message, faults } of verdicts) {
    console.log(`${ok ? paint('green', '✓') : paint('red', '✗')} ${plain(`${name}: ${message}`)}`);
    for (const fault of faults) console.log(`    ${plain(fault)}`);
  }
}
