// Reading and writing the cells of a table, as text.
import Papa from 'papaparse';
import { quote } from '../../runtime/packs/problems.ts';
import { valueAt, withValue, type Json, type JsonObject } from '../../schemas/json.ts';
import { readTyped, typedText, typesOf } from '../forms/fields.ts';
import type { Column } from './columns.ts';

export function cellText(data: JsonObject, { path, schema }: Column): string {
  return typedText(valueAt(data, path), schema);
}

/** Something that was typed or pasted cannot be used. */
export class CellRefusal extends Error {}

const ARITHMETIC: Readonly<Record<string, (old: number, by: number) => number>> = {
  '+': (old, by) => old + by,
  '-': (old, by) => old - by,
  '*': (old, by) => old * by,
  '/': (old, by) => old / by,
};

function read(text: string, schema: Column['schema']): Json {
  const reading = readTyped(text, schema);
  if ('refusal' in reading) throw new CellRefusal(reading.refusal);
  return reading.value;
}

/** An empty text clears the cell, and one such as `*=1.5` changes the number that is there. */
export function withCell(data: JsonObject, column: Column, text: string): JsonObject {
  const { path, schema } = column;
  const old = valueAt(data, path);
  const [, sign = '', amount = ''] = /^\s*([-+*/])=(.+)$/.exec(text) ?? [];
  const calculate = typesOf(schema).join() === 'string' ? undefined : ARITHMETIC[sign];
  if (text === cellText(data, column) || (calculate && typeof old !== 'number')) return data;
  if (!calculate)
    return withValue(data, path, text.trim() === '' ? undefined : read(text, schema)) as JsonObject;

  const result = Number(calculate(old as number, read(amount, { type: 'number' }) as number).toPrecision(12));
  if (!Number.isFinite(result)) throw new CellRefusal(`${quote(text)} gives no number.`);
  return withValue(
    data,
    path,
    typesOf(schema).includes('integer') ? Math.round(result) : result,
  ) as JsonObject;
}

/** What a spreadsheet would take for a formula. A plain number is not one. */
const FORMULA = /^(?!-\d+(\.\d+)?$)'*[=+\-@\t\r]/;

export function toClipboard(cells: string[][]): string {
  return Papa.unparse(cells, { delimiter: '\t', newline: '\n', escapeFormulae: FORMULA });
}

export function fromClipboard(text: string): string[][] {
  const { data } = Papa.parse<string[]>(text.replace(/\r?\n$/, '') || '""', { delimiter: '\t' });
  return data.map((row) =>
    row.map((cell) => (cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell)),
  );
}
