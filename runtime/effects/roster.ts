import type { Item } from '../../schemas/generated/pack.ts';
import { addressOf } from '../packs/entry.ts';
import type { Playable, Program, Reaction } from './program.ts';
import type { EffectState, Instance } from './state.ts';

/** An instance, joined with its entry's program. */
export interface Actor {
  item: Item;
  address: string;
  program: Program;
  parent: number | null;
  instance: Instance;
  /** A small number that stands for its entry, for tables that would be slow by address. */
  serial: number;
  /** None while it is off or asleep. */
  listeners: readonly Listener[];
}

export interface Listener {
  actor: Actor;
  reaction: Reaction;
  slot: number;
}

/** What the effect engine needs of a game's content. */
export interface Cast {
  entries: ReadonlyMap<string, Playable>;
  /** In the order that they act. */
  kinds: readonly string[];
  /** The game's own fields of an item. */
  itemFields(entry: Playable): object;
}

/** What all the instances of one entry share. */
interface Role {
  entry: Playable;
  serial: number;
  /** Its item, less what each instance has of its own. */
  blank: Item;
  reactions: { reaction: Reaction; slot: number }[];
}

const NOBODY: readonly Listener[] = [];
const NO_ITEMS: Item[] = [];

/** Numbers the events and kinds, so that a roster is made of arrays, which are quick to copy. */
class Index {
  readonly slots = new Map<string, number>();
  readonly ranks: Map<string, number>;
  readonly #roles: Map<string, Role>[];
  #count = 0;

  constructor(private readonly cast: Cast) {
    this.ranks = new Map(cast.kinds.map((kind, rank) => [kind, rank]));
    this.#roles = cast.kinds.map(() => new Map());
  }

  roleOf({ kind, entry: key }: Instance): Role {
    const roles = this.#roles[this.ranks.get(kind) ?? -1];
    const known = roles?.get(key);
    if (known) return known;
    const entry = this.cast.entries.get(addressOf(kind, key));
    if (!entry) throw new Error(`The state holds ${addressOf(kind, key)}, which is not loaded.`);
    const reactions = [...entry.program.reactions].flatMap(([event, list]) => {
      const slot = this.slots.get(event) ?? this.slots.size;
      this.slots.set(event, slot);
      return list.map((reaction) => ({ reaction, slot }));
    });
    const { name, copies } = entry.program;
    const own = {
      uid: 0,
      entry: key,
      kind,
      name,
      holder: 0,
      position: 0,
      off: false,
      copier: copies,
      asleep: false,
    };
    const role = {
      entry,
      serial: this.#count++,
      blank: Object.assign({}, own, this.cast.itemFields(entry)),
      reactions,
    };
    roles?.set(key, role);
    return role;
  }
}

/** Who is in play and who listens to what. It follows from the state, and is made again when that changes. */
export class Roster {
  /** In the order that they act. */
  readonly lineup: Actor[] = [];
  readonly #index: Index;
  /** By slot and by rank. A list is worked out when it is first asked for, and lasts until it is out of date. */
  readonly #listeners: (readonly Listener[] | undefined)[];
  readonly #held: (Item[] | undefined)[];
  readonly #instances: EffectState['instances'];
  readonly #broken: EffectState['broken'];
  #adjusters: readonly Listener[] | undefined;
  #items: Item[] | undefined;
  #actors: Map<number, Actor> | undefined;

  /** A lineup changes by an item or two, so all that still holds is taken over from the `earlier` roster. */
  constructor({ instances, broken }: EffectState, cast: Cast, earlier?: Roster) {
    this.#instances = instances;
    this.#broken = broken;
    this.#index = earlier ? earlier.#index : new Index(cast);
    const isKin = earlier !== undefined && earlier.#broken === broken;
    this.#listeners = isKin ? earlier.#listeners.slice() : [];
    this.#held = isKin ? earlier.#held.slice() : [];

    const old = isKin ? earlier.lineup : [];
    let passed = 0;
    let kind = '';
    let place = 0;
    for (const instance of instances) {
      const above = instance.parent === null ? undefined : this.actor(instance.parent)?.item;
      if (!above) place = instance.kind === kind ? place + 1 : 0;
      if (!above) kind = instance.kind;
      const position = above?.position ?? place;

      let at = passed;
      while (at < old.length && old[at]!.instance !== instance) at++;
      const same = old[at];
      if (same && !above && same.item.position === position) {
        while (passed < at) this.#forget(old[passed++]!);
        passed++;
        this.lineup.push(same);
      } else this.lineup.push(this.#forget(this.#actorOf(instance, position, above)));
    }
    while (passed < old.length) this.#forget(old[passed++]!);
  }

  get items(): Item[] {
    return (this.#items ??= this.lineup.map(({ item }) => item));
  }

  /** Those that hear of other entries' operations. Every operation asks for them. */
  get adjusters(): readonly Listener[] {
    return (this.#adjusters ??= this.listeners('operation'));
  }

  /** By uid. */
  get actors(): ReadonlyMap<number, Actor> {
    return (this.#actors ??= new Map(this.lineup.map((actor) => [actor.item.uid, actor])));
  }

  actor(uid: number): Actor | undefined {
    for (const actor of this.lineup) if (actor.instance.uid === uid) return actor;
    return undefined;
  }

  matches({ instances, broken }: EffectState): boolean {
    return instances === this.#instances && broken === this.#broken;
  }

  /** With a uid, only that item, even if it is asleep. */
  listeners(event: string, uid?: number): readonly Listener[] {
    const slot = this.#index.slots.get(event);
    if (slot === undefined) return NOBODY;
    if (uid === undefined) return this.#listeners[slot] ?? this.#gather(slot);
    const actor = this.actor(uid);
    if (!actor || actor.item.off) return NOBODY;
    return actor.program.reactions.get(event)?.map((reaction) => ({ actor, reaction, slot })) ?? NOBODY;
  }

  /** The items of a kind that nothing copied or included. The list keeps its identity while they are the same. */
  held(kind: string): Item[] {
    const rank = this.#index.ranks.get(kind);
    if (rank === undefined) return NO_ITEMS;
    let held = this.#held[rank];
    if (held) return held;
    held = [];
    for (const { instance, item } of this.lineup)
      if (instance.kind === kind && instance.parent === null) held.push(item);
    while (this.#held.length < rank) this.#held.push(undefined);
    return (this.#held[rank] = held);
  }

  isActive(uid: number): boolean {
    return this.actor(uid)?.item.off === false;
  }

  #gather(slot: number): readonly Listener[] {
    const found: Listener[] = [];
    for (const { listeners } of this.lineup)
      for (const listener of listeners) if (listener.slot === slot) found.push(listener);
    while (this.#listeners.length < slot) this.#listeners.push(undefined);
    return (this.#listeners[slot] = found);
  }

  /** Drops the lists that this actor's coming or going has put out of date. */
  #forget(actor: Actor): Actor {
    for (const { slot } of actor.listeners)
      if (slot < this.#listeners.length) this.#listeners[slot] = undefined;
    const rank = this.#index.ranks.get(actor.instance.kind) ?? Infinity;
    if (actor.parent === null && rank < this.#held.length) this.#held[rank] = undefined;
    return actor;
  }

  #actorOf(instance: Instance, position: number, above: Item | undefined): Actor {
    const { uid, parent, offBy, hasCopied, asleep } = instance;
    const { entry, serial, blank, reactions } = this.#index.roleOf(instance);
    const { program, address } = entry;
    const item = { ...blank };
    item.uid = uid;
    item.holder = above?.holder ?? uid;
    item.position = position;
    item.off = offBy.length > 0 || !!above?.off || this.#broken.includes(address);
    item.copier ||= hasCopied;
    item.asleep = asleep;
    const actor = { item, address, program, parent, instance, serial, listeners: NOBODY };
    if (!item.off && !asleep)
      actor.listeners = reactions.map(({ reaction, slot }) => ({ actor, reaction, slot }));
    return actor;
  }
}
