import type { Problem } from '../../runtime/packs/problems.ts';
import type { Spawn } from '../../runtime/play/connection.ts';
import { HubError } from '../../runtime/play/hub-api.ts';
import { examine, identify } from './packs.ts';
import { boardsAt, scoreReplay, shippedArchives } from './replays.ts';

export interface Tasks {
  identify: typeof identify;
  examine(zip: Uint8Array, needed: Uint8Array[]): ReturnType<typeof examine>;
  scoreReplay: typeof scoreReplay;
  boardsAt: typeof boardsAt;
  shippedArchives: typeof shippedArchives;
}

export interface Job {
  task: keyof Tasks;
  args: unknown[];
}

/** An error loses its class and its fields between threads, so a refusal travels as data. */
export type Verdict = { value: unknown } | { status: number; message: string; problems: readonly Problem[] };

/** What a worker thread of the judge exports. */
export function jobRunner(spawn: Spawn): (job: Job) => Promise<Verdict> {
  const tasks: Tasks = {
    identify,
    examine: (zip, needed) => examine(spawn, zip, needed),
    scoreReplay,
    boardsAt,
    shippedArchives,
  };
  return async ({ task, args }) => {
    try {
      return { value: await (tasks[task] as (...given: unknown[]) => unknown)(...args) };
    } catch (error) {
      if (!(error instanceof HubError)) throw error;
      return { status: error.status, message: error.message, problems: error.problems };
    }
  };
}
