import { isObject, type Json, type JsonObject, type JsonPath } from '../../schemas/json.ts';
import type { FileType, Schema } from '../../schemas/schema.ts';
import type { Catalog, Resolution } from './catalog.ts';
import type { Document } from './document.ts';
import type { Authored, Entry } from './entry.ts';
import type { Site } from './game-format.ts';
import { LinkSite, isPatched, type Lookups } from './link-site.ts';
import type { Pack } from './pack.ts';
import { childSchema, validate } from './validate.ts';

export interface Linked<Result> extends Pick<Entry, 'linked' | 'references' | 'reads' | 'scripts'> {
  result: Result | undefined;
}

const cache = new WeakMap<Document, { outcome: Linked<unknown>; lookups: Lookups }>();

/**
 * Links the references of entries and tests and compiles them, on behalf of one pack whose work is fully
 * staged. An unchanged file with unchanged surroundings is not done twice, which keeps a keystroke cheap
 * in a large pack.
 */
export class Linker {
  readonly #visible: string;
  /** By kind and reference. */
  readonly #resolved = new Map<string, Map<string, Resolution>>();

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
    const site = new LinkSite({ authored, pack: this.pack, catalog: this.catalog, resolve: this.#resolve });
    if (patched) site.faulty = validate(type, authored.data, site.report);
    const linked = linkValue(authored.data, type.schema, [], site) as JsonObject;
    const result = site.faulty.some((path) => path.length === 0) ? undefined : await compile(linked, site);

    site.close();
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
    return references.every(({ kind, reference, address }) => {
      const now = this.#resolve(kind, reference, this.pack);
      return 'address' in now && now.address === address;
    });
  }

  /** The catalog does not change while a pack is linked, and a miss takes a search of all of it. */
  readonly #resolve: Catalog<unknown>['resolve'] = (kind, reference, from) => {
    if (from !== this.pack) return this.catalog.resolve(kind, reference, from);
    const ofKind = this.#resolved.get(kind) ?? this.#resolved.getOrInsert(kind, new Map());
    return (
      ofKind.get(reference) ?? ofKind.getOrInsert(reference, this.catalog.resolve(kind, reference, from))
    );
  };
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
