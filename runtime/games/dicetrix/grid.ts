import type { Board, Die, Point } from './state.ts';

export const SMALLEST_MATCH = 3;
const SIDES = [
  { right: 1, down: 0 },
  { right: -1, down: 0 },
  { right: 0, down: 1 },
  { right: 0, down: -1 },
];

type Size = Pick<Board, 'width' | 'height'>;

export function pointOf({ width }: Size, cell: number): Point {
  return { x: cell % width, y: Math.floor(cell / width) };
}

export function cellOf({ width }: Size, { x, y }: Point): number {
  return y * width + x;
}

function isInside({ width, height }: Size, { x, y }: Point): boolean {
  return x >= 0 && x < width && y >= 0 && y < height;
}

export function isFree(board: Board, point: Point): boolean {
  return isInside(board, point) && !board.cells[cellOf(board, point)];
}

/** The cells that share a side with this one. */
export function besides(size: Size, cell: number): number[] {
  const { x, y } = pointOf(size, cell);
  const found: number[] = [];
  for (const { right, down } of SIDES) {
    const point = { x: x + right, y: y + down };
    if (isInside(size, point)) found.push(cellOf(size, point));
  }
  return found;
}

/** Every cell that a chain of joined neighbours leads to from `start`. */
export function floodFill(
  size: Size,
  start: number,
  joins: (from: number, to: number) => boolean,
): Set<number> {
  const reached = new Set([start]);
  for (const from of reached) for (const to of besides(size, from)) if (joins(from, to)) reached.add(to);
  return reached;
}

export function occupied({ cells }: Board): number[] {
  const found: number[] = [];
  for (let cell = 0; cell < cells.length; cell++) if (cells[cell]) found.push(cell);
  return found;
}

/** The cells of the dice that are linked to the one in `start`, with its own. */
export function groupAt({ width, cells }: Board, start: number, isWild: (die: Die) => boolean): number[] {
  const group = [start];
  for (let at = 0; at < group.length; at++) {
    const cell = group[at]!;
    const die = cells[cell];
    if (!die) continue;
    const x = cell % width;
    const linksAll = isWild(die);
    for (const side of SIDES) {
      const next = cell + side.right + side.down * width;
      if (x + side.right < 0 || x + side.right >= width || next < 0 || next >= cells.length) continue;
      const other = cells[next];
      if (other && (linksAll || die.face === other.face || isWild(other)) && !group.includes(next))
        group.push(next);
    }
  }
  return group;
}

/** The cells of every group that is large enough to clear, in reading order. */
export function findMatches(board: Board, isWild: (die: Die) => boolean): number[] {
  const { cells } = board;
  const seen = new Uint8Array(cells.length);
  const matched: number[] = [];
  for (let start = 0; start < cells.length; start++) {
    if (!cells[start] || seen[start]) continue;
    const group = groupAt(board, start, isWild);
    for (const cell of group) seen[cell] = 1;
    if (group.length >= SMALLEST_MATCH) matched.push(...group);
  }
  return matched.sort((a, b) => a - b);
}

/** Lets each column fall. True if any die moved. */
export function packDown({ width, height, cells }: Board): boolean {
  let moved = false;
  for (let x = 0; x < width; x++) {
    let lowest = (height - 1) * width + x;
    for (let cell = lowest; cell >= 0; cell -= width) {
      const die = cells[cell];
      if (!die) continue;
      moved ||= cell !== lowest;
      cells[cell] = null;
      cells[lowest] = die;
      lowest -= width;
    }
  }
  return moved;
}
