import stringify from 'json-stringify-pretty-compact';

/** JSON as a person would lay it out: whatever fits on a line stays on one. */
export function jsonText(value: unknown): string {
  return `${stringify(value, { maxLength: 80 })}\n`;
}
