import { compile, type JSONSchema } from 'json-schema-to-typescript';
import type { Vocabulary } from '../../schemas/generated/pack.ts';
import type { Schema } from '../../schemas/schema.ts';
import { gameFolders, readSchemas } from './schema-files.ts';
import { readVocabulary } from './vocabulary-files.ts';
import { typeScriptType } from '../../runtime/effects/value-types.ts';
import { isNullable } from '../../runtime/effects/vocabulary.ts';

const BANNER = '// Made from schemas/ by `npm run generate`. Do not edit.\n';

/** The TypeScript for each schema and vocabulary, by the path that it belongs at. */
export async function typeFiles(): Promise<Record<string, string>> {
  const common = await readSchemas('schemas');
  const files = {
    'schemas/generated/pack.ts': `${BANNER}import type { Json, JsonObject } from '../json.ts';

${await schemaTypes('FileTypes', common)}
${vocabularyTypes(await readVocabulary('schemas'))}`,
  } as Record<string, string>;

  for (const game of gameFolders()) {
    files[`schemas/generated/${game}.ts`] = `${BANNER}import type { Json, JsonObject } from '../json.ts';
import type { Item as BaseItem } from './pack.ts';

${await schemaTypes('FileTypes', await readSchemas(`schemas/${game}`))}
${vocabularyTypes(await readVocabulary(`schemas/${game}`), 'BaseItem')}`;
  }
  return files;
}

function schemaTypes(title: string, schemas: Record<string, Schema>): Promise<string> {
  const root = { title, type: 'object', properties: schemas, required: Object.keys(schemas) };
  return compile(shareEqual(root, new Map()) as JSONSchema, title, {
    bannerComment: '',
    additionalProperties: false,
    ignoreMinAndMaxItems: true,
  });
}

/** Makes equal parts one object, which is how json-schema-to-typescript knows to declare a type once. */
function shareEqual(value: unknown, seen: Map<string, unknown>): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  const copy = Object.fromEntries(Object.entries(value).map(([key, part]) => [key, shareEqual(part, seen)]));
  if (!('title' in copy)) return copy;
  const text = JSON.stringify(value);
  if (!seen.has(text)) seen.set(text, copy);
  return seen.get(text);
}

function vocabularyTypes({ facts, item, operations }: Vocabulary, itemBase?: string): string {
  const fields = (declared: Vocabulary['facts']): string =>
    Object.entries(declared)
      .map(([name, fact]) => `'${name}': ${typeScriptType(fact.type, fact.nullable)};`)
      .join('\n');
  const argumentLists = Object.entries(operations).map(([name, { args }]) => {
    const list = args.map(
      (arg) =>
        `${arg.name}: ${arg.choices?.map((choice) => `'${choice}'`).join(' | ') ?? typeScriptType(arg.type, isNullable(arg))}`,
    );
    return `${name}: [${list.join(', ')}];`;
  });
  const itemParts = [itemBase, fields(item) && `{\n${fields(item)}\n}`].filter(Boolean);
  return `export type Item = ${itemParts.join(' & ')};

export interface Facts {\n${fields(facts)}\n}

export interface Operations {\n${argumentLists.join('\n')}\n}
`;
}
