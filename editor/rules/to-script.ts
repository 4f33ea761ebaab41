// Writes an entry's rules as a script that does the same.
import type * as Ast from 'acorn';
import type { Typed } from '../../runtime/effects/expression/compile.ts';
import type { Host } from '../../runtime/effects/program.ts';
import { compileRule, fillParams, type Owner } from '../../runtime/effects/rules.ts';
import { isName } from '../../runtime/effects/value-types.ts';
import type { Action, ArgumentDeclaration, Rule } from '../../schemas/generated/pack.ts';
import { own, type JsonPath } from '../../schemas/json.ts';

/** The helpers that JavaScript lacks, or has with another meaning. */
const FUNCTIONS: Readonly<Record<string, string>> = {
  floor: `/** Rounds down as on paper: 100 × 1.15 is 115. */
function floor(value) {
  const nearest = Math.round(value);
  return nearest - value <= Math.max(1e-9, Math.abs(value) * 4 * Number.EPSILON) ? nearest : nearest - 1;
}`,
  inPack: `/** Facts name an entry as pack:id. A param that names one of any other pack must be written so too. */
const inPack = (pack, id) => (id.includes(':') ? id : pack + ':' + id);`,
  sum: 'const sum = (list) => list.reduce((total, value) => total + value, 0);',
  pick: 'const pick = (list) => list[Math.floor(Math.random() * list.length)] ?? null;',
  best: `function best(list, valueOf) {
  const values = list.map(valueOf);
  return list[values.indexOf(Math.max(...values))] ?? null;
}`,
  sample: `function sample([...left], count) {
  const length = Math.min(left.length, floor(count));
  return Array.from({ length }, () => left.splice(Math.random() * left.length, 1)[0]);
}`,
};

const literal = (value: unknown): string =>
  typeof value === 'string' && !/['\\\n]/.test(value)
    ? `'${value}'`
    : JSON.stringify(value).replace(/(?<=\d),/g, ', ');

class Writer {
  readonly functions = new Set<string>();
  readonly roots = new Set<string>();
  readonly #types = new Map<Ast.AnyNode, Typed>();
  /** By path: the whole of each expression, which is the last part to be compiled. */
  readonly #expressions = new Map<string, Ast.AnyNode>();
  readonly #owner: Owner;
  #locals: string[] = [];

  constructor(owner: Owner) {
    const observe: Owner['observe'] = (path, node, typed) => {
      this.#types.set(node, typed);
      this.#expressions.set(path.join(), node);
    };
    this.#owner = { ...owner, observe };
  }

  rule(rule: Rule, path: JsonPath): string[] {
    compileRule(rule, path, this.#owner);
    const lines = rule.do.map((action, index) => this.#action(action, [...path, 'do', index]));
    const condition = this.#expressions.get([...path, 'if'].join());
    return condition ? [`if (${this.#write(condition)}) {`, ...lines.map((line) => `  ${line}`), '}'] : lines;
  }

  #action(action: Action, path: JsonPath): string {
    const args = this.#owner.dialect.operations.get(action.op)?.args ?? [];
    return `fx.${action.op}(${args.map((arg) => this.#argument(action, arg, [...path, arg.name])).join(', ')});`;
  }

  #argument(action: Action, { name, type }: ArgumentDeclaration, path: JsonPath): string {
    const value = own(action, name);
    const node = this.#expressions.get(path.join());
    if (node) return this.#write(node);
    if (type === 'text[]' && Array.isArray(value))
      return `[${value.map((text) => this.#text(String(text), path)).join(', ')}]`;
    return type === 'text' ? this.#text(String(value), path) : literal(value);
  }

  /** Text follows its params, unless a script would write them in another way, as it does 1,000. */
  #text(text: string, path: JsonPath): string {
    const filled = fillParams(text, path, this.#owner);
    const plain = text.replace(/\{(\w+)\}/g, (_, name: string) => String(own(this.#owner.params, name)));
    if (filled === text || filled !== plain || /[`\\]/.test(text)) return literal(filled);
    this.roots.add('params');
    return `\`${text.replace(/\{(\w+)\}/g, '${params.$1}')}\``;
  }

  #typeOf(node: Ast.AnyNode): string {
    return this.#types.get(node)?.type ?? '';
  }

  /** Items are the same if their uids are. */
  #identity(node: Ast.AnyNode, text = this.#write(node)): string {
    return this.#typeOf(node) === 'item' ? `(${text})?.uid`.replace(/^\(([\w.]+)\)/, '$1') : text;
  }

  #write(node: Ast.AnyNode): string {
    const typed = this.#types.get(node);
    const isParam =
      node.type === 'MemberExpression' && node.object.type === 'Identifier' && node.object.name === 'params';
    // Facts give a reference as pack:id, so it is compared in that form.
    if (typed && isName(typed.type) && node.type === 'Literal')
      return literal(typed.run(undefined as unknown as Host));
    if (typed?.type.startsWith('ref:') && isParam) {
      const [pack] = String(typed.run(undefined as unknown as Host)).split(':');
      this.functions.add('inPack');
      return `inPack(${literal(pack)}, ${this.#write(node.object)}.${(node.property as Ast.Identifier).name})`;
    }
    switch (node.type) {
      case 'Literal':
        return literal(node.value);
      case 'Identifier':
        if (this.#locals.includes(node.name)) return node.name;
        // These have no fields that stay up to date, so they are read afresh each time.
        if (this.#owner.dialect.facts.has(node.name)) return (this.roots.add('facts'), `facts.${node.name}`);
        return (this.roots.add(node.name), node.name);
      case 'ParenthesizedExpression':
        return `(${this.#write(node.expression)})`;
      case 'MemberExpression': {
        const [object, { property }] = [this.#write(node.object), node];
        if (!node.computed && property.type === 'Identifier') return `${object}.${property.name}`;
        const read = `${object}[${this.#write(property)}]`;
        return /^(item|ref:[\w-]+)$/.test(this.#typeOf(node)) ? `(${read} ?? null)` : read;
      }
      case 'ArrayExpression':
        return `[${node.elements.map((element) => element && this.#write(element)).join(', ')}]`;
      case 'UnaryExpression':
        return node.operator + this.#write(node.argument).replace(/^[+-].*/, '($&)');
      case 'ConditionalExpression':
        return `${this.#write(node.test)} ? ${this.#write(node.consequent)} : ${this.#write(node.alternate)}`;
      case 'LogicalExpression':
      case 'BinaryExpression': {
        const areItems = [node.left, node.right].every((side) => this.#typeOf(side) === 'item');
        const [left, right] = [node.left, node.right].map((side) =>
          areItems ? this.#identity(side) : this.#write(side),
        );
        return `${left} ${node.operator.replace(/^[=!]=$/, '$&=')} ${right}`;
      }
      case 'ArrowFunctionExpression': {
        const outer = this.#locals;
        this.#locals = [...outer, (node.params[0] as Ast.Identifier).name];
        const text = `(${this.#locals.at(-1)}) => ${this.#write(node.body)}`;
        this.#locals = outer;
        return text;
      }
      default:
        return this.#call(node as Ast.CallExpression);
    }
  }

  #call({ callee, arguments: given }: Ast.CallExpression): string {
    const isMethod = callee.type === 'MemberExpression';
    const { name } = (isMethod ? callee.property : callee) as Ast.Identifier;
    const onValue = isMethod && !(callee.object.type === 'Identifier' && callee.object.name === 'Math');
    const nodes: Ast.AnyNode[] = onValue ? [callee.object, ...given] : given;
    const args = nodes.map((node) => this.#write(node));
    const [first = '', second = ''] = args;
    const list = nodes[0]?.type === 'ConditionalExpression' ? `(${first})` : first;
    const numbers = args.length > 1 ? args.join(', ') : `...${list}`;
    const [, value = callee] = nodes;
    const isEqual = (): string =>
      value.type === 'ArrowFunctionExpression'
        ? second
        : `(other) => ${this.#identity(value, 'other')} === ${this.#identity(value, value.type === 'ConditionalExpression' ? `(${second})` : second)}`;
    const own = (helper: string, text: string): string => (this.functions.add(helper), text);

    if (name === 'count') return `${list}.filter(${isEqual()}).length`;
    if (name === 'includes')
      return this.#typeOf(value) === 'item' ? `${list}.some(${isEqual()})` : `${list}.includes(${second})`;
    if (['some', 'every', 'filter', 'map'].includes(name)) return `${list}.${name}(${second})`;
    if (name === 'min' || name === 'max') return `Math.${name}(${numbers})`;
    if (name === 'abs') return `Math.abs(${first})`;
    if (name === 'places') return `[...${list}.keys()]`;
    if (name === 'random') return 'Math.random()';
    if (name === 'chance')
      return `(${nodes[0]?.type === 'ConditionalExpression' ? list : first} > Math.random())`;
    if (name === 'ceil') return own('floor', `(0 - floor(-(${first})))`);
    if (name === 'round') return own('floor', `floor(${list} + 0.5)`);
    if (name === 'sum') return own(name, `sum(${args.length > 1 ? `[${numbers}]` : first})`);
    if (name === 'sample') this.functions.add('floor');
    return own(name, `${name}(${args.join(', ')})`);
  }
}

/** The rules must compile without a problem. */
export function scriptOf(rules: readonly Rule[], owner: Owner): string {
  const writer = new Writer(owner);
  const handlers = [...new Set(rules.map(({ on }) => on))].map((event) => {
    writer.roots.clear();
    const lines = rules.flatMap((rule, index) =>
      rule.on === event ? writer.rule(rule, ['rules', index]) : [],
    );
    const needsFacts = writer.roots.delete('facts');
    const fields = `{ ${[...writer.roots].join(', ')} }`;
    if (needsFacts && writer.roots.size > 0) lines.unshift(`const ${fields} = facts;`);
    const facts = needsFacts || writer.roots.size === 0 ? 'facts' : fields;
    return [`${event}(${facts}, fx) {`, ...lines.map((line) => `  ${line}`), '},']
      .map((line) => `  ${line}\n`)
      .join('');
  });
  const functions = Object.entries(FUNCTIONS).flatMap(([name, text]) =>
    writer.functions.has(name) ? `${text}\n\n` : [],
  );
  return `${functions.join('')}/** @type {Script} */\nexport default {\n${handlers.join('\n')}};\n`;
}
