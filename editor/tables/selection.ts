import { computed, ref, type ComputedRef, type Ref } from 'vue';

export interface Cell {
  row: number;
  column: number;
}

export interface Selection {
  /** Where the keys are. */
  cursor: Ref<Cell>;
  range: ComputedRef<{ rows: number[]; columns: number[] }>;
  has(row: number, column: number): boolean;
  select(cell: Cell, extend?: boolean): void;
  /** False if the key does not move it. */
  steer(event: KeyboardEvent): boolean;
}

const PAGE = 12;

/** A rectangle of cells, chosen as in a spreadsheet. */
export function useSelection(size: () => { rows: number; columns: number }, start: Cell): Selection {
  const [anchor, cursor] = [ref(start), ref(start)];
  const within = (value: number, count: number): number => Math.max(0, Math.min(count - 1, value));
  const isBetween = (value: number, key: keyof Cell): boolean =>
    (value - anchor.value[key]) * (value - cursor.value[key]) <= 0;
  const span = (key: keyof Cell, count: number): number[] =>
    [...Array(count).keys()].filter((value) => isBetween(value, key));

  function select({ row, column }: Cell, extend = false): void {
    cursor.value = { row: within(row, size().rows), column: within(column, size().columns) };
    if (!extend) anchor.value = cursor.value;
  }

  function steer({ key, shiftKey, ctrlKey, metaKey }: KeyboardEvent): boolean {
    const far = ctrlKey || metaKey ? 1e9 : 1;
    const moves: Record<string, [number, number] | undefined> = {
      ArrowUp: [-far, 0],
      ArrowDown: [far, 0],
      ArrowLeft: [0, -far],
      ArrowRight: [0, far],
      PageUp: [-PAGE, 0],
      PageDown: [PAGE, 0],
      Home: [0, -1e9],
      End: [0, 1e9],
    };
    const [down, right] = moves[key] ?? [];
    if (down === undefined || right === undefined) return false;
    select({ row: cursor.value.row + down, column: cursor.value.column + right }, shiftKey);
    return true;
  }

  return {
    cursor,
    range: computed(() => ({ rows: span('row', size().rows), columns: span('column', size().columns) })),
    has: (row, column) => isBetween(row, 'row') && isBetween(column, 'column'),
    select,
    steer,
  };
}
