import type { Item } from '../../schemas/generated/pack.ts';
import { ENGINE_EVENTS, eventCount, slotBit, type GameEvent } from './events.ts';
import type { Program, Reaction } from './program.ts';
import { Roles, type Cast, type Role } from './roles.ts';
import { familyEnd, placeOf, type EffectState, type Instance } from './state.ts';

/** An instance, joined with its entry's program. */
export interface Actor {
  item: Item;
  address: string;
  program: Program;
  role: Role;
  serial: number;
  /** Its role's, unless something copied or included it: then it is held as no kind. */
  rank: number;
  /** None while it is off or asleep. */
  listeners: readonly Listener[];
  mask: number;
}

export interface Listener {
  actor: Actor;
  reaction: Reaction;
  slot: number;
}

const NOBODY: readonly Listener[] = [];
const NO_ITEMS: Item[] = [];
const NOT_HELD = -1;

/**
 * Who is in play and who listens to what. It follows from a state, and changes in place to keep up with it.
 * Each list that it hands out stays as it is, and keeps its identity for as long as it is up to date.
 */
export class Roster {
  /** In the order that they act. Unlike the other lists, this one may change. */
  lineup: Actor[] = [];
  /** Goes up with each change. */
  version = 0;
  readonly roles: Roles;
  readonly #kinds: readonly string[];
  /** By slot and by rank. A list is worked out when it is first asked for. */
  readonly #listeners: (readonly Listener[] | undefined)[];
  readonly #held: (Item[] | undefined)[];
  #instances: EffectState['instances'] = [];
  #broken: EffectState['broken'] = [];
  #items: Item[] | undefined;
  #actors: Map<number, Actor> | undefined;

  constructor(cast: Cast) {
    this.roles = new Roles(cast);
    this.#kinds = cast.kinds;
    this.#listeners = Array.from({ length: eventCount() }, () => undefined);
    this.#held = cast.kinds.map(() => undefined);
  }

  follow({ instances, broken }: EffectState): this {
    if (instances !== this.#instances || broken !== this.#broken) this.#catchUp(instances, broken);
    return this;
  }

  get items(): Item[] {
    return (this.#items ??= this.lineup.map(({ item }) => item));
  }

  /** Those that hear of other entries' operations. Every operation asks for them. */
  get adjusters(): readonly Listener[] {
    return this.listeners(ENGINE_EVENTS.operation);
  }

  /** By uid. */
  get actors(): ReadonlyMap<number, Actor> {
    return (this.#actors ??= new Map(this.lineup.map((actor) => [actor.item.uid, actor])));
  }

  actor(uid: number): Actor | undefined {
    return this.#actorBefore(this.lineup.length, uid);
  }

  /** With a uid, only that item, even if it is asleep. */
  listeners({ slot }: GameEvent, uid?: number): readonly Listener[] {
    return uid === undefined ? (this.#listeners[slot] ?? this.#gather(slot)) : this.#gatherOf(uid, slot);
  }

  /** As `listeners` with a uid, and then those of all that the item has copied or included. */
  familyListeners(event: GameEvent, uid: number): readonly Listener[] {
    const own = this.listeners(event, uid);
    const place = placeOf(this.#instances, uid);
    const end = place < 0 ? 0 : familyEnd(this.#instances, place);
    if (end <= place + 1) return own;
    const brought = this.lineup.slice(place + 1, end).flatMap(({ listeners }) => listeners);
    return [...own, ...brought.filter(({ slot }) => slot === event.slot)];
  }

  /** The items of a kind that nothing copied or included. */
  held(kind: string): Item[] {
    const rank = this.#kinds.indexOf(kind);
    return rank < 0 ? NO_ITEMS : this.heldAt(rank);
  }

  /** The same, by the place of the kind among the cast's. */
  heldAt(rank: number): Item[] {
    return this.#held[rank] ?? this.#gatherHeld(rank);
  }

  /** Where a held item comes into the lineup: after the others of its kind. */
  placeFor(kind: string): number {
    const { lineup } = this;
    const rank = this.#kinds.indexOf(kind);
    let place = 0;
    while (place < lineup.length && lineup[place]!.rank <= rank) place++;
    return place;
  }

  isActive(uid: number): boolean {
    return this.actor(uid)?.item.off === false;
  }

  #gatherHeld(rank: number): Item[] {
    let held = NO_ITEMS;
    for (const actor of this.lineup) {
      if (actor.rank > rank) break;
      if (actor.rank !== rank) continue;
      if (held === NO_ITEMS) held = [actor.item];
      else held.push(actor.item);
    }
    return (this.#held[rank] = held);
  }

  #gather(slot: number): readonly Listener[] {
    const bit = slotBit(slot);
    let found: Listener[] | undefined;
    for (const actor of this.lineup) {
      if ((actor.mask & bit) === 0) continue;
      for (const listener of actor.listeners) {
        if (listener.slot !== slot) continue;
        if (found) found.push(listener);
        else found = [listener];
      }
    }
    return (this.#listeners[slot] = found ?? NOBODY);
  }

  #gatherOf(uid: number, slot: number): readonly Listener[] {
    const actor = this.actor(uid);
    if (!actor || actor.item.off || (actor.role.mask & slotBit(slot)) === 0) return NOBODY;
    return listenersOf(actor).filter((listener) => listener.slot === slot);
  }

  /** A lineup changes by an item or two, so only the stretch between its first and last change is made anew. */
  #catchUp(instances: readonly Instance[], broken: readonly string[]): void {
    const old = this.#instances;
    const shift = instances.length - old.length;
    const shared = broken === this.#broken ? Math.min(old.length, instances.length) : 0;
    let start = 0;
    while (start < shared && old[start] === instances[start]) start++;
    let alike = instances.length;
    while (start + instances.length - alike < shared && old[alike - 1 - shift] === instances[alike - 1])
      alike--;

    this.#instances = instances;
    this.#broken = broken;
    this.#items = this.#actors = undefined;
    this.version++;
    this.#makeRoom(start, alike - shift, shift);
    try {
      this.#renew(start, alike);
    } catch (error) {
      // The state names an entry that is not loaded. The next one must not meet a half-made lineup.
      this.#instances = [];
      this.lineup.length = 0;
      this.#listeners.fill(undefined);
      this.#held.fill(undefined);
      throw error;
    }
  }

  /** Takes out the actors from `start` up to `end`, and moves those after them. */
  #makeRoom(start: number, end: number, shift: number): void {
    const { lineup } = this;
    for (let at = start; at < end; at++) this.#forget(lineup[at]!);
    if (shift === 0) return;
    const moved = (this.lineup = Array<Actor>(lineup.length + shift));
    for (let at = 0; at < start; at++) moved[at] = lineup[at]!;
    for (let at = end; at < lineup.length; at++) moved[at + shift] = lineup[at]!;
  }

  /** Makes the actors from `start` up to `alike`, and those after them that the change has touched. */
  #renew(start: number, alike: number): void {
    const { lineup } = this;
    const instances = this.#instances;
    let before = start - 1;
    while (before >= 0 && lineup[before]!.rank === NOT_HELD) before--;
    let previous = before < 0 ? undefined : lineup[before]!.item;
    for (let at = start; at < instances.length; at++) {
      const instance = instances[at]!;
      const above = instance.parent === null ? undefined : this.#actorBefore(at, instance.parent)?.item;
      const position = above?.position ?? (previous?.kind === instance.kind ? previous.position + 1 : 0);
      if (at >= alike) {
        if (!above && lineup[at]!.item.position === position) return;
        this.#forget(lineup[at]!);
      }
      const actor = (lineup[at] = this.#actorOf(instance, position, above));
      this.#forget(actor);
      if (!above) previous = actor.item;
    }
  }

  #actorBefore(end: number, uid: number): Actor | undefined {
    const { lineup } = this;
    for (let at = end - 1; at >= 0; at--) if (lineup[at]!.item.uid === uid) return lineup[at];
    return undefined;
  }

  /** Drops the lists that this actor's coming or going has put out of date. */
  #forget({ listeners, rank }: Actor): void {
    for (const { slot } of listeners) this.#listeners[slot] = undefined;
    if (rank !== NOT_HELD) this.#held[rank] = undefined;
  }

  #actorOf(instance: Instance, position: number, above: Item | undefined): Actor {
    const broken = this.#broken;
    const { uid, kind, entry, parent, offBy, hasCopied, asleep } = instance;
    const role = this.roles.of(kind, entry);
    this.roles.met?.add(role.entry);
    const { program, address } = role.entry;
    const item = { ...role.blank };
    item.uid = uid;
    item.holder = above?.holder ?? uid;
    item.position = position;
    item.off = offBy.length > 0 || !!above?.off || (broken.length > 0 && broken.includes(address));
    item.copier ||= hasCopied;
    item.asleep = asleep;
    const mask = item.off || asleep ? 0 : role.mask;
    const rank = parent === null ? role.rank : NOT_HELD;
    const actor = { item, address, program, role, serial: role.serial, rank, listeners: NOBODY, mask };
    if (mask !== 0) actor.listeners = listenersOf(actor);
    return actor;
  }
}

function listenersOf(actor: Actor): Listener[] {
  return actor.role.reactions.map(({ reaction, slot }) => ({ actor, reaction, slot }));
}
