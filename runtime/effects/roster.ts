import type { Item } from '../../schemas/generated/pack.ts';
import { addressOf } from '../packs/entry.ts';
import type { Playable, Program, Reaction } from './program.ts';
import type { EffectState } from './state.ts';

/** An instance, joined with its entry's program. */
export interface Actor {
  item: Item;
  address: string;
  program: Program;
  parent: number | null;
}

export interface Listener {
  actor: Actor;
  reaction: Reaction;
}

/** What the effect engine needs of a game's content. */
export interface Cast {
  entries: ReadonlyMap<string, Playable>;
  /** In the order that they act. */
  kinds: readonly string[];
  /** The game's own fields of an item. */
  itemFields(entry: Playable): object;
}

const NOBODY: readonly Listener[] = [];

/** Who is in play and who listens to what. It follows from the state, and is made again when that changes. */
export class Roster {
  readonly items: Item[] = [];
  readonly actors = new Map<number, Actor>();
  readonly #listeners = new Map<string, Listener[]>();
  readonly #held = new Map<string, Item[]>();
  readonly #instances: EffectState['instances'];
  readonly #broken: EffectState['broken'];

  constructor({ instances, broken }: EffectState, cast: Cast) {
    this.#instances = instances;
    this.#broken = broken;
    for (const { uid, kind, entry: key, parent, offBy, hasCopied, asleep } of instances) {
      const address = addressOf(kind, key);
      const entry = cast.entries.get(address);
      if (!entry) throw new Error(`The state holds ${address}, which is not loaded.`);
      const { program } = entry;
      const above = parent === null ? undefined : this.actors.get(parent)?.item;
      const item: Item = {
        uid,
        entry: key,
        kind,
        name: program.name,
        holder: above?.holder ?? uid,
        position: above?.position ?? this.held(kind).length,
        off: offBy.length > 0 || !!above?.off || broken.includes(address),
        copier: program.copies || hasCopied,
        asleep,
        ...cast.itemFields(entry),
      };
      const actor = { item, address, program, parent };
      this.items.push(item);
      this.actors.set(uid, actor);
      if (!above) append(this.#held, kind, item);
      for (const [event, reactions] of item.off || asleep ? [] : program.reactions) {
        for (const reaction of reactions) append(this.#listeners, event, { actor, reaction });
      }
    }
  }

  matches({ instances, broken }: EffectState): boolean {
    return instances === this.#instances && broken === this.#broken;
  }

  /** With a uid, only that item, even if it is asleep. */
  listeners(event: string, uid?: number): readonly Listener[] {
    if (uid === undefined) return this.#listeners.get(event) ?? NOBODY;
    const actor = this.actors.get(uid);
    if (!actor || actor.item.off) return NOBODY;
    return actor.program.reactions.get(event)?.map((reaction) => ({ actor, reaction })) ?? NOBODY;
  }

  /** The items of a kind that nothing copied or included. */
  held(kind: string): Item[] {
    return this.#held.get(kind) ?? [];
  }

  isActive(uid: number): boolean {
    return this.actors.get(uid)?.item.off === false;
  }
}

function append<Value>(lists: Map<string, Value[]>, key: string, value: Value): void {
  const list = lists.get(key);
  if (list) list.push(value);
  else lists.set(key, [value]);
}
