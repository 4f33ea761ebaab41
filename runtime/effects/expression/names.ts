import type * as Ast from 'acorn';
import type { Item } from '../../../schemas/generated/pack.ts';
import { own, type Json, type JsonObject } from '../../../schemas/json.ts';
import { didYouMean, quote, suggestion } from '../../packs/problems.ts';
import { Misuse } from '../../sandbox/script.ts';
import { describeType, elementOf, typeOfJson, type ValueType } from '../value-types.ts';
import { factEvents, needsActor } from '../vocabulary.ts';
import { constant, type Compiler, type Run, type Typed } from './compile.ts';
import { ExpressionError } from './syntax.ts';

export function compileName(compiler: Compiler, node: Ast.Identifier): Typed {
  const known = compiler.locals.get(node.name) ?? compileFact(compiler, node.name, node);
  if (known) return known;

  const { params, state, dialect } = compiler.scope;
  const paths = [...dialect.facts.keys(), ...keysOf('params', params), ...keysOf('state', state)];
  const fields = paths.filter((path) => path.startsWith(`${node.name}.`));
  if (fields.length > 0) {
    throw new ExpressionError(
      'wrong-type',
      node,
      `${node.name} is a group. Use one of ${fields.join(', ')}.`,
    );
  }
  const qualified = paths.findLast((path) => path.endsWith(`.${node.name}`));
  const roots = [
    'params',
    'state',
    ...compiler.locals.keys(),
    ...paths.map((path) => path.split('.')[0] ?? path),
  ];
  const hint = qualified ? ` Did you mean ${quote(qualified)}?` : didYouMean(node.name, roots);
  throw new ExpressionError('unknown-name', node, `There is nothing called ${quote(node.name)}.${hint}`);
}

export function compileMember(compiler: Compiler, node: Ast.MemberExpression, hint?: ValueType): Typed {
  const { object, property } = node;
  const literal =
    property.type === 'Literal' && typeof property.value === 'string' ? property.value : undefined;
  const field = !node.computed && property.type === 'Identifier' ? property.name : literal;
  if (field === undefined) return compileIndex(compiler, node);

  if (object.type === 'Identifier' && !compiler.locals.has(object.name)) {
    const grouped = compileGroupField(compiler, object.name, field, node, hint);
    if (grouped) return grouped;
  }

  const { type, run } = compiler.compile(object);
  if (elementOf(type) && field === 'length')
    return { type: 'number', run: (host) => (run(host) as unknown[]).length };
  const fields = type === 'item' ? compiler.scope.dialect.vocabulary.item : {};
  const declared = own(fields, field);
  if (!declared) {
    const choices = suggestion(field, elementOf(type) ? ['length'] : Object.keys(fields));
    throw new ExpressionError(
      'unknown-name',
      property,
      `This is ${describeType(type)}, which has no ${quote(field)}.${choices}`,
    );
  }
  return {
    type: declared.type,
    run: (host) => {
      const item = run(host) as Item | null;
      if (item === null) throw new Misuse(`There is no item to read ${field} of.`);
      return item[field as keyof Item];
    },
  };
}

/** `params.x`, `state.x` and facts such as `roll.faces`. Undefined if `group` is none of these. */
function compileGroupField(
  compiler: Compiler,
  group: string,
  field: string,
  node: Ast.MemberExpression,
  hint?: ValueType,
): Typed | undefined {
  const { params, state, dialect } = compiler.scope;
  const unknown = (known: string[]): ExpressionError =>
    new ExpressionError(
      'unknown-name',
      node.property,
      `${group} has no ${quote(field)}.${suggestion(field, known)}`,
    );

  if (group === 'params') {
    const value = own(params, field);
    if (value === undefined) throw unknown(Object.keys(params));
    return typeof value === 'string' ? compiler.text(value, node, hint) : constant(typeOfJson(value), value);
  }
  if (group === 'state') {
    const starting = own(state, field);
    if (starting === undefined) throw unknown(Object.keys(state));
    compiler.scope.onVarying?.();
    return compileState(field, typeOfJson(starting));
  }
  const fact = compileFact(compiler, `${group}.${field}`, node);
  if (fact) return fact;
  const siblings = [...dialect.facts.keys()].filter((path) => path.startsWith(`${group}.`));
  if (siblings.length > 0) throw unknown(siblings.map((path) => path.slice(group.length + 1)));
  return undefined;
}

function compileState(key: string, type: ValueType): Typed {
  if (!elementOf(type)) return { type, run: ({ effects }) => effects.memory[key] };
  // A script may fill a list with anything, so a rule checks what it reads.
  const run: Run = ({ effects }) => {
    const list = effects.memory[key] as Json[];
    if (list.length === 0 || typeOfJson(list) === type) return list;
    throw new Misuse(`state.${key} is no longer ${describeType(type)}.`);
  };
  return { type, run };
}

function compileFact(
  { scope: { dialect, event, onVarying } }: Compiler,
  path: string,
  node: Ast.Node,
): Typed | undefined {
  const declared = own(dialect.vocabulary.facts, path);
  const run = dialect.facts.get(path);
  if (!declared || !run) return undefined;
  if (!('isSteady' in run)) onVarying?.();
  const events = factEvents(dialect.vocabulary, declared);
  if (event === undefined ? !needsActor(path) : events.includes(event)) return { type: declared.type, run };
  const where = events.length > 0 ? `It is known on ${events.join(', ')}` : 'Only scenario tests can read it';
  throw new ExpressionError(
    'wrong-event',
    node,
    `${path} is not known ${event ? `on ${event}` : 'in a test'}. ${where}.`,
  );
}

function compileIndex(compiler: Compiler, node: Ast.MemberExpression): Typed {
  const { element, run: list } = compiler.list(node.object);
  const index = compiler.as(node.property, 'number');
  const run: Run = (host) => {
    const at = index(host);
    return list(host)[at] ?? absent(element, `The list has nothing at place ${at}.`);
  };
  return { type: element, run };
}

/** A missing item or reference is null. A missing number would spread as NaN, so it is a fault. */
export function absent(type: ValueType, message: string): null {
  if (type === 'item' || type.startsWith('ref:')) return null;
  throw new Misuse(message);
}

function keysOf(group: string, record: JsonObject): string[] {
  return Object.keys(record).map((key) => `${group}.${key}`);
}
