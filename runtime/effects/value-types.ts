import { isObject, type Json } from '../../schemas/json.ts';

/**
 * A type as vocabularies write it: `number`, `item[]`, `ref:dice`. Expressions also meet `null`, and
 * `nothing[]` for an empty list, which fits every list.
 */
export type ValueType = string;

export const EMPTY_LIST: ValueType = 'nothing[]';

export function elementOf(type: ValueType): ValueType | undefined {
  return type.endsWith('[]') ? type.slice(0, -2) : undefined;
}

/** True for text that must name something that exists: an entry, a kind or an operation. */
export function isName(type: ValueType): boolean {
  return type.includes(':') && !type.endsWith('[]');
}

/** The kind that a `ref:` argument names an entry of. `first` is the operation's first argument. */
export function referredKind(type: ValueType, ownKind: string, first: unknown): string {
  return type === 'ref:own' ? ownKind : type === 'ref:kind' ? String(first) : type.slice('ref:'.length);
}

/** Whether a value of type `actual` may stand where `wanted` is needed. */
export function fits(actual: ValueType, wanted: ValueType): boolean {
  if (actual === wanted || actual === 'nothing') return true;
  if (wanted === 'json') return !actual.startsWith('item');
  const [actualElement, wantedElement] = [elementOf(actual), elementOf(wanted)];
  if (actualElement || wantedElement) {
    return !!actualElement && !!wantedElement && fits(actualElement, wantedElement);
  }
  if (actual === 'null') return wanted === 'item' || wanted.startsWith('ref:');
  if (wanted === 'text') return isName(actual);
  return actual.startsWith('ref:') && wanted.startsWith('ref:') && [actual, wanted].includes('ref:any');
}

/** The type that holds values of both, if there is one. */
export function commonType(first: ValueType, second: ValueType): ValueType | undefined {
  if (fits(first, second)) return second;
  return fits(second, first) ? first : undefined;
}

/** The type of a param or a key of state, read from its starting value. An empty list is one of numbers. */
export function typeOfJson(value: Json): ValueType {
  if (value === null || isObject(value)) return 'json';
  if (!Array.isArray(value)) return typeof value === 'string' ? 'text' : typeof value;
  const [element = 'number', ...others] = new Set(value.map(typeOfJson));
  return others.length > 0 || element === 'json' || elementOf(element) ? 'json' : `${element}[]`;
}

export function describeType(type: ValueType): string {
  const element = elementOf(type);
  if (element) return element === 'nothing' ? 'an empty list' : `a list of ${plural(element)}`;
  if (type.startsWith('ref:')) return 'a reference';
  const words: Record<string, string> = {
    number: 'a number',
    boolean: 'true or false',
    item: 'an item',
    json: 'JSON data',
    null: 'null',
  };
  return words[type] ?? 'text';
}

function plural(type: ValueType): string {
  if (type.startsWith('ref:')) return 'references';
  return isName(type) ? 'names' : `${type}s`;
}

export function typeScriptType(type: ValueType, nullable = false, reference = 'string'): string {
  const element = elementOf(type);
  if (element) return `${typeScriptType(element, false, reference)}[]`;
  const names: Record<string, string> = { number: 'number', boolean: 'boolean', item: 'Item', json: 'Json' };
  const name = type.startsWith('ref:') ? reference : (names[type] ?? 'string');
  return nullable ? `${name} | null` : name;
}
