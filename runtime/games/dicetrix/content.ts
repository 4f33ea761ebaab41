import fileTypes from '../../../schemas/compiled/dicetrix.js';
import type { Difficulty, FileTypes } from '../../../schemas/generated/dicetrix.ts';
import type { JsonObject } from '../../../schemas/json.ts';
import type { Cast } from '../../effects/roles.ts';
import type { Site } from '../../packs/game-format.ts';
import { defaultOf, entriesOfKind, type Entries, type EntryOf } from '../game.ts';

export type Kind = Exclude<keyof FileTypes, 'tests'>;
export type Of<K extends Kind> = EntryOf<FileTypes[K]>;

/** The order in which entries act on an event. */
export const KINDS: readonly Kind[] = ['difficulties', 'dice', 'boosters'];

/** The keys that have a weight above 0. They are sorted, so that their order in a file changes no game. */
export interface Weights {
  keys: readonly string[];
  weights: readonly number[];
}

type Weighted = readonly (readonly [key: string, weight: number])[];

/** What the pieces of a difficulty are drawn from. */
export interface Mix {
  types: Weights;
  boosters: Weights;
  /** For each number of dice, from 1. */
  sizes: readonly number[];
}

export class Content implements Cast {
  readonly kinds = KINDS;
  readonly difficulties: Map<string, Of<'difficulties'>>;
  readonly dice: Map<string, Of<'dice'>>;
  readonly boosters: Map<string, Of<'boosters'>>;
  readonly #allBoosters: Weighted;
  readonly #mixes = new WeakMap<Difficulty, Mix>();

  constructor(readonly entries: Entries) {
    this.difficulties = entriesOfKind(entries, 'difficulties');
    this.dice = entriesOfKind(entries, 'dice');
    this.boosters = entriesOfKind(entries, 'boosters');
    this.#allBoosters = [...this.boosters].map(([key, { linked }]) => [key, linked.weight ?? 1]);
  }

  itemFields(): object {
    return {};
  }

  mixOf(difficulty: Difficulty): Mix {
    return this.#mixes.getOrInsertComputed(difficulty, ({ dieTypes, boosters, boosterChance, piece }) => ({
      types: inUse(Object.entries(dieTypes)),
      boosters: inUse(boosterChance > 0 ? (boosters ? Object.entries(boosters) : this.#allBoosters) : []),
      sizes: Array.from({ length: piece.maxDice }, (_, place) => piece.sizeWeights?.[place] ?? 1),
    }));
  }
}

function inUse(all: Weighted): Weights {
  const used = all.filter(([, weight]) => weight > 0).sort(([a], [b]) => (a < b ? -1 : 1));
  return { keys: used.map(([key]) => key), weights: used.map(([, weight]) => weight) };
}

export function checkEntry(kind: string, data: JsonObject, site: Site): void {
  if (kind !== 'difficulties') return;
  const difficulty = data as unknown as Difficulty;
  const { piece, dieTypes } = difficulty;
  const board = boardSize(difficulty);
  const refuse = (path: string[], message: string): void => site.report('unplayable', path, message);

  const room = piece.maxWidth * piece.maxHeight;
  if (piece.maxDice > room) {
    refuse(
      ['piece', 'maxDice'],
      `${piece.maxDice} dice do not fit in ${piece.maxWidth} × ${piece.maxHeight}, which holds ${room}.`,
    );
  }
  if (piece.maxWidth > board.width) {
    refuse(['piece', 'maxWidth'], `A piece ${piece.maxWidth} wide cannot enter a board ${board.width} wide.`);
  }
  if (piece.maxHeight > board.height) {
    refuse(
      ['piece', 'maxHeight'],
      `A piece ${piece.maxHeight} high cannot enter a board ${board.height} high.`,
    );
  }
  if (piece.sizeWeights && piece.sizeWeights.length !== piece.maxDice) {
    refuse(
      ['piece', 'sizeWeights'],
      `sizeWeights needs one weight for each size from 1 to ${piece.maxDice}, and has ${piece.sizeWeights.length}.`,
    );
  } else if (piece.sizeWeights?.every((weight) => weight === 0)) {
    refuse(['piece', 'sizeWeights'], 'At least one size needs a weight above 0.');
  }
  if (Object.values(dieTypes).every((weight) => weight === 0))
    refuse(['dieTypes'], 'At least one die type needs a weight above 0.');
}

export function boardSize({ board }: Difficulty): { width: number; height: number } {
  const side = (name: 'width' | 'height'): number =>
    board?.[name] ?? defaultOf(fileTypes.difficulties, 'board', name);
  return { width: side('width'), height: side('height') };
}
