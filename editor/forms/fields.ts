// What forms and tables need to know of a field's schema.
import { parse, type ParseError } from 'jsonc-parser';
import { quote, suggestion } from '../../runtime/packs/problems.ts';
import { isObject, type Json } from '../../schemas/json.ts';
import type { Schema } from '../../schemas/schema.ts';

/** `bossTier` is "boss tier". */
export function wordsOf(key: string): string {
  return key.replace(/(?<=[a-z])[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`).replaceAll('-', ' ');
}

export function labelOf(key: string): string {
  return wordsOf(key).replace(/^./, (first) => first.toUpperCase());
}

export function typesOf(schema: Schema): string[] {
  return schema.const === undefined ? [schema.type ?? []].flat() : [typeof schema.const];
}

export function isNumeric(schema: Schema): boolean {
  const types = typesOf(schema);
  return types.length > 0 && types.every((type) => type === 'number' || type === 'integer');
}

/** A value to start a new field from. `firstOf` gives a reference to some entry of a kind. */
export function blankValue(schema: Schema, firstOf: (kind: string) => string): Json {
  const [type] = typesOf(schema);
  const kind = schema['x-kind'];
  const given = schema.const ?? schema.enum?.[0];
  if (given !== undefined) return given;
  if (kind !== undefined) return firstOf(kind);
  if (schema['x-picker'] === 'color') return '#7ee0d6';
  if (schema['x-picker'] === 'icon') return 'sparkles';
  // A switch is added to be turned on.
  if (type === 'boolean') return schema.default !== true;
  if (type === 'array')
    return Array.from({ length: schema.minItems ?? 0 }, () => blankValue(schema.items ?? {}, firstOf));
  if (type === 'object')
    return Object.fromEntries(
      (schema.required ?? []).map((key) => [key, blankValue(schema.properties?.[key] ?? {}, firstOf)]),
    );
  if (type === 'string') return '';
  return schema.default ?? Math.min(schema.maximum ?? 1, Math.max(schema.minimum ?? 1, 1));
}

export type Reading = { value: Json } | { refusal: string };

/** A number as people type it, or as a spreadsheet shows it. Undefined if the text is none. */
function readNumber(text: string, schema: Schema): Reading | undefined {
  const bare = text.replace(/[\s$]/g, '').replace('−', '-');
  const [, digits, percent] = /^([+-]?[\d.,]*\d[\d.,]*(?:e[+-]?\d+)?)(%?)$/i.exec(bare) ?? [];
  if (digits === undefined) return undefined;
  const isWhole = typesOf(schema).includes('integer');
  const isGrouped = /^[+-]?[1-9]\d{0,2}(,\d{3})+(\.\d*)?$/.test(digits);
  if (isGrouped && !isWhole && /^[^,.]*,\d+$/.test(digits))
    return {
      refusal: `${digits} could be ${digits.replace(',', '')} or ${digits.replace(',', '.')}. Write the one that you mean.`,
    };
  if (isWhole && /^[+-]?[1-9]\d{0,2}\.\d{3}$/.test(digits))
    return { refusal: `${digits} is not a whole number. For thousands, write ${digits.replace('.', '')}.` };
  if (percent && schema.maximum !== 1)
    return { refusal: `Write ${quote(text)} as a plain number, with no %.` };
  const value = Number(
    `${isGrouped ? digits.replaceAll(',', '') : digits.replace(',', '.')}${percent ? 'e-2' : ''}`,
  );
  return Number.isFinite(value) ? { value } : undefined;
}

/** The value that typed text stands for. Where a field takes several types, quotes make it text. */
export function readTyped(typed: string, schema: Schema): Reading {
  const types = typesOf(schema);
  const takes = (...wanted: string[]): boolean =>
    types.length === 0 || wanted.some((type) => types.includes(type));
  const text = typed.trim();
  if (schema.enum) {
    const value = schema.enum.find((choice) => String(choice).toLowerCase() === text.toLowerCase());
    return value === undefined
      ? { refusal: `It cannot be ${quote(text)}.${suggestion(text, schema.enum.map(String))}` }
      : { value };
  }
  if (types.length === 1 && takes('string')) return { value: typed };
  if (takes('boolean') && /^(true|false)$/i.test(text)) return { value: text.toLowerCase() === 'true' };
  if (schema.items && !text.startsWith('[')) {
    const parts = text.split(isNumeric(schema.items) ? /[\s,;]+/ : /\s*[,;]\s*/).filter(Boolean);
    const readings = parts.map((part) => readTyped(part, schema.items ?? {}));
    return (
      readings.find((reading) => 'refusal' in reading) ?? {
        value: readings.flatMap((reading) => ('value' in reading ? [reading.value] : [])),
      }
    );
  }
  const number = takes('number', 'integer') ? readNumber(text, schema) : undefined;
  if (number) return number;
  const errors: ParseError[] = [];
  const value = /^[["{]|^null$/.test(text)
    ? (parse(text, errors, { allowTrailingComma: true }) as Json)
    : undefined;
  if (value !== undefined && errors.length === 0 && !isNumeric(schema)) return { value };
  if (takes('string') && value === undefined) return { value: typed };
  return {
    refusal: `${quote(text)} is not ${isNumeric(schema) ? 'a number' : types.join() === 'boolean' ? 'true or false' : 'complete'}.`,
  };
}

/** Text that `readTyped` reads as this value. */
export function typedText(value: Json | undefined, schema: Schema): string {
  if (value === undefined) return '';
  const isFlat = Array.isArray(value) && schema.items && !value.some((item) => typeof item === 'object');
  if (isObject(value) || (Array.isArray(value) && !isFlat)) return JSON.stringify(value);
  const plain = Array.isArray(value) ? value.join(isNumeric(schema.items ?? {}) ? ' ' : ', ') : String(value);
  const reading = readTyped(plain, schema);
  const isMisread =
    'value' in reading ? JSON.stringify(reading.value) !== JSON.stringify(value) : !schema.enum;
  return isMisread ? JSON.stringify(value) : plain;
}
