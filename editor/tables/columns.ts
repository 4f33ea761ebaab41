import { pathText, isObject, type Json, type JsonObject, type JsonPath } from '../../schemas/json.ts';
import type { Schema } from '../../schemas/schema.ts';
import { childSchema } from '../../runtime/packs/validate.ts';
import { typesOf } from '../forms/fields.ts';

export interface Column {
  /** Such as `blinds[0].target`. */
  name: string;
  path: JsonPath;
  schema: Schema;
}

/** Params differ from entry to entry, so only the commonest get a column. A filter brings up the others. */
const MOST_PARAMS = 24;
/** The share of the rows under which a column would be mostly blank. */
const FEW = 0.25;
const UNLISTED = ['$schema', 'rules', 'state'];

const isSimple = (schema: Schema): boolean =>
  !typesOf(schema).includes('object') && !schema.items?.properties;

const leaves = new WeakMap<JsonObject, Column[]>();

function leavesOf(value: Json, schema: Schema, path: JsonPath): Column[] {
  const children = isSimple(schema)
    ? undefined
    : Array.isArray(value)
      ? [...value.entries()]
      : isObject(value)
        ? Object.entries(value)
        : undefined;
  if (!children) return [{ name: pathText(path), path, schema }];
  return children.flatMap(([step, child]) => {
    const inner = childSchema(schema, step);
    return inner && (path.length > 0 || !UNLISTED.includes(String(step)))
      ? leavesOf(child, inner, [...path, step])
      : [];
  });
}

/** A column for each plain value that the rows have, or that the schema allows at its top. */
export function columnsOf(rows: readonly JsonObject[], schema: Schema): Column[] {
  const properties = Object.entries(schema.properties ?? {}).filter(([key]) => !UNLISTED.includes(key));
  const found = new Map(
    properties
      .filter(([, field]) => isSimple(field))
      .map(([name, field]) => [name, { name, path: [name] as JsonPath, schema: field, count: 0 }]),
  );
  for (const data of rows) {
    if (!leaves.has(data)) leaves.set(data, leavesOf(data, schema, []));
    for (const column of leaves.get(data) ?? []) {
      const known = found.get(column.name);
      if (known) known.count++;
      else found.set(column.name, { ...column, count: 1 });
    }
  }

  const order = properties.map(([key]) => key);
  /** Names first, then figures, then words, and last what few rows have. */
  const groupOf = ({ path: [key], count, schema }: Column & { count: number }): number =>
    key === 'id' || key === 'name'
      ? 0
      : count === 0 || (key !== 'params' && count < rows.length * FEW)
        ? 4
        : key === 'params'
          ? 2
          : schema['x-picker'] && schema['x-picker'] !== 'color'
            ? 3
            : 1;
  const sorted = [...found.values()].sort(
    (a, b) =>
      groupOf(a) - groupOf(b) ||
      order.indexOf(String(a.path[0])) - order.indexOf(String(b.path[0])) ||
      (a.path[0] === 'params' ? b.count - a.count : 0),
  );
  const rare = new Set(sorted.filter(({ path }) => path[0] === 'params').slice(MOST_PARAMS));
  return sorted.filter((column) => !rare.has(column));
}
