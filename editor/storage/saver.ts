import type { PackFiles } from '../../runtime/packs/source.ts';
import type { Home, StoredFile } from './home.ts';

export type FileChanges = ReadonlyMap<string, Uint8Array | undefined>;

export interface SaverEvents {
  /** Files that others have changed. */
  arrived(changes: FileChanges): void;
  /** Both sides changed `path`. Ours stays there, and theirs is now at `copy`. */
  clashed(path: string, copy: string): void;
  status(status: 'saving' | 'saved' | Error): void;
}

const RETRY_MS = 3_000;

export const isSameBytes = (a: Uint8Array | undefined, b: Uint8Array | undefined): boolean =>
  a?.length === b?.length && (a?.every((byte, index) => byte === b?.[index]) ?? true);

/** Writes each change to a home at once, and never over a change that it has not seen. */
export class Saver {
  #stored = new Map<string, StoredFile>();
  readonly #unsaved = new Map<string, Uint8Array | undefined>();
  #queue: Promise<void> = Promise.resolve();
  /** Stops following the changes of others. What is unsaved is still written. */
  close = (): void => {};
  #retry: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly home: Home,
    private readonly events: SaverEvents,
  ) {}

  async open(): Promise<PackFiles> {
    const reading = this.home.read().then((stored) => void (this.#stored = stored));
    this.#queue = reading.catch(() => {});
    this.close = this.home.watch((path) => void this.#refresh(path));
    await reading;
    return new Map([...this.#stored].map(([path, { bytes }]) => [path, bytes]));
  }

  get hasUnsaved(): boolean {
    return this.#unsaved.size > 0;
  }

  /** Changes are written in order, so a move should name the new path first. */
  save(changes: FileChanges): void {
    for (const [path, bytes] of changes) this.#unsaved.set(path, bytes);
    void this.#inTurn(() => this.#flush());
  }

  #refresh(path: string | undefined): Promise<void> {
    return this.#inTurn(async () => {
      await (path === undefined ? this.#pullAll() : this.#pull(path));
      await this.#flush();
    });
  }

  #inTurn(work: () => Promise<void>): Promise<void> {
    return (this.#queue = this.#queue.then(work).catch((error: Error) => {
      this.events.status(error);
      clearTimeout(this.#retry);
      if (this.hasUnsaved) this.#retry = setTimeout(() => this.save(new Map()), RETRY_MS);
    }));
  }

  async #flush(): Promise<void> {
    for (let [next] = this.#unsaved; next; [next] = this.#unsaved) {
      this.events.status('saving');
      const [path, bytes] = next;
      if (!(await this.#write(path, bytes))) await this.#pull(path);
      else if (this.#unsaved.get(path) === bytes) this.#unsaved.delete(path);
    }
    this.events.status('saved');
  }

  async #write(path: string, bytes: Uint8Array | undefined): Promise<boolean> {
    const version = await this.home.write(path, bytes, this.#stored.get(path)?.version);
    if (bytes && version) this.#stored.set(path, { bytes, version });
    else if (version === undefined) this.#stored.delete(path);
    return version !== false;
  }

  async #pullAll(): Promise<void> {
    const now = await this.home.read();
    for (const path of new Set([...this.#stored.keys(), ...now.keys()]))
      await this.#takeIn(path, now.get(path));
  }

  async #pull(path: string): Promise<void> {
    await this.#takeIn(path, await this.home.readFile(path));
  }

  async #takeIn(path: string, theirs: StoredFile | undefined): Promise<void> {
    if (theirs?.version === this.#stored.get(path)?.version) return;
    if (!this.#unsaved.has(path)) this.events.arrived(new Map([[path, theirs?.bytes]]));
    else if (theirs && !isSameBytes(theirs.bytes, this.#unsaved.get(path)))
      await this.#setAside(path, theirs.bytes);
    if (theirs) this.#stored.set(path, theirs);
    else this.#stored.delete(path);
  }

  async #setAside(path: string, bytes: Uint8Array): Promise<void> {
    for (let number = 1; ; number++) {
      const copy = `${path}.other-${number}.txt`;
      if (this.#stored.has(copy) || !(await this.#write(copy, bytes))) continue;
      this.events.arrived(new Map([[copy, bytes]]));
      return this.events.clashed(path, copy);
    }
  }
}
