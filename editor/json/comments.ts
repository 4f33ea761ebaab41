import { findNodeAtLocation, parseTree, visit } from 'jsonc-parser';
import type { JsonPath } from '../../schemas/json.ts';

/** The comments inside one value of a JSON text. */
export function commentsAt(text: string, path: JsonPath): string[] {
  const root = parseTree(text, [], { allowTrailingComma: true });
  const { offset = 0, length = 0 } = (root && findNodeAtLocation(root, [...path])) ?? {};
  const value = text.slice(offset, offset + length);
  const comments: string[] = [];
  visit(value, { onComment: (start, size) => void comments.push(value.slice(start, start + size)) });
  return comments;
}
