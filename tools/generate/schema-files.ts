import { readdirSync } from 'node:fs';
import { dereference } from '@apidevtools/json-schema-ref-parser';
import type { Schema } from '../../schemas/schema.ts';

const SUFFIX = '.schema.json';

/** The folders of `schemas/` that belong to a game. */
export function gameFolders(): string[] {
  return readdirSync('schemas').filter(
    (name) => !name.includes('.') && !['generated', 'compiled'].includes(name),
  );
}

/** Every schema in a folder, by name, with references followed and `allOf` merged. */
export async function readSchemas(folder: string): Promise<Record<string, Schema>> {
  const schemas: Record<string, Schema> = {};
  for (const file of readdirSync(folder).sort()) {
    if (!file.endsWith(SUFFIX)) continue;
    const schema = flatten((await dereference(`${folder}/${file}`)) as Schema);
    if (schema.properties) schemas[file.slice(0, -SUFFIX.length)] = schema;
  }
  return schemas;
}

// A flat, closed object gives one error for one mistake, where `unevaluatedProperties` gives several.
function flatten(source: Schema): Schema {
  const { allOf = [], unevaluatedProperties, $defs: _defs, $schema: _dialect, ...rest } = source;
  const schema = (allOf as Schema[]).map(flatten).reduceRight((later, base) => merge(base, later), rest);
  if (unevaluatedProperties === false) schema.additionalProperties = false;
  if (schema.items) schema.items = flatten(schema.items);
  if (typeof schema.additionalProperties === 'object') {
    schema.additionalProperties = flatten(schema.additionalProperties);
  }
  if (schema.properties) {
    const properties = Object.entries(schema.properties);
    schema.properties = Object.fromEntries(properties.map(([key, value]) => [key, flatten(value)]));
  }
  return schema;
}

function merge(base: Schema, later: Schema): Schema {
  const merged = { ...base, ...later };
  if (later.properties) delete merged.tsType;
  if (base.required && later.required) merged.required = [...base.required, ...later.required];
  if (base.properties && later.properties) {
    merged.properties = { ...base.properties };
    for (const [key, value] of Object.entries(later.properties)) {
      merged.properties[key] = merge(base.properties[key] ?? {}, value);
    }
  }
  return merged;
}
