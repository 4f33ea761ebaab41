import { isObject, startsWith, type Json, type JsonObject, type JsonPath } from '../../schemas/json.ts';
import type { FileType, Schema } from '../../schemas/schema.ts';
import type { Catalog } from './catalog.ts';
import type { Document, Part } from './document.ts';
import { addressOf, originOf, type Authored } from './entry.ts';
import type { PackPlace, Site } from './game-format.ts';
import type { Pack } from './pack.ts';
import { PROBLEM_CODES, type Finding, type ProblemCode } from './problems.ts';
import { pathKey } from './source.ts';
import { childSchema, validate } from './validate.ts';

export interface Linked<Result> {
  linked: JsonObject;
  result: Result | undefined;
  /** What it looked up. While these give the same answers, linking it again would too. */
  references: { kind: string; reference: string; address: string }[];
  files: Map<string, Uint8Array | undefined>;
  reads: Map<string, JsonObject | undefined>;
}

const cache = new WeakMap<Document, Linked<unknown> & { visible: string }>();

/**
 * Links the references of an entry or test and compiles it, on behalf of `pack`. An unchanged file with
 * unchanged surroundings is not done twice, which keeps a keystroke cheap in a large pack.
 */
export async function link<Result>(
  authored: Authored,
  type: FileType,
  pack: Pack,
  catalog: Catalog<unknown>,
  compile: (linked: JsonObject, site: Site) => Result | Promise<Result>,
): Promise<Linked<Result>> {
  // What another pack wrote is here because this pack's patches bear on it.
  const patched = authored.edits.length > 0 || authored.pack !== pack;
  const cached = patched ? undefined : cache.get(authored.document);
  const visible = [pack.manifest.id, ...pack.dependencies].join();
  if (cached?.visible === visible && stillHolds(cached, pack, catalog)) return cached as Linked<Result>;

  const site = new LinkSite(authored, pack, catalog);
  if (patched) site.faulty = validate(type, authored.data, site.report);
  const linked = linkValue(authored.data, type.schema, [], site) as JsonObject;
  const result = site.faulty.some((path) => path.length === 0) ? undefined : await compile(linked, site);

  const outcome = {
    linked,
    result,
    references: site.references,
    files: site.files,
    reads: site.reads,
    visible,
  };
  if (!patched && site.clean) cache.set(authored.document, outcome);
  return outcome;
}

function stillHolds(
  { references, files, reads }: Linked<unknown>,
  pack: Pack,
  catalog: Catalog<unknown>,
): boolean {
  for (const [path, bytes] of files) if (pack.files.get(path)?.bytes !== bytes) return false;
  for (const [address, data] of reads) if (catalog.get(address)?.data !== data) return false;
  return references.every(({ kind, reference, address }) => {
    const resolved = catalog.resolve(kind, reference, pack);
    return 'address' in resolved && resolved.address === address;
  });
}

function linkValue(value: Json, schema: Schema | undefined, path: JsonPath, site: LinkSite): Json {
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
      else if (full !== key) site.alias([...path, key], full);
      linked.set(full, linkChild(child, key));
    }
    return Object.fromEntries(linked);
  }
  const kind = schema['x-kind'];
  if (kind === undefined || typeof value !== 'string' || !site.isSound(path)) return value;
  return site.resolve(kind, value, path) ?? value;
}

class LinkSite implements Site {
  readonly references: Linked<unknown>['references'] = [];
  readonly files: Linked<unknown>['files'] = new Map();
  readonly reads: Linked<unknown>['reads'] = new Map();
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
    const data = this.catalog.get(address)?.data;
    this.reads.set(address, data);
    return data && this.pack.format.kinds[kind]?.validate(data) ? data : undefined;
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
      paths: () => pack.scripts.map((file) => file.path),
      find: (name) => {
        const file = pack.files.get(pathKey(name));
        if (pack === this.pack) this.files.set(pathKey(name), file?.bytes);
        return file;
      },
    };
  }
}
