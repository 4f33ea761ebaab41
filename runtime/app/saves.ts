import type { Result } from '../games/game.ts';
import type { Replay, ReplayStep } from '../play/replay.ts';
import { newSeed } from '../stage/seed.ts';
import { database } from './database.ts';

const stepsOf = (start: string): IDBKeyRange => IDBKeyRange.bound([start, 0], [start, Infinity]);

/** Writes one game to storage as it is played. */
export class Save {
  readonly #holder = newSeed();
  #count = 0;

  constructor(readonly start: string) {}

  /** Replaces whatever was saved for this start. */
  async begin({ game, setup, steps }: Replay, zips: File[]): Promise<void> {
    this.#count = steps.length + 1;
    const transaction = (await database).transaction(['runs', 'steps'], 'readwrite');
    await Promise.all([
      transaction.objectStore('runs').put({ start: this.start, game, setup, zips, holder: this.#holder }),
      transaction.objectStore('steps').delete(stepsOf(this.start)),
      transaction.objectStore('steps').put(steps, [this.start, 0]),
      transaction.done,
    ]);
  }

  /** With a result, the saved game makes way for its score. */
  async record(steps: ReplayStep[], result: Result | null): Promise<void> {
    const { start } = this;
    const position = this.#count;
    this.#count += steps.length;
    const transaction = (await database).transaction(['runs', 'steps', 'bests'], 'readwrite');
    const [runs, bests] = [transaction.objectStore('runs'), transaction.objectStore('bests')];
    if ((await runs.get(start))?.holder !== this.#holder)
      throw new Error('It has been taken up in another tab.');
    const writes = result
      ? [
          bests.put(Math.max(result.score, (await bests.get(start)) ?? 0), start),
          runs.delete(start),
          transaction.objectStore('steps').delete(stepsOf(start)),
        ]
      : [transaction.objectStore('steps').put(steps, [start, position])];
    await Promise.all([...writes, transaction.done]);
  }
}

export async function readSave(start: string): Promise<{ replay: Replay; zips: File[] } | undefined> {
  const transaction = (await database).transaction(['runs', 'steps']);
  const run = await transaction.objectStore('runs').get(start);
  const steps = await transaction.objectStore('steps').getAll(stepsOf(start));
  return run && { replay: { game: run.game, setup: run.setup, steps: steps.flat() }, zips: run.zips };
}

export async function readProgress(start: string): Promise<{ saved: boolean; best: number | undefined }> {
  const open = await database;
  return { saved: (await open.count('runs', start)) > 0, best: await open.get('bests', start) };
}
