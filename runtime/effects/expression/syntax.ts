import { Parser, parseExpressionAt, tokTypes, type Expression, type Node } from 'acorn';
import type { ProblemCode } from '../../packs/problems.ts';

/** As a module, so that 010 is refused and not read as 8. */
const OPTIONS = { ecmaVersion: 2022, sourceType: 'module', preserveParens: true } as const;

/** A mistake in an expression. With no message, it has been reported already. */
export class ExpressionError extends Error {
  readonly range: readonly [number, number];

  constructor(
    readonly code: ProblemCode,
    at: Pick<Node, 'start' | 'end'>,
    message: string,
  ) {
    super(message);
    this.range = [at.start, at.end];
  }
}

export function parseExpression(source: string): Expression {
  const at = (start: number): Pick<Node, 'start' | 'end'> => ({ start, end: start + 1 });
  const whole = { start: 0, end: source.length };
  if (source.trim() === '') throw new ExpressionError('expression-syntax', whole, 'The expression is empty.');
  try {
    const expression = parseExpressionAt(source, 0, OPTIONS);
    if (expression.end === source.length) return expression;
    const next = Parser.tokenizer(source.slice(expression.end), OPTIONS).getToken();
    if (next.type === tokTypes.eof) return expression;
    const message = 'The expression should end before this. Is an operator such as && missing?';
    throw new ExpressionError('expression-syntax', at(expression.end + next.start), message);
  } catch (error) {
    if (error instanceof RangeError || /stack space/.test(String(error))) {
      throw new ExpressionError('past-limit', whole, 'The expression is nested too deeply.');
    }
    if (!(error instanceof SyntaxError)) throw error;
    const { pos = 0 } = error as { pos?: number };
    const cause =
      pos >= source.trimEnd().length
        ? 'it ends too soon'
        : error.message.replace(/ \(\d+:\d+\)$/, '').toLowerCase();
    throw new ExpressionError('expression-syntax', at(pos), `The expression does not parse: ${cause}.`);
  }
}
