import type * as Ast from 'acorn';
import type { Item } from '../../../schemas/generated/pack.ts';
import { numberText } from '../numbers.ts';
import type { Host } from '../program.ts';
import { compileExpression, type Scope } from './compile.ts';

function valueText(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(valueText).join(', ')}]`;
  if (typeof value === 'object' && value) return (value as Item).name;
  return typeof value === 'number' ? numberText(value) : String(value);
}

/** A slower twin of a condition. It returns why the condition is false, or undefined if it is true. */
export function compileExplainer(source: string, scope: Scope): (host: Host) => string | undefined {
  const values = new Map<Ast.AnyNode, unknown>();
  let root: Ast.AnyNode;
  const { run } = compileExpression(source, 'boolean', {
    ...scope,
    observe(node, { type, run }) {
      root = node;
      return { type, run: (host) => values.set(node, run(host)).get(node) };
    },
  });
  const textOf = (node: Ast.AnyNode): string => source.slice(node.start, node.end);

  function whyFalse(node: Ast.AnyNode): string {
    if (node.type === 'ParenthesizedExpression') return whyFalse(node.expression);
    if (node.type === 'LogicalExpression')
      return [node.left, node.right]
        .filter((side) => values.get(side) === false)
        .map(whyFalse)
        .join('; and ');
    const parts =
      node.type === 'BinaryExpression'
        ? [node.left, node.right]
        : node.type === 'CallExpression'
          ? node.arguments
          : [];
    const seen = parts.filter((part) => part.type !== 'Literal' && values.has(part));
    const reasons = seen.map((part) => `${textOf(part)} is ${valueText(values.get(part))}`).join(' and ');
    return `${textOf(node)} is false${reasons && `, as ${reasons}`}`;
  }

  return (host) => {
    values.clear();
    return run(host) ? undefined : whyFalse(root);
  };
}
