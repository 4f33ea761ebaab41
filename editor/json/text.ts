import stringify from 'json-stringify-pretty-compact';

const LINE_LENGTH = 80;

/** JSON as a person would lay it out: whatever fits on a line stays on one. */
export function layOut(value: unknown, indent = '  ', maxLength = LINE_LENGTH): string {
  return stringify(value, { indent, maxLength });
}

/** A whole file, which has a line for each of its keys even if it is short. */
export function jsonText(value: unknown): string {
  const text = layOut(value);
  return `${text.includes('\n') ? text : layOut(value, '  ', text.length - 1)}\n`;
}

export function textBytes(text: string): Uint8Array {
  return new TextEncoder().encode(text);
}
