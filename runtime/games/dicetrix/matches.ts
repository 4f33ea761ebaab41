// Which dice are linked: those side by side that have one face, or of which one is wild.
import type { Board, Die } from './state.ts';

export const SMALLEST_MATCH = 3;
const EMPTY = -2;
const WILD = -1;

type IsWild = (die: Die) => boolean;

/** All that links depend on: for each cell its face, or that it is wild or empty. Bots spend most of their time here. */
export class Faces {
  readonly #faces: number[];
  readonly #width: number;

  constructor(
    { width, cells }: Board,
    private readonly isWild: IsWild,
  ) {
    this.#width = width;
    this.#faces = Array<number>(cells.length);
    for (let cell = 0; cell < cells.length; cell++) this.put(cell, cells[cell]!);
  }

  put(cell: number, die: Die | null): void {
    this.#faces[cell] = die === null ? EMPTY : this.isWild(die) ? WILD : die.face;
  }

  /** The first die of a group of several has a link to the right or down. */
  mayStartGroup(cell: number): boolean {
    const faces = this.#faces;
    const face = faces[cell]!;
    const below = cell + this.#width;
    return (
      face !== EMPTY &&
      (((cell + 1) % this.#width > 0 && links(face, faces[cell + 1]!)) ||
        (below < faces.length && links(face, faces[below]!)))
    );
  }

  /** The cells of the dice that are linked to the one in `start`, with its own. */
  groupAt(start: number): number[] {
    const faces = this.#faces;
    const width = this.#width;
    const group = [start];
    for (let at = 0; at < group.length; at++) {
      const cell = group[at]!;
      const face = faces[cell]!;
      const x = cell % width;
      if (x + 1 < width && links(face, faces[cell + 1]!)) join(group, cell + 1);
      if (x > 0 && links(face, faces[cell - 1]!)) join(group, cell - 1);
      if (cell + width < faces.length && links(face, faces[cell + width]!)) join(group, cell + width);
      if (cell >= width && links(face, faces[cell - width]!)) join(group, cell - width);
    }
    return group;
  }
}

function links(face: number, other: number): boolean {
  return other !== EMPTY && (face === other || face === WILD || other === WILD);
}

function join(group: number[], cell: number): void {
  for (let at = 0; at < group.length; at++) if (group[at] === cell) return;
  group.push(cell);
}

/** The cells of every group that is large enough to clear, in reading order. */
export function findMatches(board: Board, isWild: IsWild): number[] {
  const faces = new Faces(board, isWild);
  const matched: number[] = [];
  for (let start = 0; start < board.cells.length; start++) {
    if (!faces.mayStartGroup(start)) continue;
    const group = faces.groupAt(start);
    for (const cell of group) faces.put(cell, null);
    if (group.length >= SMALLEST_MATCH) matched.push(...group);
  }
  return matched.sort((a, b) => a - b);
}
