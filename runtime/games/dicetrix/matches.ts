// Which dice are linked: those side by side that have one face, or of which one is wild.
import type { Board, Die } from './state.ts';

export const SMALLEST_MATCH = 3;
const EMPTY = -2;
const WILD = -1;

type IsWild = (die: Die) => boolean;

/** The groups of linked dice on a copy of a board. Bots spend most of their time here. */
export class Groups {
  readonly #width: number;
  /** By cell: its face, or that it is wild or empty. */
  readonly #faces: number[];
  /** By cell: the size of its group, and the version of the board in which that was found. */
  readonly #sizes: number[];
  readonly #found: number[];
  readonly #queue: number[] = [];
  #version = 0;

  constructor(
    { width, cells }: Board,
    private readonly isWild: IsWild,
  ) {
    this.#width = width;
    this.#faces = Array<number>(cells.length);
    this.#sizes = Array<number>(cells.length);
    this.#found = Array<number>(cells.length);
    for (let cell = 0; cell < cells.length; cell++) this.put(cell, cells[cell]!);
  }

  put(cell: number, die: Die | null): void {
    this.#faces[cell] = die === null ? EMPTY : this.isWild(die) ? WILD : die.face;
    this.#found[cell] = this.#version++;
  }

  /** The size of the group of the die in this cell. Each group is gone through once. */
  sizeAt(start: number): number {
    if (this.#found[start] === this.#version) return this.#sizes[start]!;
    const faces = this.#faces;
    const width = this.#width;
    const queue = this.#queue;
    let size = this.#reach(start, 0);
    for (let at = 0; at < size; at++) {
      const cell = queue[at]!;
      const face = faces[cell]!;
      const x = cell % width;
      if (x + 1 < width && links(face, faces[cell + 1]!)) size = this.#reach(cell + 1, size);
      if (x > 0 && links(face, faces[cell - 1]!)) size = this.#reach(cell - 1, size);
      if (cell + width < faces.length && links(face, faces[cell + width]!))
        size = this.#reach(cell + width, size);
      if (cell >= width && links(face, faces[cell - width]!)) size = this.#reach(cell - width, size);
    }
    for (let at = 0; at < size; at++) this.#sizes[queue[at]!] = size;
    return size;
  }

  /** Adds a cell to a group of this size, unless it is there, and returns the new size. */
  #reach(cell: number, size: number): number {
    if (this.#found[cell] === this.#version) return size;
    this.#found[cell] = this.#version;
    this.#queue[size] = cell;
    return size + 1;
  }
}

function links(face: number, other: number): boolean {
  return other !== EMPTY && (face === other || face === WILD || other === WILD);
}

/** The cells of every group that is large enough to clear, in reading order. */
export function findMatches(board: Board, isWild: IsWild): number[] {
  const { cells } = board;
  const groups = new Groups(board, isWild);
  const matched: number[] = [];
  for (let cell = 0; cell < cells.length; cell++)
    if (cells[cell] !== null && groups.sizeAt(cell) >= SMALLEST_MATCH) matched.push(cell);
  return matched;
}
