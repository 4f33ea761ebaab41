import { inject, provide, type InjectionKey } from 'vue';
import type { Json, JsonPath } from '../../schemas/json.ts';
import type { Schema } from '../../schemas/schema.ts';
import { assetPaths } from '../assets/assets.ts';
import { entryChoices } from '../language/suggestions.ts';
import { blankValue } from './fields.ts';

export interface Complaint {
  message: string;
  fix?: { label: string; run(): void };
}

/** What the fields of one form share. */
export interface Form {
  complaintsAt(path: JsonPath): Complaint[];
  /** Renames a key, if that takes more than changing it here. Returns why not, or true once it is done. */
  renameKey?(path: JsonPath, from: string, to: string): string | boolean;
}

/** Vue turns an empty text into true, unless the type of a prop names string before boolean. */
export type FieldValue = string | Json | undefined;

export interface FieldProps {
  schema: Schema;
  value: FieldValue;
  path: JsonPath;
  label: string;
}

const FORM: InjectionKey<Form> = Symbol('form');

export function provideForm(form: Form): void {
  provide(FORM, form);
}

export function useForm(): Form {
  return inject(FORM, { complaintsAt: () => [] });
}

export function newValue(schema: Schema): Json {
  if (schema['x-picker'] === 'sound') return assetPaths('audio')[0] ?? '';
  return blankValue(schema, (kind) => entryChoices(kind)[0]?.value ?? '');
}

/** How a field is edited. A value that does not fit its schema is shown as text, so that it can be mended. */
export function controlOf(schema: Schema, value: Json | undefined): string {
  const types = [schema.type ?? []].flat();
  const picker = schema['x-picker'];
  if (Array.isArray(value)) {
    if (picker === 'rules') return picker;
    return schema.items && !['number', 'integer'].includes(String(schema.items.type)) ? 'list' : 'text';
  }
  if (typeof value === 'object' && value)
    return schema.properties ? 'object' : types.includes('object') ? 'map' : 'text';
  if (typeof value === 'boolean' && types.join() === 'boolean') return 'switch';
  if (typeof value !== 'string') return 'text';
  if (schema['x-kind'] !== undefined) return 'reference';
  if (schema.enum) return 'choice';
  return ['icon', 'sound', 'color', 'script'].find((control) => control === picker) ?? 'text';
}

export function isGroup(schema: Schema, value: Json | undefined): boolean {
  return ['rules', 'list', 'object', 'map'].includes(controlOf(schema, value));
}
