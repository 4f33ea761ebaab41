import type { Item } from '../../schemas/generated/pack.ts';
import { addressOf } from '../packs/entry.ts';
import { eventCalled, slotBit } from './events.ts';
import { NotLoaded, type Playable, type Reaction } from './program.ts';

/** What the effect engine needs of a game's content. */
export interface Cast {
  entries: ReadonlyMap<string, Playable>;
  /** In the order that they act. */
  kinds: readonly string[];
  /** The game's own fields of an item. */
  itemFields(entry: Playable): object;
}

/** What all the instances of one entry share. */
export interface Role {
  entry: Playable;
  kind: string;
  /** The place of its kind among the cast's. */
  rank: number;
  /** A small number that stands for the entry, for tables that would be slow by address. */
  serial: number;
  label: { address: string; name: string };
  /** Its item, less what each instance has of its own. */
  blank: Item;
  reactions: { reaction: Reaction; slot: number }[];
  /** The `slotBit` of each event that it hears. */
  mask: number;
}

/** The role of each entry that has come into play. */
export class Roles {
  /** If present, gets each entry that comes into play, on a copy of the state too. */
  met: Set<Playable> | undefined;
  readonly #byAddress = new Map<string, Role>();
  /** Of the kinds that share a key, the one that was last asked for. */
  readonly #byKey = new Map<string, Role>();

  constructor(private readonly cast: Cast) {}

  of(kind: string, key: string): Role {
    const latest = this.#byKey.get(key);
    return latest?.kind === kind ? latest : this.#find(kind, key);
  }

  #find(kind: string, key: string): Role {
    const role = this.#byAddress.getOrInsertComputed(addressOf(kind, key), (address) => this.#make(address));
    this.#byKey.set(role.entry.key, role);
    return role;
  }

  #make(address: string): Role {
    const { cast } = this;
    const entry = cast.entries.get(address);
    if (!entry) throw new NotLoaded(address);
    const { kind, key, program } = entry;
    const reactions = [...program.reactions].flatMap(([event, list]) => {
      const { slot } = eventCalled(event);
      return list.map((reaction) => ({ reaction, slot }));
    });
    const own = {
      uid: 0,
      entry: key,
      kind,
      name: program.name,
      holder: 0,
      position: 0,
      off: false,
      copier: program.copies,
      asleep: false,
    };
    return {
      entry,
      kind,
      rank: cast.kinds.indexOf(kind),
      serial: this.#byAddress.size,
      label: { address, name: program.name },
      blank: Object.assign({}, own, cast.itemFields(entry)),
      reactions,
      mask: reactions.reduce((mask, { slot }) => mask | slotBit(slot), 0),
    };
  }
}
