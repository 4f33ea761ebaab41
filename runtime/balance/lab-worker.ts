import { wrap, type Remote } from 'comlink';
import { faultText } from '../effects/program.ts';
import type { Spawn } from '../play/connection.ts';
import { Watchdog } from '../play/watchdog.ts';
import type { Running } from '../sandbox/sandbox.ts';
import { STALLED, scriptLabel } from '../sandbox/script.ts';
import { BadRequest } from './job.ts';
import type { LabService, Reply } from './service.ts';

/** Something in the packs stopped the job. The message names it. */
export class PackFailure extends Error {}

export type Service = Remote<LabService>;
type Task<Value> = (service: Service, isWatched: boolean) => Promise<Reply<Value>>;

/** Tasks are cut to take far less than this. */
const PATIENCE_MS = 5_000;
const OVERDUE = new Error('The task is overdue.');

function opened<Value>(reply: Reply<Value>): Value {
  if ('value' in reply) return reply.value;
  if ('refusal' in reply) throw new BadRequest(reply.refusal);
  throw new PackFailure('fault' in reply ? faultText(reply.fault) : reply.unloaded);
}

/**
 * One worker of the lab. Telling a watchdog of each script would cost more than most scripts do. So a worker
 * starts unwatched, and if a task is overdue, a watched one takes its place and does the task again.
 */
export class LabWorker {
  /** What a worker has been told, and its replacement must be too. */
  readonly #lessons: Task<unknown>[] = [];
  #service!: Service;
  #terminate!: () => void;
  #watchdog: Watchdog | undefined;
  #abandon: ((reason: Error) => void) | undefined;
  #ended: Error | undefined;

  constructor(private readonly spawn: Spawn) {
    this.#start();
  }

  async teach<Value>(task: Task<Value>): Promise<Value> {
    const value = await this.ask(task);
    this.#lessons.push(task);
    return value;
  }

  async ask<Value>(task: Task<Value>): Promise<Value> {
    try {
      return await this.#attempt(task);
    } catch (error) {
      if (error !== OVERDUE || this.#ended) throw this.#ended ?? error;
    }
    this.#terminate();
    this.#watchdog = new Watchdog(({ entry, script }) =>
      this.end(new PackFailure(`${entry?.name ?? 'A script'} failed in ${scriptLabel(script)}: ${STALLED}`)),
    );
    this.#start();
    for (const lesson of this.#lessons) await this.#attempt(lesson);
    return this.#attempt(task);
  }

  end(reason: Error): void {
    this.#ended ??= reason;
    this.#watchdog?.stop();
    this.#terminate();
    this.#abandon?.(reason);
  }

  #start(): void {
    const { endpoint, terminate } = this.spawn((error) => this.end(error));
    this.#service = wrap<LabService>(endpoint);
    this.#terminate = terminate;
    endpoint.addEventListener('message', (event) => {
      const { running } = (event as MessageEvent<{ running?: Running | null }>).data;
      if (running !== undefined && !this.#ended) this.#watchdog?.hear(running);
    });
  }

  #attempt<Value>(task: Task<Value>): Promise<Value> {
    let timer: ReturnType<typeof setTimeout> | undefined;
    return new Promise<Reply<Value>>((resolve, reject) => {
      if (this.#ended) return reject(this.#ended);
      this.#abandon = reject;
      if (!this.#watchdog) timer = setTimeout(reject, PATIENCE_MS, OVERDUE);
      task(this.#service, this.#watchdog !== undefined).then(resolve, reject);
    })
      .finally(() => clearTimeout(timer))
      .then(opened);
  }
}
