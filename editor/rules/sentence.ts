import type * as Ast from 'acorn';
import { ExpressionError, parseExpression } from '../../runtime/effects/expression/syntax.ts';
import { numberText } from '../../runtime/effects/numbers.ts';
import { fill } from '../../runtime/effects/trace.ts';
import type { Action, Rule, Vocabulary } from '../../schemas/generated/pack.ts';
import { own, type JsonObject } from '../../schemas/json.ts';
import { wordsOf } from '../forms/fields.ts';

export const COMPARISONS: Readonly<Record<string, string>> = {
  '==': 'is',
  '!=': 'is not',
  '>': 'is more than',
  '>=': 'is at least',
  '<': 'is less than',
  '<=': 'is at most',
};
const SIGNS: Readonly<Record<string, string>> = {
  ...COMPARISONS,
  '===': 'is',
  '!==': 'is not',
  '*': '×',
  '/': '÷',
  '-': '−',
  '&&': 'and',
  '||': 'or',
};

/** Undefined if it does not parse. */
export function parsed(source: string): Ast.Expression | undefined {
  try {
    return parseExpression(source);
  } catch (error) {
    if (error instanceof ExpressionError) return undefined;
    throw error;
  }
}

/** An expression in words, with the values of params filled in. */
function wordsFor(source: string, params: JsonObject): string {
  function call(name: string, nodes: Ast.AnyNode[]): string | undefined {
    const [first = '', second = ''] = nodes.map(say);
    const test = nodes[1]?.type === 'ArrowFunctionExpression' ? nodes[1] : undefined;
    const each = test?.params[0] && `${say(test.params[0])} in ${first}`;
    return own<string | undefined>(
      {
        count: each ? `the count of each ${each} where ${second}` : `the count of ${second} in ${first}`,
        includes: `${second} is among ${first}`,
        some: `for some ${each}, ${second}`,
        every: `for every ${each}, ${second}`,
        filter: `each ${each} where ${second}`,
        sum: `the sum of ${nodes.map(say).join(' and ')}`,
        min: `the lowest of ${nodes.map(say).join(' and ')}`,
        max: `the highest of ${nodes.map(say).join(' and ')}`,
        floor: `${first} rounded down`,
        ceil: `${first} rounded up`,
        chance: `a chance of ${first} comes up`,
        pick: `a random one of ${first}`,
      },
      name,
    );
  }

  function say(node: Ast.AnyNode): string {
    const written = source.slice(node.start, node.end);
    switch (node.type) {
      case 'ParenthesizedExpression':
        return `(${say(node.expression)})`;
      case 'Literal':
        return node.value === null
          ? 'nothing'
          : typeof node.value === 'number'
            ? numberText(node.value)
            : String(node.value);
      case 'MemberExpression': {
        if (node.computed) return written;
        const [owner, field] = [say(node.object), say(node.property)];
        if (owner === 'params') return fill(`{${field}}`, (name) => own(params, name));
        if (field === 'length') return `the number of ${owner}`;
        if (owner === 'state' || owner === 'self') return `its ${wordsOf(field)}`;
        return `${node.object.type === 'Identifier' ? 'the ' : ''}${owner}’s ${wordsOf(field)}`;
      }
      case 'BinaryExpression':
      case 'LogicalExpression':
        return `${say(node.left)} ${own(SIGNS, node.operator) ?? node.operator} ${say(node.right)}`;
      case 'UnaryExpression':
        return `${node.operator === '!' ? 'not ' : (own(SIGNS, node.operator) ?? '')}${say(node.argument)}`;
      case 'ConditionalExpression':
        return `${say(node.consequent)} if ${say(node.test)}, or else ${say(node.alternate)}`;
      case 'ArrowFunctionExpression':
        return say(node.body);
      case 'CallExpression':
        return (node.callee.type === 'Identifier' && call(node.callee.name, node.arguments)) || written;
      default:
        return written;
    }
  }

  const root = parsed(source);
  return root ? say(root) : source;
}

function actionWords(action: Action, { operations }: Vocabulary, params: JsonObject): string {
  const operation = own(operations, action.op);
  return fill(operation?.reads ?? wordsOf(action.op), (name, start) => {
    const value = own(action, name);
    const type = operation?.args.find((arg) => arg.name === name)?.type;
    if (typeof value !== 'string' || type?.startsWith('ref:')) return value;
    if (type === 'text') return fill(value, (param) => own(params, param));
    const said = wordsFor(value, params);
    const isSigned = operation?.reads?.[start + 1] === '+';
    if (said.includes(' ')) return `${isSigned ? '+' : ''}(${said})`;
    return isSigned && !said.startsWith('−') ? `+${said}` : said;
  });
}

/** Such as "When a keep is being scored, if the turn’s keeps is 1: +50 points." */
export function sentenceOf(rule: Rule, vocabulary: Vocabulary, params: JsonObject): string {
  const event = own(vocabulary.events, rule.on);
  const [, first = rule.on] = /^(.*?)[.?]/.exec(event?.description ?? '') ?? [];
  const when =
    event?.question && event.description.startsWith(`${first}?`)
      ? `asked “${first}?”`
      : first.replace(/^./, (letter) => letter.toLowerCase());
  const condition = rule.if === undefined ? '' : `, if ${wordsFor(rule.if, params)}`;
  return `When ${when}${condition}: ${rule.do.map((action) => actionWords(action, vocabulary, params)).join(', then ')}.`;
}
