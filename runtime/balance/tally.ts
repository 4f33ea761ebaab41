// Counts that can be added up in any order and any grouping, to the same result: they are whole and exact.
import type { Ledger } from '../games/study.ts';

/** How many numbers there were, their sum and the sum of their squares. The sums are written in decimal. */
export type Sums = [count: number, sum: string, squares: string];

/** The run with the highest value of some kind, and the first on a tie. */
export interface Extreme {
  run: number;
  value: number;
}

export interface TallyData {
  tables: Record<string, Record<string, Sums[]>>;
  extremes: Record<string, Extreme>;
}

/** Plain numbers are exact and quick up to here, after which they are carried over to big ones. */
const SMALL = 2 ** 25;
const FULL = 2 ** 52;

class Cell {
  count = 0;
  #sum = 0;
  #squares = 0;
  #bigSum = 0n;
  #bigSquares = 0n;

  add(value: number): void {
    this.count++;
    if (Math.abs(value) > SMALL) return this.carry(BigInt(value), BigInt(value) ** 2n);
    this.#sum += value;
    if ((this.#squares += value * value) < FULL) return;
    this.carry(BigInt(this.#sum), BigInt(this.#squares));
    this.#sum = this.#squares = 0;
  }

  carry(sum: bigint, squares: bigint): void {
    this.#bigSum += sum;
    this.#bigSquares += squares;
  }

  get sums(): Sums {
    if (this.#bigSquares === 0n) return [this.count, `${this.#sum}`, `${this.#squares}`];
    return [this.count, `${this.#bigSum + BigInt(this.#sum)}`, `${this.#bigSquares + BigInt(this.#squares)}`];
  }
}

function recordOf<Value, Made>(
  map: Map<string, Value>,
  isSorted: boolean,
  make: (value: Value) => Made,
): Record<string, Made> {
  // With no prototype it is a hash table from the start, and V8 makes no shape for each key.
  const record = Object.create(null) as Record<string, Made>;
  for (const key of isSorted ? [...map.keys()].sort() : map.keys()) record[key] = make(map.get(key)!);
  return record;
}

/** Its size depends on the packs, and not on the number of runs. */
export class Tally implements Ledger {
  readonly #tables = new Map<string, Map<string, Cell[]>>();
  readonly #extremes = new Map<string, Extreme>();

  add(table: string, row: string | number, values: readonly (number | undefined)[]): void {
    const cells = this.#row(table, `${row}`, values.length);
    for (let column = 0; column < values.length; column++) {
      const value = values[column];
      if (value !== undefined) cells[column]?.add(Math.round(value));
    }
  }

  offer(kind: string, run: number, value: number): void {
    const best = this.#extremes.get(kind);
    if (!best || value > best.value || (value === best.value && run < best.run))
      this.#extremes.set(kind, { run, value });
  }

  merge({ tables, extremes }: TallyData): this {
    for (const [kind, { run, value }] of Object.entries(extremes)) this.offer(kind, run, value);
    for (const [table, rows] of Object.entries(tables)) {
      for (const [row, columns] of Object.entries(rows)) {
        const cells = this.#row(table, row, columns.length);
        for (const [column, [count, sum, squares]] of columns.entries()) {
          cells[column]!.count += count;
          cells[column]!.carry(BigInt(sum), BigInt(squares));
        }
      }
    }
    return this;
  }

  /** Equal counts give equal JSON. */
  get data(): TallyData {
    return this.#write(true);
  }

  /** For `merge`. It is quicker to make where there are many rows, since they are in no order. */
  get unsorted(): TallyData {
    return this.#write(false);
  }

  #write(isSorted: boolean): TallyData {
    const sumsOf = (cells: Cell[]): Sums[] => cells.map(({ sums }) => sums);
    return {
      tables: recordOf(this.#tables, isSorted, (rows) => recordOf(rows, isSorted, sumsOf)),
      extremes: recordOf(this.#extremes, isSorted, (extreme) => extreme),
    };
  }

  #row(table: string, row: string, width: number): Cell[] {
    let rows = this.#tables.get(table);
    if (!rows) this.#tables.set(table, (rows = new Map<string, Cell[]>()));
    let cells = rows.get(row);
    if (!cells) rows.set(row, (cells = []));
    while (cells.length < width) cells.push(new Cell());
    return cells;
  }
}
