import { own, readPath, type JsonPath } from '../../schemas/json.ts';
import { addressOf, formerIdsOf, type DraftEntry, type Entry } from './entry.ts';
import type { Pack } from './pack.ts';
import { quote, suggestion, type ProblemCode } from './problems.ts';

export type Resolution =
  | { key: string; address: string }
  | { code: ProblemCode; message: string; excuse?: 'reported' | 'optional' | 'removed' };

export interface KnownSetting {
  pack: string;
  name: string;
  field: JsonPath;
}

function oneOf([first, second]: { key: string; address: string }[], id: string): Resolution | undefined {
  if (!first || !second) return first && { key: first.key, address: first.address };
  const message = `${quote(id)} could mean ${first.key} or ${second.key}. Write the one that you mean.`;
  return { code: 'ambiguous-reference', message };
}

/**
 * The entries loaded so far. One pack's work is staged on top of them, and is kept only if the pack has
 * no error, so a broken pack leaves no trace.
 */
export class Catalog<Program> {
  /** By address, in load order. */
  readonly entries: Map<string, Entry<Program>>;
  /** The entries that the present pack adds or patches. Null stands for one that it removes. */
  readonly staged = new Map<string, DraftEntry | null>();
  /** The settings of the packs so far, by the address of their entry. */
  readonly settings = new Map<string, KnownSetting[]>();
  readonly #removedBy = new Map<string, string>();

  constructor(entries?: ReadonlyMap<string, Entry<Program>>) {
    this.entries = new Map(entries);
  }

  get(address: string): DraftEntry | undefined {
    const staged = this.staged.get(address);
    return staged === undefined ? this.entries.get(address) : (staged ?? undefined);
  }

  /** Stages the entries that were checked against one that has since been patched. */
  stageReaders(): void {
    for (const [address, entry] of this.entries) {
      if (!this.staged.has(address) && entry.reads.some((read) => this.staged.get(read)))
        this.staged.set(address, entry);
    }
  }

  commit(pack: Pack, linked: readonly Entry<Program>[]): void {
    for (const entry of linked) this.entries.set(entry.address, entry);
    for (const { address, name, field } of pack.settings)
      this.settings.getOrInsert(address, []).push({ pack: pack.manifest.id, name, field: readPath(field) });
    for (const [address, draft] of this.staged) {
      if (draft) continue;
      this.entries.delete(address);
      this.#removedBy.set(address, pack.manifest.id);
    }
  }

  /** What a reference means when `from` writes it. */
  resolve(kind: string, reference: string, from: Pack): Resolution {
    const kinds = kind === 'any' ? Object.keys(from.format.kinds) : [kind];
    const self = from.manifest.id;
    const colon = reference.indexOf(':');
    const named = colon < 0 ? undefined : reference.slice(0, colon);
    const id = reference.slice(colon + 1);

    if (named !== undefined && named !== self && !from.dependencies.includes(named)) {
      const optional = own(from.manifest.optionalDependencies, named) !== undefined;
      const cause = optional ? 'is optional and is not loaded' : 'is not among the dependencies in pack.json';
      const message = `${quote(reference)} is in the pack ${quote(named)}, which ${cause}.`;
      return { code: 'unknown-reference', message, excuse: optional ? 'optional' : undefined };
    }

    const find = (pack: string): { key: string; address: string }[] => {
      const entry = kinds.map((kind) => this.get(addressOf(kind, `${pack}:${id}`))).find(Boolean);
      return entry ? [{ key: entry.key, address: entry.address }] : [];
    };
    const [mine] = find(named ?? self);
    if (mine) return mine;
    const theirs = oneOf(named === undefined ? from.dependencies.flatMap(find) : [], id);
    const packs = named === undefined ? [self, ...from.dependencies] : [named];
    return theirs ?? this.#renamed(kinds, packs, id, self) ?? this.#miss(kinds, packs, id, from);
  }

  #renamed(kinds: string[], packs: string[], id: string, self: string): Resolution | undefined {
    const heirs = [...new Set([...this.staged.keys(), ...this.entries.keys()])].flatMap((address) => {
      const entry = this.get(address);
      const isHeir = entry && kinds.includes(entry.kind) && packs.includes(entry.pack.manifest.id);
      return isHeir && formerIdsOf(entry.data).includes(id) ? entry : [];
    });
    const mine = heirs.filter(({ pack }) => pack.manifest.id === self);
    return oneOf(mine.length > 0 ? mine : heirs, id);
  }

  #miss(kinds: string[], packs: string[], id: string, from: Pack): Resolution {
    const code = 'unknown-reference';
    for (const address of kinds.flatMap((kind) => packs.map((pack) => addressOf(kind, `${pack}:${id}`)))) {
      const remover = this.staged.has(address) ? 'a patch' : this.#removedBy.get(address);
      if (remover) return { code, message: `${quote(id)} was removed by ${remover}.`, excuse: 'removed' };
    }

    const ids = new Set<string>();
    for (const entry of [...this.entries.values(), ...this.staged.values()]) {
      if (entry && kinds.includes(entry.kind) && packs.includes(entry.pack.manifest.id))
        ids.add(String(entry.data.id));
    }
    const where = kinds.length === 1 ? ` in ${kinds[0]}` : '';
    const message = `There is no ${quote(id)}${where}.${suggestion(id, ids)}`;
    const unread = packs.includes(from.manifest.id) && kinds.some((kind) => from.incompleteKinds.has(kind));
    return { code, message, excuse: unread ? 'reported' : undefined };
  }
}
