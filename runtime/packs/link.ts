import { isObject, startsWith, type Json, type JsonObject, type JsonPath } from '../../schemas/json.ts';
import type { FileType, Schema } from '../../schemas/schema.ts';
import type { Catalog } from './catalog.ts';
import type { Document, Part } from './document.ts';
import { addressOf, originOf, type Authored, type Entry } from './entry.ts';
import type { PackPlace, Site } from './game-format.ts';
import type { Pack } from './pack.ts';
import { PROBLEM_CODES, type Finding, type ProblemCode } from './problems.ts';
import { pathKey } from './source.ts';
import { childSchema, validate } from './validate.ts';

export interface Linked<Result> extends Pick<Entry, 'linked' | 'references' | 'reads' | 'scripts'> {
  result: Result | undefined;
}

/** What linking looked up. While these give the same answers, linking again would too. */
interface Lookups {
  visible: string;
  references: { kind: string; reference: string; address: string }[];
  files: Map<string, Uint8Array | undefined>;
  reads: Map<string, JsonObject | undefined>;
}

const cache = new WeakMap<Document, { outcome: Linked<unknown>; lookups: Lookups }>();

/** What another pack wrote is linked for this one because this one's patches bear on it. */
function isPatched(authored: Authored, pack: Pack): boolean {
  return authored.edits.length > 0 || authored.pack !== pack;
}

/**
 * Links the references of entries and tests and compiles them, on behalf of one pack whose work is fully
 * staged. An unchanged file with unchanged surroundings is not done twice, which keeps a keystroke cheap
 * in a large pack.
 */
export class Linker {
  readonly #visible: string;
  /** By kind and reference: the address. */
  readonly #resolved = new Map<string, Map<string, string>>();

  constructor(
    private readonly pack: Pack,
    private readonly catalog: Catalog<unknown>,
  ) {
    this.#visible = [pack.manifest.id, ...pack.dependencies].join();
  }

  recall<Result>(authored: Authored): Linked<Result> | undefined {
    const cached = isPatched(authored, this.pack) ? undefined : cache.get(authored.document);
    return cached && this.#stillHolds(cached.lookups) ? (cached.outcome as Linked<Result>) : undefined;
  }

  async link<Result>(
    authored: Authored,
    type: FileType,
    compile: (linked: JsonObject, site: Site) => Result | Promise<Result>,
  ): Promise<Linked<Result>> {
    const patched = isPatched(authored, this.pack);
    const site = new LinkSite(authored, this.pack, this.catalog);
    if (patched) site.faulty = validate(type, authored.data, site.report);
    const linked = linkValue(authored.data, type.schema, [], site) as JsonObject;
    const result = site.faulty.some((path) => path.length === 0) ? undefined : await compile(linked, site);

    const { references, files, reads } = site;
    const outcome = {
      linked,
      result,
      references: references.map(({ address }) => address),
      reads: [...reads.keys()],
      scripts: [...files.keys()],
    };
    const lookups = { visible: this.#visible, references, files, reads };
    if (!patched && site.clean) cache.set(authored.document, { outcome, lookups });
    return outcome;
  }

  #stillHolds({ visible, references, files, reads }: Lookups): boolean {
    if (visible !== this.#visible) return false;
    for (const [path, bytes] of files) if (this.pack.files.get(path)?.bytes !== bytes) return false;
    for (const [address, data] of reads) if (this.catalog.get(address)?.data !== data) return false;
    return references.every(({ kind, reference, address }) => this.#addressOf(kind, reference) === address);
  }

  #addressOf(kind: string, reference: string): string {
    let ofKind = this.#resolved.get(kind);
    if (!ofKind) this.#resolved.set(kind, (ofKind = new Map<string, string>()));
    let address = ofKind.get(reference);
    if (address === undefined) {
      const resolved = this.catalog.resolve(kind, reference, this.pack);
      ofKind.set(reference, (address = 'address' in resolved ? resolved.address : ''));
    }
    return address;
  }
}

/** A copy of a value with each reference that its schema marks written as `pack:id`. */
export function linkValue(
  value: Json,
  schema: Schema | undefined,
  path: JsonPath,
  site: Site & Partial<Pick<LinkSite, 'alias'>>,
): Json {
  if (!schema) return value;
  const linkChild = (child: Json, step: string | number): Json =>
    linkValue(child, childSchema(schema, step), [...path, step], site);
  if (Array.isArray(value)) return value.map(linkChild);
  if (isObject(value)) {
    const keyKind = schema['x-key-kind'];
    const linkKey = (key: string): string =>
      (keyKind === undefined ? undefined : site.resolve(keyKind, key, [...path, key], 'key')) ?? key;
    const linked = new Map<string, Json>();
    for (const [key, child] of Object.entries(value)) {
      const full = linkKey(key);
      if (linked.has(full))
        site.report('duplicate-key', [...path, key], `${full} is already listed here.`, 'key');
      else if (full !== key) site.alias?.([...path, key], full);
      linked.set(full, linkChild(child, key));
    }
    return Object.fromEntries(linked);
  }
  const kind = schema['x-kind'];
  if (kind === undefined || typeof value !== 'string' || !site.isSound(path)) return value;
  return site.resolve(kind, value, path) ?? value;
}

class LinkSite implements Site {
  readonly references: Lookups['references'] = [];
  readonly files: Lookups['files'] = new Map();
  readonly reads: Lookups['reads'] = new Map();
  readonly #written = new Map<string, JsonPath>();
  faulty: readonly JsonPath[];
  clean = true;

  constructor(
    private readonly authored: Authored,
    private readonly pack: Pack,
    private readonly catalog: Catalog<unknown>,
  ) {
    this.faulty = authored.faulty;
  }

  get file(): string {
    return this.authored.document.file;
  }

  get isProven(): boolean {
    return this.authored.document.proven && !isPatched(this.authored, this.pack);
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
    const origin = originOf(this.authored, written);
    if (origin.pack === this.pack)
      return this.reportFile({ ...origin.document.locate(origin.path, part), code, message });

    // Another pack wrote this value, and it loaded without error then. So the fault is this pack's patch.
    const involved = [
      ...[...this.reads.keys()].flatMap((address) => this.catalog.get(address) ?? []),
      this.authored,
    ];
    const patch = involved.flatMap(({ edits }) => edits).findLast(({ pack }) => pack === this.pack);
    if (!patch || PROBLEM_CODES[code][0] !== 'error') return;
    const place = patch.document.locate(patch.path, 'key');
    const victim = this.authored.edits.includes(patch)
      ? 'its target'
      : `${this.file} of ${this.authored.pack.manifest.id}`;
    this.reportFile({ ...place, code, message: `This patch breaks ${victim}: ${message}` });
  };

  reportFile(finding: Finding): void {
    this.clean = false;
    this.pack.findings.push(finding);
  }

  isSound(path: JsonPath): boolean {
    return !this.faulty.some((bad) => startsWith(bad, path) || startsWith(path, bad));
  }

  resolve(kind: string, reference: string, path: JsonPath, part?: Part): string | undefined {
    const resolved = this.catalog.resolve(kind, reference, originOf(this.authored, path).pack);
    if ('key' in resolved) {
      this.references.push({ kind, reference, address: resolved.address });
      return resolved.key;
    }
    this.clean = false;
    if (resolved.excuse !== 'reported') this.report(resolved.code, path, resolved.message, part);
    return undefined;
  }

  read(kind: string, key: string): JsonObject | undefined {
    const address = addressOf(kind, key);
    const entry = this.catalog.get(address);
    this.reads.set(address, entry?.data);
    if (!entry) return undefined;
    const { data, edits, faulty } = entry;
    const isValid = edits.length > 0 ? this.pack.format.kinds[kind]?.validate(data) : faulty.length === 0;
    return isValid ? data : undefined;
  }

  locate(path: JsonPath, part?: Part): PackPlace {
    const origin = originOf(this.authored, path);
    return { ...origin.document.locate(origin.path, part), pack: origin.pack.manifest.id };
  }

  filesOf(path: JsonPath): ReturnType<Site['filesOf']> {
    const { pack } = originOf(this.authored, path);
    return {
      pack: pack.manifest.id,
      dependencies: pack.dependencies,
      scripts: pack.scripts,
      find: (name) => {
        const file = pack.files.get(pathKey(name));
        if (pack === this.pack) this.files.set(pathKey(name), file?.bytes);
        return file;
      },
    };
  }
}
