import { wrap, type Endpoint, type Remote } from 'comlink';
import type { Running } from '../sandbox/sandbox.ts';
import { Watchdog } from './watchdog.ts';

/** Starts a worker whose main module exposes a service. `onError` is for a worker that dies or cannot start. */
export type Spawn = (onError: (error: Error) => void) => { endpoint: Endpoint; terminate(): void };

/** The watchdog ended the worker. */
export class Stall extends Error {
  constructor(readonly culprit: Running) {
    super(`${culprit.script.path} ran for too long.`);
  }
}

/** One worker, for as long as it lives. */
export class Connection<Service> {
  readonly service: Remote<Service>;
  ended = false;
  readonly #terminate: () => void;
  readonly #watchdog = new Watchdog((culprit) => this.end(new Stall(culprit)));
  #abandon: ((reason: Error) => void) | undefined;

  constructor(spawn: Spawn) {
    const { endpoint, terminate } = spawn((error) => this.end(error));
    this.#terminate = terminate;
    this.service = wrap<Service>(endpoint);
    endpoint.addEventListener('message', (event) => {
      const { running } = (event as MessageEvent<{ running?: Running | null }>).data;
      if (running !== undefined && !this.ended) this.#watchdog.hear(running);
    });
  }

  /** Waits for one request. If the worker is ended first, rejects with the reason. */
  watch<Value>(request: Promise<Value>): Promise<Value> {
    return new Promise((resolve, reject) => {
      this.#abandon = reject;
      request.then(resolve, reject);
    });
  }

  end(reason: Error): void {
    this.ended = true;
    this.#watchdog.stop();
    this.#terminate();
    this.#abandon?.(reason);
  }
}
