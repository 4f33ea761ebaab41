import type { AttributeValue, FileTypes } from '../../../schemas/generated/set.ts';
import type { Cast } from '../../effects/roles.ts';
import { entriesOfKind, need, type Entries, type EntryOf } from '../game.ts';
import type { DeckShape } from './deck.ts';

export type Kind = Exclude<keyof FileTypes, 'tests'>;
export type Of<K extends Kind> = EntryOf<FileTypes[K]>;

/** The order in which entries act on an event. */
export const KINDS: readonly Kind[] = ['sequences', 'attributes', 'rounds', 'objectives'];

export interface Value {
  id: string;
  name: string;
  look: Omit<AttributeValue, 'name'>;
}

/** The attributes of one round, with the values that it uses. */
export interface Deck {
  attributes: { key: string; name: string; values: Value[] }[];
  shape: DeckShape;
}

export class Content implements Cast {
  readonly kinds = KINDS;
  readonly sequences: Map<string, Of<'sequences'>>;
  readonly attributes: Map<string, Of<'attributes'>>;
  readonly rounds: Map<string, Of<'rounds'>>;
  readonly objectives: Map<string, Of<'objectives'>>;
  readonly #steps = new Map<string, string[][]>();
  readonly #decks = new Map<string, Deck>();

  constructor(readonly entries: Entries) {
    this.sequences = entriesOfKind(entries, 'sequences');
    this.attributes = entriesOfKind(entries, 'attributes');
    this.rounds = entriesOfKind(entries, 'rounds');
    this.objectives = entriesOfKind(entries, 'objectives');
  }

  itemFields(): object {
    return {};
  }

  /** For each step, the rounds to choose from. */
  stepsOf(sequence: string): string[][] {
    return this.#steps.getOrInsertComputed(sequence, () =>
      need(this.sequences, sequence).linked.rounds.map((step) => [step].flat()),
    );
  }

  deckOf(round: string): Deck {
    const known = this.#decks.get(round);
    if (known) return known;
    const attributes = Object.entries(need(this.rounds, round).linked.attributes).map(([key, used]) => {
      const { linked, program } = need(this.attributes, key);
      const values = used.map(String).map((id): Value => {
        const { name = id, ...look } = linked.values[id] ?? {};
        return { id, name, look };
      });
      return { key, name: program.name, values };
    });
    const deck = { attributes, shape: attributes.map(({ values }) => values.length) };
    this.#decks.set(round, deck);
    return deck;
  }
}
