// A save is a replay: the packs, the seed and the moves.
import type { Deed, RunStanding, SavedRun } from '../../schemas/generated/pack.ts';
import { isObject, type JsonObject } from '../../schemas/json.ts';
import type { Result } from '../games/game.ts';
import type { PackSource } from '../packs/source.ts';
import { Unreadable, readRun, sourcesOf } from '../play/bundle.ts';
import type { ReplayStep } from '../play/replay.ts';
import type { EntryCard } from '../play/report.ts';
import { newSeed } from '../stage/seed.ts';
import type { StartProgress } from '../stage/stage.ts';
import { keepArchives, storedZip } from './archives.ts';
import { addDeeds } from './career/ledger.ts';
import { read, write, type Reading, type StoredRun, type Writing } from './database.ts';

export type RunHead = Omit<SavedRun, 'steps'>;
export type Listing = { id: string; head: RunHead } | { id: string; unreadable: string };

export const newId = (): string => newSeed() + newSeed();

const stepsOf = (id: string): IDBKeyRange => IDBKeyRange.bound([id, 0], [id, Infinity]);

/** The run as a file holds it, whether or not it can be read. */
export async function wholeRun(stores: Reading, id: string): Promise<JsonObject | undefined> {
  const stored = await stores.objectStore('runs').get(id);
  const steps = await stores.objectStore('steps').getAll(stepsOf(id));
  return stored && ({ ...(steps.length > 0 && { steps: steps.flat() }), ...stored.head } as JsonObject);
}

export async function putRun(stores: Writing, id: string, run: object, holder = ''): Promise<void> {
  const { steps, ...head } = run as JsonObject;
  await stores.objectStore('steps').delete(stepsOf(id));
  if (Array.isArray(steps)) await stores.objectStore('steps').put(steps, [id, 0]);
  await stores
    .objectStore('runs')
    .put({ id, holder, head: Array.isArray(steps) ? head : (run as JsonObject) });
}

export async function readBests(stores: Reading): Promise<Record<string, number>> {
  const bests = stores.objectStore('bests');
  const [starts, scores] = [await bests.getAllKeys(), await bests.getAll()];
  return Object.fromEntries(starts.map((start, at) => [start, scores[at] ?? 0]));
}

export async function raiseBest(stores: Writing, start: string, score: number): Promise<void> {
  const bests = stores.objectStore('bests');
  await bests.put(Math.max(score, (await bests.get(start)) ?? 0), start);
}

/** Writes one game to storage as it is played. */
export class Save {
  readonly #holder = newId();
  #count = 0;

  constructor(readonly id: string) {}

  /** Takes the run over from any other page. The unfinished games in `ending` end with that. */
  begin(run: SavedRun, sources: readonly PackSource[], ending: readonly string[]): Promise<void> {
    this.#count = run.steps.length + 1;
    return write(async (stores) => {
      const runs = stores.objectStore('runs');
      for (const id of ending) {
        const old = await runs.get(id);
        if (old) await runs.put({ id, holder: '', head: { ...old.head, ended: true } });
      }
      await keepArchives(stores, sources);
      await putRun(stores, this.id, run, this.#holder);
    });
  }

  /** Returns the deeds that were new. */
  record(
    steps: ReplayStep[],
    result: Result | null,
    standings: RunStanding[],
    deeds: Deed[],
  ): Promise<Deed[]> {
    const position = this.#count;
    this.#count += steps.length;
    return write(async (stores) => {
      const stored = await stores.objectStore('runs').get(this.id);
      if (stored?.holder !== this.#holder) throw new Error('It has been taken up in another tab.');
      // A game that is taken further no longer has its result.
      const { result: earlier, ...rest } = stored.head;
      const head = {
        ...rest,
        ...(isObject(earlier) && earlier.won === true && { wonWith: Number(earlier.score) }),
        changed: Date.now(),
        ended: !!result,
        ...(result && { result: { ...result } }),
        ...(standings.length > 0 && { standings: standings.map((standing) => ({ ...standing })) }),
      };
      await stores.objectStore('steps').put(steps, [this.id, position]);
      await stores.objectStore('runs').put({ ...stored, head });
      if (result && stored.head.start) await raiseBest(stores, String(stored.head.start), result.score);
      return addDeeds(stores, String(stored.head.game), deeds);
    });
  }
}

/** Throws an `Unreadable`. */
export async function readSave(id: string): Promise<{ run: SavedRun; sources: PackSource[] }> {
  const stored = await read((stores) => wholeRun(stores, id));
  if (!stored) throw new Unreadable('This browser has no such game.');
  const run = { ...readRun(stored), id };
  return { run, sources: await sourcesOf(run, storedZip) };
}

function listingOf({ id, head }: StoredRun): Listing {
  try {
    return { id, head: readRun({ steps: [], ...head }) };
  } catch (error) {
    if (error instanceof Unreadable) return { id, unreadable: error.message };
    throw error;
  }
}

/** The latest first, after any that cannot be read. */
export async function listRuns(): Promise<Listing[]> {
  const time = (listing: Listing): number => ('head' in listing ? listing.head.changed : Number.MAX_VALUE);
  const stored = await read((stores) => stores.objectStore('runs').getAll());
  return stored.map(listingOf).sort((a, b) => time(b) - time(a));
}

export interface Progress {
  /** The ids of the unfinished games, the latest first. */
  unfinished: string[];
  best: number | undefined;
}

/** Where storage cannot be read there is no progress. The mods have told the player why. */
export async function readProgress({
  key,
  formerKeys,
}: Pick<EntryCard, 'key' | 'formerKeys'>): Promise<Progress> {
  const keys = [key, ...formerKeys];
  const runs = await listRuns().catch(() => []);
  const scores = await read((stores) =>
    Promise.all(keys.map((start) => stores.objectStore('bests').get(start))),
  ).catch(() => []);
  const known = scores.flatMap((score) => score ?? []);
  return {
    unfinished: runs.flatMap((run) =>
      'head' in run && !run.head.ended && keys.includes(run.head.start) ? [run.id] : [],
    ),
    best: known.length > 0 ? Math.max(...known) : undefined,
  };
}

export async function progressByStart(): Promise<Record<string, StartProgress>> {
  const progress = new Map(
    Object.entries(await read(readBests).catch(() => ({}))).map(([start, best]): [string, StartProgress] => [
      start,
      { best },
    ]),
  );
  for (const run of await listRuns().catch(() => [])) {
    if ('head' in run && !run.head.ended)
      progress.set(run.head.start, { unfinished: run.id, ...progress.get(run.head.start) });
  }
  return Object.fromEntries(progress);
}

/** Returns a function that puts it back. */
export async function deleteRun(id: string): Promise<() => Promise<void>> {
  const run = await write(async (stores) => {
    const whole = await wholeRun(stores, id);
    await stores.objectStore('runs').delete(id);
    await stores.objectStore('steps').delete(stepsOf(id));
    return whole;
  });
  return async () => run && write((stores) => putRun(stores, id, run));
}
