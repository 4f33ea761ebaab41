import type { AnyNode } from 'acorn';
import type { Action, ArgumentDeclaration, Rule } from '../../schemas/generated/pack.ts';
import { own, type Json, type JsonObject, type JsonPath } from '../../schemas/json.ts';
import { interned } from '../packs/entry.ts';
import type { Site } from '../packs/game-format.ts';
import { nearMatch, quote, suggestion } from '../packs/problems.ts';
import { describeValue } from '../packs/validate.ts';
import { CompiledRule, Deed, type Condition } from './compiled-rule.ts';
import type { Dialect, Operation } from './dialect.ts';
import { compileExpression, type Run, type Typed } from './expression/compile.ts';
import { compileExplainer } from './expression/explain.ts';
import { fixed, operandOf, type Operand } from './expression/operand.ts';
import { ExpressionError } from './expression/syntax.ts';
import type { Reaction } from './program.ts';
import { fill } from './trace.ts';
import { describeType, fits, referredKind, typeOfJson, type ValueType } from './value-types.ts';
import { operationMisfit } from './vocabulary.ts';

/** The entry that rules or a script belong to. */
export interface Owner {
  dialect: Dialect;
  site: Site;
  kind: string;
  params: JsonObject;
  state: JsonObject;
  onVarying?(): void;
  /** For tools: sees each part of each expression. */
  observe?(path: JsonPath, node: AnyNode, typed: Typed): void;
}

/** Stands in for a part that did not compile. Its pack has an error, so it never runs. */
const BROKEN = fixed(null);

/** Fills in `{name}` from params or else from `more`, and reports names that are in neither. */
export function fillParams(
  text: string,
  path: JsonPath,
  { site, params }: Pick<Owner, 'site' | 'params'>,
  more: JsonObject = {},
): string {
  return fill(text, (name, start, end) => {
    const value = own(params, name) ?? own(more, name);
    if (value === undefined && site.isSound(['params']) && site.isSound(['state'])) {
      site.report(
        'unknown-param',
        path,
        `params has no ${quote(name)}.${suggestion(name, Object.keys(params))}`,
        [start, end],
      );
    }
    return value;
  });
}

export function compileRule(rule: Rule, path: JsonPath, owner: Owner): Reaction | undefined {
  const { site, dialect } = owner;
  const events = Object.keys(dialect.vocabulary.events);
  if (!events.includes(rule.on)) {
    site.report(
      'unknown-event',
      [...path, 'on'],
      `There is no event ${quote(rule.on)}.${suggestion(rule.on, events)}`,
    );
    return undefined;
  }

  const ifPath = [...path, 'if'];
  let isSteady = true;
  const watched: Owner = { ...owner, onVarying: () => (isSteady = false) };
  const condition = rule.if === undefined ? undefined : compileCondition(rule.if, ifPath, rule.on, watched);
  const actions = rule.do.flatMap(
    (action, index) => compileAction(action, [...path, 'do', index], rule.on, watched) ?? [],
  );
  isSteady &&= !actions.some(({ operation }) => operation.adjustable);
  return new CompiledRule(condition, actions, isSteady, site, ifPath);
}

function compileCondition(source: string, path: JsonPath, event: string, owner: Owner): Condition {
  const keys: Record<number, string | undefined> = {};
  const { run } = expression(source, 'boolean', path, event, owner, keys);
  let explainer: ReturnType<typeof compileExplainer> | undefined;
  const explained: Run = (host) => {
    explainer ??= compileExplainer(source, {
      ...owner,
      observe: undefined,
      event,
      resolve: (_kind, _reference, [start]) => keys[start],
    });
    const why = explainer(host);
    if (why === undefined) return true;
    host.effects.place = owner.site.locate(path);
    host.effects.explain(`does not fire: ${why}`);
    return false;
  };
  return { run, explained };
}

function compileAction(action: Action, path: JsonPath, event: string, owner: Owner): Deed | undefined {
  const { site, dialect } = owner;
  const operation = dialect.operations.get(action.op);
  if (!operation) {
    const fitting = [...dialect.operations.keys()].filter(
      (name) => !operationMisfit(dialect.vocabulary, name, event),
    );
    const choices = nearMatch(action.op, dialect.operations.keys()) ? dialect.operations.keys() : fitting;
    site.report(
      'unknown-operation',
      [...path, 'op'],
      `There is no operation ${quote(action.op)}.${suggestion(action.op, choices)}`,
    );
    return undefined;
  }
  const misfit = operationMisfit(dialect.vocabulary, action.op, event);
  if (misfit) site.report('wrong-event', [...path, 'op'], misfit);
  checkKeys(action, operation, path, site);

  const args = operation.args.map((declared) => {
    const value = own(action, declared.name);
    const type = argumentType(action, declared, path, owner);
    return value === undefined
      ? BROKEN
      : compileArgument(value, declared, type, [...path, declared.name], event, owner);
  });
  return new Deed(operation, args, path);
}

function checkKeys(action: Action, { name, args }: Operation, path: JsonPath, site: Site): void {
  const names = args.map((arg) => arg.name);
  const missing = names.filter((arg) => !Object.hasOwn(action, arg));
  const unknown = Object.keys(action).filter((key) => key !== 'op' && !names.includes(key));
  for (const key of unknown) {
    site.report(
      'unknown-key',
      [...path, key],
      `${name} takes no ${quote(key)}.${suggestion(key, names)}`,
      'key',
    );
  }
  // An unknown key is most likely the missing one under another name.
  for (const key of missing.slice(unknown.length))
    site.report('missing-key', path, `${name} needs ${quote(key)}.`);
}

export function argumentType(
  action: Action,
  { name, type }: ArgumentDeclaration,
  path: JsonPath,
  owner: Owner,
): ValueType {
  if (type.startsWith('ref:')) {
    const kind = referredKind(type, owner.kind, action.kind);
    // A kind that does not exist has been reported, and is one mistake.
    return `ref:${owner.dialect.kinds.includes(kind) ? kind : 'any'}`;
  }
  if (action.op !== 'setState' || name !== 'value' || typeof action.key !== 'string') return type;
  const starting = own(owner.state, action.key);
  if (starting !== undefined) return typeOfJson(starting);
  const hint = suggestion(action.key, Object.keys(owner.state)) || ' Give it a starting value in "state".';
  owner.site.report('unknown-name', [...path, 'key'], `state has no ${quote(action.key)}.${hint}`);
  return type;
}

/** Text arguments and lone references stand for themselves. Any other string is an expression. */
function compileArgument(
  value: Json,
  declared: ArgumentDeclaration,
  type: ValueType,
  path: JsonPath,
  event: string,
  owner: Owner,
): Operand {
  const { site } = owner;
  const { name, choices } = declared;
  if (typeof value !== 'string') {
    const literal = value === null ? 'null' : typeOfJson(value);
    const isMissing = value === null && type.startsWith('ref:') && !declared.nullable;
    if (
      !isMissing &&
      (fits(literal, type) || (Array.isArray(value) && value.length === 0 && type.endsWith('[]')))
    ) {
      const filled =
        type === 'text[]' && (value as string[]).map((text, at) => fillParams(text, [...path, at], owner));
      return fixed(filled || value);
    }
    site.report('wrong-type', path, `${name} must be ${describeType(type)}, not ${describeValue(value)}.`);
    return BROKEN;
  }
  if (declared.type === 'text') {
    if (choices && !choices.includes(value)) {
      site.report('bad-value', path, `${name} cannot be ${quote(value)}.${suggestion(value, choices)}`);
    }
    return fixed(interned(fillParams(value, path, owner)));
  }
  if (type.startsWith('ref:') && /^[\w:-]+$/.test(value))
    return fixed(site.resolve(type.slice('ref:'.length), value, path));
  return expression(value, type, path, event, owner);
}

/** `keys` is given what each reference means, by where it starts. */
function expression(
  source: string,
  type: ValueType,
  path: JsonPath,
  event: string,
  owner: Owner,
  keys: Record<number, string | undefined> = {},
): Operand {
  const { site, observe } = owner;
  try {
    return operandOf(
      compileExpression(source, type, {
        ...owner,
        event,
        resolve: (kind, reference, range) => (keys[range[0]] = site.resolve(kind, reference, path, range)),
        observe: observe && ((node, typed) => (observe(path, node, typed), typed)),
      }),
    );
  } catch (error) {
    if (!(error instanceof ExpressionError)) throw error;
    if (error.message) site.report(error.code, path, error.message, error.range);
    return BROKEN;
  }
}
