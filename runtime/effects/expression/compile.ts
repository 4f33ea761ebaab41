import type * as Ast from 'acorn';
import type { JsonObject } from '../../../schemas/json.ts';
import { interned } from '../../packs/entry.ts';
import { PACK_LIMITS } from '../../packs/limits.ts';
import { quote, suggestion } from '../../packs/problems.ts';
import type { Dialect } from '../dialect.ts';
import type { Host } from '../program.ts';
import {
  EMPTY_LIST,
  commonType,
  describeType,
  elementOf,
  fits,
  isName,
  type ValueType,
} from '../value-types.ts';
import { compileCall } from './helpers.ts';
import { compileMember, compileName } from './names.ts';
import { fixed, type Operand } from './operand.ts';
import { compileBinary, compileLogical, compileUnary } from './operators.ts';
import { ExpressionError, parseExpression } from './syntax.ts';

export type Run<Value = unknown> = (host: Host) => Value;

export interface Typed {
  type: ValueType;
  run: Run;
  /** Present if the value is known at load. */
  fixed?: Operand;
}

/** What an expression may refer to. */
export interface Scope {
  dialect: Dialect;
  /** Undefined in a scenario test, which looks at the game between moves. */
  event: string | undefined;
  params: JsonObject;
  state: JsonObject;
  /** Reports a reference that means nothing, and then returns undefined. */
  resolve(kind: string, reference: string, range: readonly [number, number]): string | undefined;
  /** Is told of each fact that is not steady, each key of state and each draw of chance. */
  onVarying?(): void;
  /** Sees each part as it is compiled, and may stand in for it. */
  observe?(node: Ast.AnyNode, typed: Typed): Typed;
}

interface Runtime {
  number: number;
  boolean: boolean;
}

export function constant(type: ValueType, value: unknown): Typed {
  const operand = fixed(value);
  return { type, run: operand.run, fixed: operand };
}

/** Type-checks an expression and turns it into closures. Throws an `ExpressionError`. */
export function compileExpression(source: string, wanted: ValueType, scope: Scope): Typed {
  return new Compiler(scope).fitting(parseExpression(source), wanted);
}

export class Compiler {
  /** The parameters of the arrow functions around the node being compiled. */
  readonly locals = new Map<string, Typed>();
  #depth = 0;

  constructor(readonly scope: Scope) {}

  /** `hint` is the type that the surroundings want. It tells text that names an entry from plain text. */
  compile(node: Ast.AnyNode, hint?: ValueType): Typed {
    if (++this.#depth > PACK_LIMITS.depth) {
      throw new ExpressionError(
        'past-limit',
        node,
        `The expression is nested more than ${PACK_LIMITS.depth} deep.`,
      );
    }
    const typed = this.#compile(node, hint);
    this.#depth--;
    return this.scope.observe?.(node, typed) ?? typed;
  }

  fitting(node: Ast.AnyNode, wanted: ValueType): Typed {
    const typed = this.compile(node, wanted);
    if (fits(typed.type, wanted)) return typed;
    const hint = wanted === 'boolean' && typed.type === 'number' ? ' Compare it, as in "> 0".' : '';
    const message = `This is ${describeType(typed.type)}, where ${describeType(wanted)} is needed.${hint}`;
    throw new ExpressionError('wrong-type', node, message);
  }

  as<Type extends keyof Runtime>(node: Ast.AnyNode, type: Type): Run<Runtime[Type]> {
    return this.fitting(node, type).run as Run<Runtime[Type]>;
  }

  list(node: Ast.AnyNode, elementHint?: ValueType): { element: ValueType; run: Run<readonly unknown[]> } {
    const { type, run } = this.compile(node, elementHint && `${elementHint}[]`);
    const element = elementOf(type);
    if (element) return { element, run: run as Run<unknown[]> };
    throw new ExpressionError('wrong-type', node, `This is ${describeType(type)}, where a list is needed.`);
  }

  /** Compiles `x => ...` for a list's elements. */
  arrow(
    node: Ast.AnyNode,
    element: ValueType,
    wanted?: ValueType,
  ): { type: ValueType; call: (host: Host, value: unknown) => unknown } {
    const [parameter, extra] = node.type === 'ArrowFunctionExpression' && !node.async ? node.params : [];
    if (node.type !== 'ArrowFunctionExpression' || parameter?.type !== 'Identifier' || extra) {
      throw new ExpressionError(
        'wrong-type',
        node,
        'A function of one value is needed here, such as face => face > 3.',
      );
    }
    let current: unknown;
    const shadowed = this.locals.get(parameter.name);
    this.locals.set(parameter.name, { type: element, run: () => current });
    const { type, run } = wanted ? this.fitting(node.body, wanted) : this.compile(node.body);
    if (shadowed) this.locals.set(parameter.name, shadowed);
    else this.locals.delete(parameter.name);
    return {
      type,
      call: (host, value) => {
        current = value;
        return run(host);
      },
    };
  }

  /** Text where a name is wanted is checked now, so that a misspelt id is a problem and not a dead rule. */
  text(value: string, at: Pick<Ast.Node, 'start' | 'end'>, hint?: ValueType): Typed {
    if (!hint || !isName(hint)) return constant('text', interned(value));
    const { dialect, resolve } = this.scope;
    if (hint.startsWith('ref:')) {
      const key = resolve(hint.slice('ref:'.length), value, [at.start, at.end]);
      if (key === undefined) throw new ExpressionError('unknown-reference', at, '');
      return constant(hint, key);
    }
    const names = hint === 'name:kinds' ? dialect.kinds : [...dialect.operations.keys()];
    if (names.includes(value)) return constant(hint, interned(value));
    const message = `${quote(value)} is not one of the ${hint.slice('name:'.length)}.${suggestion(value, names)}`;
    throw new ExpressionError('unknown-name', at, message);
  }

  #compile(node: Ast.AnyNode, hint?: ValueType): Typed {
    switch (node.type) {
      case 'ParenthesizedExpression':
        return this.compile(node.expression, hint);
      case 'Literal':
        if (typeof node.value === 'string') return this.text(node.value, node, hint);
        if (node.raw === 'null') return constant('null', null);
        if (typeof node.value === 'boolean' || Number.isFinite(node.value))
          return constant(typeof node.value, node.value);
        break;
      case 'Identifier':
        return compileName(this, node);
      case 'MemberExpression':
        return compileMember(this, node, hint);
      case 'CallExpression':
        return compileCall(this, node, hint);
      case 'UnaryExpression':
        return compileUnary(this, node);
      case 'BinaryExpression':
        return compileBinary(this, node);
      case 'LogicalExpression':
        return compileLogical(this, node);
      case 'ConditionalExpression': {
        const test = this.as(node.test, 'boolean');
        const [yes, no] = [this.compile(node.consequent, hint), this.compile(node.alternate, hint)];
        return {
          type: this.#common(node, [yes, no]),
          run: (host) => (test(host) ? yes.run(host) : no.run(host)),
        };
      }
      case 'ArrayExpression': {
        const elements = node.elements.map(
          (element) => element && this.compile(element, hint && elementOf(hint)),
        );
        if (!elements.every((element) => element !== null)) break;
        const type = elements.length > 0 ? `${this.#common(node, elements)}[]` : EMPTY_LIST;
        if (type.endsWith('[][]')) break;
        return { type, run: (host) => elements.map(({ run }) => run(host)) };
      }
      case 'AssignmentExpression':
        throw new ExpressionError(
          'expression-syntax',
          node,
          'An expression cannot assign. Compare with ==, and change state with setState.',
        );
    }
    throw new ExpressionError(
      'expression-syntax',
      node,
      'Rules do not have this part of JavaScript. A script does.',
    );
  }

  #common(node: Ast.Node, parts: Typed[]): ValueType {
    return parts.reduce((type, part) => {
      const common = commonType(type, part.type);
      if (common) return common;
      throw new ExpressionError(
        'wrong-type',
        node,
        `This mixes ${describeType(type)} and ${describeType(part.type)}.`,
      );
    }, 'nothing');
  }
}
