import type { ErrorObject } from 'ajv';
import type { Json, JsonObject } from './json.ts';

/** A JSON Schema as the build leaves it: with no `$ref` or `allOf` left to follow. */
export interface Schema {
  type?: string | string[];
  description?: string;
  /** What the editor makes new files from. */
  examples?: JsonObject[];
  properties?: Record<string, Schema>;
  additionalProperties?: Schema | boolean;
  required?: string[];
  items?: Schema;
  patternErrorMessage?: string;
  /** Marks a string as a reference to an entry of this kind. */
  'x-kind'?: string;
  /** Marks the keys of an object as references to entries of this kind. */
  'x-key-kind'?: string;
  /** In such an object, a new key's list starts with the keys of this field of its entry. */
  'x-keys-of'?: string;
  /** Marks a kind whose entries are removed along with any entry that they refer to. */
  'x-follows-removal'?: boolean;
  /** How the editor's form offers this field, where its type does not say. */
  'x-picker'?: 'icon' | 'sound' | 'color' | 'script' | 'rules' | 'packs' | 'facts' | 'prose';
  title?: string;
  enum?: Json[];
  const?: Json;
  default?: Json;
  minimum?: number;
  maximum?: number;
  minItems?: number;
  maxItems?: number;
  [keyword: string]: unknown;
}

/** One type of file: its schema, and the validator that Ajv compiled from it. */
export interface FileType {
  schema: Schema;
  validate: ((value: unknown) => boolean) & { errors?: ErrorObject[] | null };
}
