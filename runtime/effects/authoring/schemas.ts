import fileTypes from '../../../schemas/compiled/pack.js';
import type { ArgumentDeclaration, Vocabulary } from '../../../schemas/generated/pack.ts';
import type { FileType, Schema } from '../../../schemas/schema.ts';
import { typeScriptType } from '../value-types.ts';
import { operationEvents } from '../vocabulary.ts';

export interface AuthoringSchema {
  name: string;
  /** Globs from the top of a pack. */
  fileMatch: string[];
  schema: Schema;
}

/**
 * The schemas that Monaco and VS Code complete and hover from. They spell out the vocabulary, which the
 * loader checks by itself, with better messages than a schema can give.
 */
export function authoringSchemas(
  vocabulary: Vocabulary,
  kinds: Readonly<Record<string, FileType>>,
  tests: FileType,
): AuthoringSchema[] {
  const inFolder = (name: string, schema: Schema): AuthoringSchema => ({
    name,
    fileMatch: [`${name}/**/*.json`],
    schema: { ...schema, allowComments: true, allowTrailingCommas: true },
  });
  const facts = Object.entries(vocabulary.facts).map(([path, { description }]) => [path, { description }]);
  const expect = { properties: Object.fromEntries(facts) };
  return [
    { ...inFolder('pack', fileTypes.pack.schema), fileMatch: ['pack.json'] },
    inFolder('patches', extend(fileTypes.patch.schema, ['kind'], { enum: Object.keys(kinds) })),
    inFolder('locales', fileTypes.locale.schema),
    inFolder('tests', extend(tests.schema, ['steps', 'expect'], expect)),
    ...Object.entries(kinds).map(([kind, { schema }]) => inFolder(kind, withVocabulary(schema, vocabulary))),
  ];
}

/** Adds keywords to the schema of a nested property. Lists on the way are stepped through. */
export function extend(schema: Schema, [key, ...rest]: readonly string[], keywords: Schema): Schema {
  if (schema.items)
    return { ...schema, items: extend(schema.items, key === undefined ? [] : [key, ...rest], keywords) };
  if (key === undefined) return { ...schema, ...keywords };
  const child = schema.properties?.[key];
  return child
    ? { ...schema, properties: { ...schema.properties, [key]: extend(child, rest, keywords) } }
    : schema;
}

function choices(declared: [string, { description: string }][]): Schema {
  return {
    enum: declared.map(([name]) => name),
    enumDescriptions: declared.map(([, { description }]) => description),
  };
}

function withVocabulary(entry: Schema, vocabulary: Vocabulary): Schema {
  const operations = Object.entries(vocabulary.operations);
  const whenIs = (key: string, value: string, then: Schema): Schema => ({
    if: { required: [key], properties: { [key]: { const: value } } },
    then,
  });

  const argumentsByOperation = operations.map(([name, { args }]) =>
    whenIs('op', name, {
      required: args.map((arg) => arg.name),
      properties: Object.fromEntries(args.map((arg) => [arg.name, argumentSchema(arg)])),
    }),
  );
  const operationsByEvent = Object.keys(vocabulary.events).map((event) => {
    const fitting = operations.filter(([, operation]) =>
      operationEvents(vocabulary, operation).includes(event),
    );
    return whenIs('on', event, { properties: { do: { items: { properties: { op: choices(fitting) } } } } });
  });

  const withEvents = extend(entry, ['rules', 'on'], choices(Object.entries(vocabulary.events)));
  return extend(extend(withEvents, ['rules'], { allOf: operationsByEvent }), ['rules', 'do'], {
    allOf: argumentsByOperation,
  });
}

function argumentSchema({ description, type, choices: only, nullable }: ArgumentDeclaration): Schema {
  if (type === 'text' || type.startsWith('ref:'))
    return { description, type: nullable ? ['string', 'null'] : 'string', ...(only && { enum: only }) };
  return { description: `${description} (${typeScriptType(type)}, or an expression in quotes)` };
}
