import type { Board, Point } from './state.ts';

type Size = Pick<Board, 'width' | 'height'>;

export function pointOf({ width }: Size, cell: number): Point {
  return { x: cell % width, y: Math.floor(cell / width) };
}

export function cellOf({ width }: Size, { x, y }: Point): number {
  return y * width + x;
}

export function isFree({ width, height, cells }: Board, x: number, y: number): boolean {
  return x >= 0 && x < width && y >= 0 && y < height && cells[y * width + x] === null;
}

/** The cells that share a side with this one. */
export function besides({ width, height }: Size, cell: number): number[] {
  const x = cell % width;
  const found: number[] = [];
  if (x + 1 < width) found.push(cell + 1);
  if (x > 0) found.push(cell - 1);
  if (cell + width < width * height) found.push(cell + width);
  if (cell >= width) found.push(cell - width);
  return found;
}

/** Every cell that a chain of joined neighbours leads to from `start`, with that one first. */
export function floodFill(size: Size, start: number, joins: (to: number) => boolean): number[] {
  const reached = [start];
  for (let at = 0; at < reached.length; at++)
    for (const to of besides(size, reached[at]!)) if (joins(to) && !reached.includes(to)) reached.push(to);
  return reached;
}

/** For each column, the row of its highest die, or the board's height. */
export function topsOf({ width, height, cells }: Board): number[] {
  const tops: number[] = [];
  for (let x = 0; x < width; x++) {
    let y = 0;
    while (y < height && cells[y * width + x] === null) y++;
    tops.push(y);
  }
  return tops;
}

export function occupied({ cells }: Board): number[] {
  const found: number[] = [];
  for (let cell = 0; cell < cells.length; cell++) if (cells[cell]) found.push(cell);
  return found;
}

/** Lets each column fall. True if any die moved. */
export function packDown({ width, height, cells }: Board): boolean {
  let moved = false;
  for (let x = 0; x < width; x++) {
    let lowest = (height - 1) * width + x;
    for (let cell = lowest; cell >= 0; cell -= width) {
      const die = cells[cell]!;
      if (die === null) continue;
      moved ||= cell !== lowest;
      cells[cell] = null;
      cells[lowest] = die;
      lowest -= width;
    }
  }
  return moved;
}
