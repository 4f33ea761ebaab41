import { startsWith, type JsonObject, type JsonPath } from '../../schemas/json.ts';
import type { Catalog } from './catalog.ts';
import type { Part } from './document.ts';
import { addressOf, originOf, type Authored, type Sources } from './entry.ts';
import type { PackPlace, Site } from './game-format.ts';
import type { Pack } from './pack.ts';
import { PROBLEM_CODES, type Finding, type ProblemCode } from './problems.ts';
import { pathKey } from './source.ts';

/** What linking looked up. While these give the same answers, linking again would too. */
export interface Lookups {
  visible: string;
  references: { kind: string; reference: string; address: string }[];
  files: Map<string, Uint8Array | undefined>;
  reads: Map<string, JsonObject | undefined>;
}

/** What another pack wrote is linked for this one because this one's patches bear on it. */
export function isPatched(authored: Authored, pack: Pack): boolean {
  return authored.edits.length > 0 || authored.pack !== pack;
}

interface Surroundings {
  authored: Authored;
  /** The one that it is linked for. */
  pack: Pack;
  catalog: Catalog<unknown>;
  resolve: Catalog<unknown>['resolve'];
}

/** One entry or test while it is linked. It reports its problems, and notes what was looked up. */
export class LinkSite implements Site {
  readonly references: Lookups['references'] = [];
  readonly files: Lookups['files'] = new Map();
  readonly reads: Lookups['reads'] = new Map();
  readonly #written = new Map<string, JsonPath>();
  faulty: readonly JsonPath[];
  clean = true;

  readonly #sources: Sources<string>;
  #surroundings: Surroundings | undefined;

  constructor(surroundings: Surroundings) {
    const { pack, document, edits, faulty } = surroundings.authored;
    this.#surroundings = surroundings;
    this.#sources = {
      pack: pack.manifest.id,
      document,
      edits: edits.map((edit) => ({ ...edit, pack: edit.pack.manifest.id })),
    };
    this.faulty = faulty;
  }

  /**
   * Leaves only `locate`. Compiled code keeps its site for that, and outlives the load. If the site kept the load,
   * each version of an edited pack would hold on to the one before.
   */
  close(): void {
    this.#surroundings = undefined;
  }

  get #open(): Surroundings {
    if (!this.#surroundings) throw new Error(`${this.file} has been linked already.`);
    return this.#surroundings;
  }

  get file(): string {
    return this.#sources.document.file;
  }

  get isProven(): boolean {
    return this.#open.authored.document.proven && !isPatched(this.#open.authored, this.#open.pack);
  }

  /** Notes that the key at the end of `path` stands as `linked` in the linked data. */
  alias(path: JsonPath, linked: string): void {
    this.#written.set(JSON.stringify([...path.slice(0, -1), linked]), path);
  }

  report = (code: ProblemCode, path: JsonPath, message: string, part?: Part): void => {
    const written = path.reduce<JsonPath>(
      (above, step) => this.#written.get(JSON.stringify([...above, step])) ?? [...above, step],
      [],
    );
    const origin = originOf(this.#open.authored, written);
    if (origin.pack === this.#open.pack)
      return this.reportFile({ ...origin.document.locate(origin.path, part), code, message });

    // Another pack wrote this value, and it loaded without error then. So the fault is this pack's patch.
    const involved = [
      ...[...this.reads.keys()].flatMap((address) => this.#open.catalog.get(address) ?? []),
      this.#open.authored,
    ];
    const patch = involved.flatMap(({ edits }) => edits).findLast(({ pack }) => pack === this.#open.pack);
    const wasKnown = [origin, ...this.#open.authored.edits].some(({ pack }) =>
      pack.findings.some((finding) => finding.code === code && finding.message.endsWith(message)),
    );
    if (!patch || (wasKnown && PROBLEM_CODES[code][0] !== 'error')) return;
    const place = patch.document.locate(patch.path, 'key');
    const victim = this.#open.authored.edits.includes(patch)
      ? 'its target'
      : `${this.file} of ${this.#open.authored.pack.manifest.id}`;
    this.reportFile({ ...place, code, message: `This patch breaks ${victim}: ${message}` });
  };

  reportFile(finding: Finding): void {
    this.clean = false;
    this.#open.pack.findings.push(finding);
  }

  isSound(path: JsonPath): boolean {
    return !this.faulty.some((bad) => startsWith(bad, path) || startsWith(path, bad));
  }

  resolve(kind: string, reference: string, path: JsonPath, part?: Part): string | undefined {
    const resolved = this.#open.resolve(kind, reference, originOf(this.#open.authored, path).pack);
    if ('key' in resolved) {
      this.references.push({ kind, reference, address: resolved.address });
      return resolved.key;
    }
    this.clean = false;
    if (resolved.excuse === 'optional' && !('address' in this.#open.authored))
      this.report('test-skipped', path, `${resolved.message} The test is skipped.`, part);
    else if (resolved.excuse !== 'reported') this.report(resolved.code, path, resolved.message, part);
    return undefined;
  }

  renamed(key: string, path: JsonPath): string | undefined {
    const { pack } = originOf(this.#open.authored, path);
    if (pack !== this.#open.pack) return undefined;
    // Any change of the catalog could change the answer.
    this.clean = false;
    const found = this.#open.resolve('any', key, pack);
    if ('key' in found) return found.key === key ? undefined : found.key;
    const own = found.excuse
      ? found
      : this.#open.resolve('any', key.replace(/^[^:]*/, pack.manifest.id), pack);
    return 'key' in own ? own.key : undefined;
  }

  read(kind: string, key: string): JsonObject | undefined {
    const address = addressOf(kind, key);
    const entry = this.#open.catalog.get(address);
    this.reads.set(address, entry?.data);
    if (!entry) return undefined;
    const { data, edits, faulty } = entry;
    const isValid =
      edits.length > 0 ? this.#open.pack.format.kinds[kind]?.validate(data) : faulty.length === 0;
    return isValid ? data : undefined;
  }

  locate(path: JsonPath, part?: Part): PackPlace {
    const origin = originOf(this.#sources, path);
    return { ...origin.document.locate(origin.path, part), pack: origin.pack };
  }

  filesOf(path: JsonPath): ReturnType<Site['filesOf']> {
    const { pack } = originOf(this.#open.authored, path);
    return {
      pack: pack.manifest.id,
      dependencies: pack.dependencies,
      scripts: pack.scripts,
      find: (name) => {
        const file = pack.files.get(pathKey(name));
        if (pack === this.#open.pack) this.files.set(pathKey(name), file?.bytes);
        return file;
      },
    };
  }
}
