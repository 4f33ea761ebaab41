import { Document } from '../../runtime/packs/document.ts';
import { decodeText } from '../../runtime/packs/source.ts';
import { isObject, type Json, type JsonObject } from '../../schemas/json.ts';
import { editedText } from './edit-text.ts';
import { textBytes } from './text.ts';

const cache = new WeakMap<Uint8Array, Document>();

export function documentOf(bytes: Uint8Array): Document {
  let document = cache.get(bytes);
  if (!document) cache.set(bytes, (document = new Document({ path: '', bytes })));
  return document;
}

/** As much as can be read of a file that should hold an object. */
export function dataOf(bytes: Uint8Array | undefined): JsonObject {
  const value = bytes && documentOf(bytes).value;
  return isObject(value) ? value : {};
}

/** False for a file whose value is in doubt, so that only its source can be edited. */
export function isEditable(bytes: Uint8Array): boolean {
  const { whole, findings, value } = documentOf(bytes);
  return whole && findings.length === 0 && isObject(value);
}

export function editedBytes(bytes: Uint8Array | undefined, value: Json): Uint8Array {
  return textBytes(editedText((bytes && decodeText(bytes)) ?? '', value));
}
