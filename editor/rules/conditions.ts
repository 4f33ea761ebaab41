// A rule's `if`, as the rows that the builder shows.
import type * as Ast from 'acorn';
import { COMPARISONS, parsed } from './sentence.ts';

export interface Condition {
  left: string;
  /** A comparison, or else `true` or `false`. */
  test: string;
  right: string;
}

export const TESTS: Readonly<Record<string, string>> = { ...COMPARISONS, true: 'is true', false: 'is false' };

export function conditionsOf(source: string | undefined): Condition[] {
  if (source === undefined) return [];
  const textOf = (node: Ast.AnyNode): string =>
    node.type === 'ParenthesizedExpression' ? textOf(node.expression) : source.slice(node.start, node.end);

  function rowsOf(node: Ast.AnyNode): Condition[] {
    if (node.type === 'LogicalExpression' && node.operator === '&&')
      return [node.left, node.right].flatMap(rowsOf);
    if (node.type === 'UnaryExpression' && node.operator === '!')
      return [{ left: textOf(node.argument), test: 'false', right: '' }];
    if (node.type === 'BinaryExpression' && Object.hasOwn(COMPARISONS, node.operator.slice(0, 2)))
      return [{ left: textOf(node.left), test: node.operator.slice(0, 2), right: textOf(node.right) }];
    return [{ left: textOf(node), test: 'true', right: '' }];
  }
  const root = parsed(source);
  return root ? rowsOf(root) : [{ left: source, test: 'true', right: '' }];
}

/** In brackets, if it would otherwise fall apart beside an operator such as `beside`. */
function operand(source: string, beside: '&&' | '==' | '!'): string {
  const node = parsed(source);
  const isLoose = node?.type === 'LogicalExpression' || node?.type === 'ConditionalExpression';
  const isBinary =
    node?.type === 'BinaryExpression' && (beside === '!' || (beside === '==' && /[=<>]/.test(node.operator)));
  return isLoose || isBinary ? `(${source})` : source;
}

/** Rows that are not filled in yet are left out. */
export function sourceOf(conditions: readonly Condition[]): string | undefined {
  const filled = conditions.filter(
    ({ left, test, right }) => left.trim() && (right.trim() || !Object.hasOwn(COMPARISONS, test)),
  );
  const parts = filled.map(({ left, test, right }) => {
    if (test === 'true') return filled.length > 1 ? operand(left, '&&') : left;
    return test === 'false'
      ? `!${operand(left, '!')}`
      : `${operand(left, '==')} ${test} ${operand(right, '==')}`;
  });
  return parts.join(' && ') || undefined;
}
