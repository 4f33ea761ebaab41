import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';
import { HubError } from '../../runtime/play/hub-api.ts';
import type { Job, Tasks, Verdict } from './tasks.ts';

const MOST_WAITING = 200;
const HEAP_MIB = 1_024;

/** Worker threads that check what is sent. A job that passes its deadline is ended with its thread. */
export class Judge {
  readonly #pool: Piscina<Job, Verdict>;
  readonly #deadline: number;

  /** `worker` exports a `jobRunner`. With `queues` false, a job that finds no free thread is turned away. */
  constructor(worker: URL, { seconds, queues }: { seconds: number; queues: boolean }) {
    this.#deadline = seconds;
    this.#pool = new Piscina({
      filename: worker.href,
      minThreads: Number(queues),
      maxThreads: queues ? Math.max(2, availableParallelism() - 1) : Math.max(4, availableParallelism()),
      maxQueue: queues ? MOST_WAITING : 0,
      idleTimeout: 60_000,
      atomics: 'disabled',
      resourceLimits: { maxOldGenerationSizeMb: HEAP_MIB },
    });
  }

  async run<Task extends keyof Tasks>(
    task: Task,
    ...args: Parameters<Tasks[Task]>
  ): Promise<Awaited<ReturnType<Tasks[Task]>>> {
    const signal = AbortSignal.timeout(this.#deadline * 1_000);
    const verdict = await this.#pool.run({ task, args }, { signal }).catch((error: NodeJS.ErrnoException) => {
      if (signal.aborted)
        throw new HubError(
          this.#pool.queueSize > 0 ? 503 : 422,
          `Checking it took more than ${this.#deadline} seconds.`,
        );
      if (error.code === 'ERR_WORKER_OUT_OF_MEMORY')
        throw new HubError(422, 'Checking it took too much memory.');
      throw /queue is at limit|No task queue/.test(error.message)
        ? new HubError(503, 'The hub is busy. Try again in a minute.')
        : error;
    });
    if ('status' in verdict) throw new HubError(verdict.status, verdict.message, verdict.problems);
    return verdict.value as Awaited<ReturnType<Tasks[Task]>>;
  }

  close(): Promise<void> {
    return this.#pool.destroy();
  }
}
