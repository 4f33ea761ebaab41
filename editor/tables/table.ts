import { computed, ref, type ComputedRef, type Ref } from 'vue';
import { quote, suggestion } from '../../runtime/packs/problems.ts';
import { validate } from '../../runtime/packs/validate.ts';
import { notify } from '../../runtime/stage/ui/notices.ts';
import { readPath, startsWith, valueAt, type JsonObject } from '../../schemas/json.ts';
import type { FileType } from '../../schemas/schema.ts';
import { fileFor, freePath } from '../catalog/actions.ts';
import { useCatalog, type Listed } from '../catalog/catalog.ts';
import { editedBytes, isEditable } from '../json/documents.ts';
import { schemaAt } from '../language/context.ts';
import { splitPath } from '../workspace/paths.ts';
import { useWorkspace } from '../workspace/workspace.ts';
import { CellRefusal, cellText, withCell } from './cells.ts';
import { columnsOf, type Column } from './columns.ts';

export interface Row {
  /** Undefined for one that is being pasted in. */
  entry: Listed | undefined;
  /** After patches. */
  data: JsonObject;
}

type ListedRow = Row & { entry: Listed };

interface Layout {
  choices: unknown;
  rows: ListedRow[];
  columns: Column[];
}

export type CellEdit = readonly [row: Row, column: Column, text: string];

export interface Table {
  filter: Ref<string>;
  onlyOwn: Ref<boolean>;
  sorting: Ref<{ column: Column; direction: number } | undefined>;
  rows: ComputedRef<Row[]>;
  columns: ComputedRef<Column[]>;
  /** Makes all of the edits or, with a notice that says why, none. */
  write(edits: () => CellEdit[]): void;
  /** Undoes or redoes one of the table's own edits. */
  step(isForward: boolean): void;
  /** The edits of pasted rows whose first row names the columns. Undefined if it does not. */
  editsByName(cells: string[][]): CellEdit[] | undefined;
}

const compareTexts = new Intl.Collator('en', { numeric: true }).compare;

/** Empty cells go last, whichever way the rest are sorted. */
function compareCells(a: unknown, b: unknown, direction = 1): number {
  if (a === undefined || b === undefined) return Number(a === undefined) - Number(b === undefined);
  return (
    direction * (typeof a === 'number' && typeof b === 'number' ? a - b : compareTexts(String(a), String(b)))
  );
}

/** Every entry of a kind, from this pack and those that it builds on. Edits to the latter become patches. */
export function useTable(kind: string, type: FileType): Table {
  const [workspace, catalog] = [useWorkspace(), useCatalog()];
  const [filter, onlyOwn] = [ref(''), ref(false)];
  const sorting: Table['sorting'] = ref();
  const all = computed(() =>
    catalog.entries(kind).map((entry) => ({ entry, data: catalog.dataAfterPatches(entry) })),
  );

  function arranged(): ListedRow[] {
    const words = filter.value.toLowerCase().split(/\s+/).filter(Boolean);
    const { column, direction } = sorting.value ?? {};
    const isOwn = ({ entry }: ListedRow): boolean => !splitPath(entry.path).pack;
    return all.value
      .filter((row) => !onlyOwn.value || isOwn(row) || catalog.overrideOf(row.entry))
      .filter(({ data }) =>
        words.every((word) => JSON.stringify(Object.values(data)).toLowerCase().includes(word)),
      )
      .sort(
        (a, b) =>
          (column
            ? compareCells(valueAt(a.data, column.path), valueAt(b.data, column.path), direction)
            : 0) ||
          Number(isOwn(b)) - Number(isOwn(a)) ||
          compareCells(a.data.order, b.data.order) ||
          compareTexts(a.entry.id, b.entry.id),
      );
  }

  const choices = computed(() => [filter.value, onlyOwn.value, sorting.value]);
  /** An edit moves no row or column from under the cursor. They are arranged anew for other choices, or a new row. */
  const layout = computed((last?: Layout): Layout => {
    const fresh = arranged();
    const shown = new Set(last?.choices === choices.value ? last.rows.map(({ entry }) => entry.path) : []);
    const kept = shown.size > 0 && fresh.every(({ entry }) => shown.has(entry.path)) ? last : undefined;
    const byPath = new Map(all.value.map((row) => [row.entry.path, row]));
    const rows = kept ? kept.rows.flatMap(({ entry }) => byPath.get(entry.path) ?? []) : fresh;
    const found = columnsOf(
      rows.map(({ data }) => data),
      type.schema,
    );
    const columns = new Map([...(kept?.columns ?? []), ...found].map((column) => [column.name, column]));
    return { choices: choices.value, rows, columns: [...columns.values()] };
  });
  const rows = computed(() => layout.value.rows);
  const columns = computed(() => layout.value.columns);

  function edited(row: Row, edits: readonly CellEdit[]): JsonObject {
    const refuse = (column: Column | undefined, message: string): never => {
      throw new CellRefusal(
        `${row.entry?.id ?? String(row.data.id)}${column ? `, ${column.name}` : ''}: ${message}`,
      );
    };
    let { data } = row;
    for (const [, column, text] of edits) {
      const isId = column.name === 'id' && text !== cellText(data, column);
      if (isId) refuse(column, 'An id is changed in the form, so that references follow it.');
      try {
        data = withCell(data, column, text);
      } catch (error) {
        if (error instanceof CellRefusal) refuse(column, error.message);
        throw error;
      }
    }
    // Faults that were there before are not in the way.
    const old = row.entry ? validate(type, row.data, () => {}) : [];
    validate(
      type,
      data,
      (_, path, message) => old.some((bad) => startsWith(bad, path)) || refuse(undefined, message),
    );
    const bytes = row.entry && workspace.bytesAt(catalog.overrideOf(row.entry)?.path ?? row.entry.path);
    return data !== row.data && bytes && !isEditable(bytes)
      ? refuse(undefined, 'Its file does not parse.')
      : data;
  }

  function write(edits: () => CellEdit[]): void {
    try {
      const byRow = new Map<Row, CellEdit[]>();
      for (const edit of edits()) byRow.set(edit[0], [...(byRow.get(edit[0]) ?? []), edit]);
      const changed = [...byRow]
        .map(([row, own]) => [row, edited(row, own)] as const)
        .filter(([row, data]) => !row.entry || data !== row.data);
      const files = changed.map(([{ entry }, data]): [string, Uint8Array] =>
        entry
          ? fileFor(entry, data)
          : [freePath(`${kind}/${String(data.id)}`, '.json'), editedBytes(undefined, data)],
      );
      if (files.length === 0) return;
      const label = files.length > 1 ? `${files.length} entries are changed.` : 'One entry is changed.';
      workspace.commit(label, new Map(files), { tells: files.length > 1, by: kind });
    } catch (error) {
      if (!(error instanceof CellRefusal)) throw error;
      notify({ text: 'Nothing is changed.', detail: error.message, failure: true });
    }
  }

  function editsByName([head = [], ...body]: string[][]): CellEdit[] | undefined {
    const names = head.map((name) => name.trim());
    const idPlace = names.findIndex((name) => name.toLowerCase() === 'id');
    if (idPlace < 0 || body.length === 0) return undefined;
    const named = names.map((name) => (name === '' ? undefined : columnCalled(name)));
    const known = new Map<string, Row>(all.value.toReversed().map((row) => [row.entry.id, row]));
    const seen = new Set<string>();
    return body
      .filter((cells) => cells.some((cell) => cell.trim()))
      .flatMap((cells, index) => {
        const id = cells[idPlace]?.trim() ?? '';
        if (seen.has(id) || id === '')
          throw new CellRefusal(`Row ${index + 2} has ${id ? `the id ${quote(id)} again` : 'no id'}.`);
        seen.add(id);
        const row = known.get(id) ?? { entry: undefined, data: { id } };
        return named.flatMap((column, place): CellEdit[] =>
          column ? [[row, column, place === idPlace ? id : (cells[place] ?? '')]] : [],
        );
      });
  }

  function columnCalled(name: string): Column {
    const listed = columns.value.find((column) => column.name.toLowerCase() === name.toLowerCase());
    const path = readPath(name);
    const schema = schemaAt(type.schema, path);
    if (listed || schema) return listed ?? { name, path, schema: schema ?? {} };
    throw new CellRefusal(
      `There is no column ${quote(name)}.${suggestion(
        name,
        columns.value.map((column) => column.name),
      )}`,
    );
  }

  const step = (isForward: boolean): void => workspace.step(kind, isForward);

  return { filter, onlyOwn, sorting, rows, columns, write, step, editsByName };
}
