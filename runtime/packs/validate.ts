import type { ErrorObject } from 'ajv';
import { isObject, own, pathText, valueAt, type Json, type JsonPath } from '../../schemas/json.ts';
import type { FileType, Schema } from '../../schemas/schema.ts';
import type { Part } from './document.ts';
import { nearMatch, quote, suggestion, type ProblemCode } from './problems.ts';

export type Report = (code: ProblemCode, path: JsonPath, message: string, part?: Part) => void;

/** Checks a value against its schema, and returns the paths that later stages must not trust. */
export function validate({ schema, validate: check }: FileType, value: Json, report: Report): JsonPath[] {
  if (check(value)) return [];
  const errors = (check.errors ?? []).map((error) => ({
    error,
    ...follow(schema, value, error.instancePath),
  }));
  const faulty = new Map<string, JsonPath>();
  const claim = (path: JsonPath): boolean => {
    const id = JSON.stringify(path);
    return !faulty.has(id) && !!faulty.set(id, path);
  };

  // A misspelt key is one mistake, so it also answers for the key that it leaves missing.
  for (const { error, path, schema } of errors) {
    if (error.keyword !== 'additionalProperties') continue;
    const key = String(error.params.additionalProperty);
    const free = Object.keys(schema?.properties ?? {}).filter(
      (name) => name !== '$schema' && valueAt(value, [...path, name]) === undefined,
    );
    const near = nearMatch(key, free);
    claim([...path, key]);
    if (near !== undefined) claim([...path, near]);
    report(
      'unknown-key',
      [...path, key],
      `${quote(key)} is not a known key here.${suggestion(key, free)}`,
      'key',
    );
  }

  for (const { error, path, schema } of errors) {
    if (error.keyword === 'required') {
      const key = String(error.params.missingProperty);
      if (claim([...path, key])) report('missing-key', path, `The key ${quote(key)} is missing.`);
    } else if (error.keyword !== 'additionalProperties' && claim(path)) {
      const subject = path.length > 0 ? pathText(path) : 'The file';
      const message = `${subject} ${complaint(error, schema, valueAt(value, path) ?? null)}`;
      report(error.keyword === 'type' ? 'wrong-type' : 'bad-value', path, message);
    }
  }
  return [...faulty.values()];
}

function follow(root: Schema, value: Json, pointer: string): { path: JsonPath; schema: Schema | undefined } {
  const path: (string | number)[] = [];
  let schema: Schema | undefined = root;
  for (const escaped of pointer.split('/').slice(1)) {
    const key = escaped.replaceAll('~1', '/').replaceAll('~0', '~');
    const step = Array.isArray(valueAt(value, path)) ? Number(key) : key;
    schema = schema && childSchema(schema, step);
    path.push(step);
  }
  return { path, schema };
}

export function childSchema(schema: Schema, step: string | number): Schema | undefined {
  if (typeof step === 'number') return schema.items;
  const others = typeof schema.additionalProperties === 'object' ? schema.additionalProperties : undefined;
  return own(schema.properties, step) ?? others;
}

const TYPE_WORDS: Record<string, string> = {
  string: 'text in quotes',
  number: 'a number',
  integer: 'a whole number',
  boolean: 'true or false',
  array: 'a list in [ ]',
  object: 'an object in { }',
};

export function describeValue(value: Json): string {
  if (Array.isArray(value)) return 'a list';
  if (isObject(value)) return 'an object';
  return typeof value === 'string' ? `the text ${quote(value)}` : String(value);
}

function complaint(
  { keyword, params, message }: ErrorObject,
  schema: Schema | undefined,
  value: Json,
): string {
  const limit = String(params.limit);
  switch (keyword) {
    case 'type': {
      const wanted = [params.type as string | string[]].flat().map((type) => TYPE_WORDS[type] ?? type);
      return `must be ${wanted.join(' or ')}, not ${describeValue(value)}.`;
    }
    case 'const':
      return `must be ${JSON.stringify(params.allowedValue)}, not ${describeValue(value)}.`;
    case 'enum':
      return `cannot be ${describeValue(value)}.${suggestion(String(value), params.allowedValues as string[])}`;
    case 'pattern':
      return `cannot be ${quote(String(value))}. ${schema?.patternErrorMessage ?? ''}`.trim();
    case 'minimum':
      return `must be at least ${limit}, not ${describeValue(value)}.`;
    case 'maximum':
      return `must be at most ${limit}, not ${describeValue(value)}.`;
    case 'not':
      return `cannot be ${describeValue(value)}.`;
    case 'minItems':
      return limit === '1' ? 'cannot be empty.' : `must have at least ${limit} items.`;
    case 'maxItems':
      return `must have at most ${limit} items.`;
    default:
      return `${message}.`;
  }
}
