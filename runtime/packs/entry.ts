import { startsWith, type Json, type JsonObject, type JsonPath } from '../../schemas/json.ts';
import type { Document } from './document.ts';
import type { Pack } from './pack.ts';

/** Where a value is written. */
export interface Origin<Author = Pack> {
  pack: Author;
  document: Document;
  path: JsonPath;
}

/** One value that a patch set, deleted or appended. */
export interface Edit<Author = Pack> extends Origin<Author> {
  /** Where it went in the entry. */
  field: JsonPath;
  appended: boolean;
  /** For a translation: its language, and the text as its author wrote it. */
  translates?: { language: string; original: Json | undefined };
}

/** Who wrote which part of an entry or test. */
export interface Sources<Author = Pack> {
  pack: Author;
  document: Document;
  edits: readonly Edit<Author>[];
}

export interface Authored extends Sources {
  /** As written, after patches. */
  data: JsonObject;
  faulty: readonly JsonPath[];
}

export interface DraftEntry extends Authored {
  kind: string;
  /** `pack:id`. */
  key: string;
  address: string;
}

export interface Entry<Program = unknown> extends DraftEntry {
  /** `data`, with each reference written as `pack:id`. */
  linked: JsonObject;
  program: Program;
  /** The addresses of the entries that it refers to. */
  references: readonly string[];
  /** The addresses of the entries whose data it was checked against. */
  reads: readonly string[];
  /** The `pathKey`s of the scripts that it loads from the last pack to touch it. */
  scripts: readonly string[];
}

/** True for an entry of the game's own pack, even if a mod has patched it. */
export function isShipped({ pack }: Pick<Sources, 'pack'>): boolean {
  return pack.manifest.id === pack.manifest.game;
}

/** The copy of a text that serves as a property's name. Two such are compared by address, and not letter by letter. */
export function interned(text: string): string {
  return Object.keys({ __proto__: null, [text]: 0 })[0] ?? text;
}

/** Ids are unique only within a kind, so it takes both to name one entry. */
export function addressOf(kind: string, key: string): string {
  return `${kind}/${key}`;
}

export function formerIdsOf({ formerIds }: JsonObject): string[] {
  return Array.isArray(formerIds) ? formerIds.map(String) : [];
}

/** The keys that an entry had in earlier versions of its pack. */
export function formerKeysOf({ data, pack }: DraftEntry): string[] {
  return formerIdsOf(data).map((id) => `${pack.manifest.id}:${id}`);
}

export function originOf<Author>({ pack, document, edits }: Sources<Author>, path: JsonPath): Origin<Author> {
  const edit = edits.findLast(({ field }) => startsWith(path, field));
  return edit
    ? { ...edit, path: [...edit.path, ...path.slice(edit.field.length)] }
    : { pack, document, path };
}
