import type * as Ast from 'acorn';
import type { Item } from '../../../schemas/generated/pack.ts';
import { finite } from '../numbers.ts';
import { commonType, describeType, elementOf, type ValueType } from '../value-types.ts';
import type { Compiler, Run, Typed } from './compile.ts';
import { operandOf, valueOf, type Operand } from './operand.ts';
import { ExpressionError } from './syntax.ts';

type Numeric = (left: Operand<number>, right: Operand<number>) => Typed;

// One closure for each operator, and not one that looks the operator up, so that the JIT can inline each.
const NUMERIC: Partial<Record<Ast.BinaryOperator, Numeric>> = {
  '+': (a, b) => ({ type: 'number', run: (host) => finite(valueOf(a, host) + valueOf(b, host)) }),
  '-': (a, b) => ({ type: 'number', run: (host) => finite(valueOf(a, host) - valueOf(b, host)) }),
  '*': (a, b) => ({ type: 'number', run: (host) => finite(valueOf(a, host) * valueOf(b, host)) }),
  '/': (a, b) => ({ type: 'number', run: (host) => finite(valueOf(a, host) / valueOf(b, host)) }),
  '%': (a, b) => ({ type: 'number', run: (host) => finite(valueOf(a, host) % valueOf(b, host)) }),
  '<': (a, b) => ({ type: 'boolean', run: (host) => valueOf(a, host) < valueOf(b, host) }),
  '<=': (a, b) => ({ type: 'boolean', run: (host) => valueOf(a, host) <= valueOf(b, host) }),
  '>': (a, b) => ({ type: 'boolean', run: (host) => valueOf(a, host) > valueOf(b, host) }),
  '>=': (a, b) => ({ type: 'boolean', run: (host) => valueOf(a, host) >= valueOf(b, host) }),
};

export function compileUnary(compiler: Compiler, node: Ast.UnaryExpression): Typed {
  if (node.operator === '!') {
    const operand = compiler.as(node.argument, 'boolean');
    return { type: 'boolean', run: (host) => !operand(host) };
  }
  if (node.operator !== '-' && node.operator !== '+') throw unsupported(node);
  const operand = compiler.as(node.argument, 'number');
  return { type: 'number', run: node.operator === '+' ? operand : (host) => 0 - operand(host) };
}

export function compileLogical(compiler: Compiler, node: Ast.LogicalExpression): Typed {
  if (node.operator === '??') throw unsupported(node);
  const [left, right] = [compiler.as(node.left, 'boolean'), compiler.as(node.right, 'boolean')];
  const run: Run =
    node.operator === '&&' ? (host) => left(host) && right(host) : (host) => left(host) || right(host);
  return { type: 'boolean', run };
}

export function compileBinary(compiler: Compiler, node: Ast.BinaryExpression): Typed {
  const numeric = NUMERIC[node.operator];
  const number = (side: Ast.AnyNode): Operand<number> => operandOf(compiler.fitting(side, 'number'));
  if (numeric) return numeric(number(node.left), number(node.right));
  if (!/^[=!]==?$/.test(node.operator)) throw unsupported(node);

  // The side that is not a literal says what the literal is: plain text, or the name of something.
  const [first, second] = node.left.type === 'Literal' ? [node.right, node.left] : [node.left, node.right];
  const left = compiler.compile(first);
  const right = compiler.compile(second, left.type);
  const same = sameness(node, left.type, right.type);
  const wanted = node.operator.startsWith('=');
  const [a, b] = [operandOf(left), operandOf(right)];
  if (same === identical)
    return { type: 'boolean', run: (host) => (valueOf(a, host) === valueOf(b, host)) === wanted };
  return { type: 'boolean', run: (host) => same(a.run(host), b.run(host)) === wanted };
}

/** How values of two types are compared. Throws if they can never be equal. */
export function sameness(
  node: Ast.Node,
  first: ValueType,
  second: ValueType,
): (a: unknown, b: unknown) => boolean {
  const type = commonType(first, second);
  if (!type) {
    throw new ExpressionError(
      'wrong-type',
      node,
      `This compares ${describeType(first)} with ${describeType(second)}.`,
    );
  }
  if (elementOf(type)) {
    throw new ExpressionError('wrong-type', node, 'Lists cannot be compared. Use their length, or count.');
  }
  return type === 'item' ? sameItem : identical;
}

export const identical = (a: unknown, b: unknown): boolean => a === b;
const sameItem = (a: unknown, b: unknown): boolean => (a as Item | null)?.uid === (b as Item | null)?.uid;

function unsupported(node: Ast.Node & { operator: string }): ExpressionError {
  const hint = { '&': ' Did you mean &&?', '|': ' Did you mean ||?' }[node.operator] ?? '';
  return new ExpressionError(
    'expression-syntax',
    node,
    `Rules do not have the operator ${node.operator}.${hint}`,
  );
}
