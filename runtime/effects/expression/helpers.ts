import type * as Ast from 'acorn';
import { own } from '../../../schemas/json.ts';
import { quote, suggestion } from '../../packs/problems.ts';
import { finite, roundDown } from '../numbers.ts';
import type { Host } from '../program.ts';
import { elementOf, type ValueType } from '../value-types.ts';
import { chanceMisfit } from '../vocabulary.ts';
import type { Compiler, Run, Typed } from './compile.ts';
import { absent } from './names.ts';
import { identical, sameness } from './operators.ts';
import { ExpressionError } from './syntax.ts';

type Arguments = [first: Ast.AnyNode, second: Ast.AnyNode, ...more: Ast.AnyNode[]];

export interface Helper {
  /** Its parameters, as the reference shows them. `...` stands for any number. */
  takes: readonly string[];
  description: string;
  drawsChance?: true;
  /** `args` has as many nodes as `takes` says. */
  compile(compiler: Compiler, args: Arguments, hint?: ValueType): Typed;
}

type Visit = (value: unknown) => unknown;

/** A helper that runs a function over a list. */
function overList(
  description: string,
  returns: ValueType | undefined,
  typeOf: (element: ValueType, returned: ValueType) => ValueType,
  run: (list: readonly unknown[], visit: Visit, element: ValueType) => unknown,
): Helper {
  return {
    takes: ['list', returns === 'boolean' ? 'x => test' : 'x => value'],
    description,
    compile(compiler, [listNode, arrowNode]) {
      const { element, run: list } = compiler.list(listNode);
      const { type, call } = compiler.arrow(arrowNode, element, returns);
      if (elementOf(type)) throw new ExpressionError('wrong-type', arrowNode, 'A list cannot hold lists.');
      return {
        type: typeOf(element, type),
        run: (host) => run(spend(host, list(host)), (value) => call(host, value), element),
      };
    },
  };
}

function spend<List extends readonly unknown[]>(host: Host, list: List): List {
  host.effects.spendListSteps(list.length);
  return list;
}

function ofNumber(description: string, run: (value: number) => number): Helper {
  return {
    takes: ['number'],
    description,
    compile(compiler, [node]) {
      const value = compiler.as(node, 'number');
      return { type: 'number', run: (host) => run(value(host)) };
    },
  };
}

/** A helper that takes numbers one by one or as a list. */
function ofNumbers(description: string, combine: (a: number, b: number) => number, empty?: number): Helper {
  return {
    takes: ['list or numbers', '...'],
    description,
    compile(compiler, args) {
      const parts = args.length > 1 ? args.map((node) => compiler.as(node, 'number')) : undefined;
      const numbers: Run<number[]> = parts
        ? (host) => parts.map((part) => part(host))
        : (compiler.fitting(args[0], 'number[]').run as Run<number[]>);
      return {
        type: 'number',
        run(host) {
          const list = spend(host, numbers(host));
          return list.length > 0
            ? finite(list.reduce(combine))
            : (empty ?? absent('number', 'The list is empty.'));
        },
      };
    },
  };
}

const countWhere = overList(
  '',
  'boolean',
  () => 'number',
  (list, test) => list.filter(test).length,
);

const count: Helper = {
  takes: ['list', 'value or x => test'],
  description: 'How many elements equal the value, or pass the test.',
  compile(compiler, args) {
    const [listNode, valueNode] = args;
    if (valueNode.type === 'ArrowFunctionExpression') return countWhere.compile(compiler, args);
    // A written-out list takes its type from the value, as in includes(['fire', 'ice'], item.entry).
    const leading = listNode.type === 'ArrayExpression' ? compiler.compile(valueNode) : undefined;
    const { element, run: list } = compiler.list(listNode, leading?.type);
    const { type, run: value } = leading ?? compiler.compile(valueNode, element);
    const same = sameness(valueNode, element, type);
    const isPlain = same === identical;
    return {
      type: 'number',
      run(host) {
        const wanted = value(host);
        const candidates = spend(host, list(host));
        let found = 0;
        for (let at = 0; at < candidates.length; at++)
          if (isPlain ? candidates[at] === wanted : same(candidates[at], wanted)) found++;
        return found;
      },
    };
  },
};

export const HELPERS: Readonly<Record<string, Helper>> = {
  count,
  includes: {
    takes: ['list', 'value'],
    description: 'True if the list holds the value.',
    compile(compiler, args) {
      const { run } = count.compile(compiler, args);
      return { type: 'boolean', run: (host) => run(host) !== 0 };
    },
  },
  some: overList(
    'True if any element passes.',
    'boolean',
    () => 'boolean',
    (list, test) => list.some(test),
  ),
  every: overList(
    'True if all elements pass.',
    'boolean',
    () => 'boolean',
    (list, test) => list.every(test),
  ),
  filter: overList(
    'The elements that pass.',
    'boolean',
    (element) => `${element}[]`,
    (list, test) => list.filter(test),
  ),
  map: overList(
    'The value for each element.',
    undefined,
    (_, value) => `${value}[]`,
    (list, visit) => list.map(visit),
  ),
  best: overList(
    'The element with the highest value, and the first on a tie. Null if there are no items.',
    'number',
    (element) => element,
    (list, valueOf, element) => {
      const values = list.map(valueOf) as number[];
      const highest = values.reduce((a, b) => Math.max(a, b), -Infinity);
      return list[values.indexOf(highest)] ?? absent(element, 'The list is empty.');
    },
  ),
  places: {
    takes: ['list'],
    description: 'The places of a list, from 0: places([4, 4, 2]) is [0, 1, 2].',
    compile(compiler, [node]) {
      const { run } = compiler.list(node);
      return { type: 'number[]', run: (host) => [...spend(host, run(host)).keys()] };
    },
  },
  sum: ofNumbers('The total.', (a, b) => a + b, 0),
  min: ofNumbers('The lowest.', (a, b) => Math.min(a, b)),
  max: ofNumbers('The highest.', (a, b) => Math.max(a, b)),
  floor: ofNumber('Rounds down, as on paper: floor(100 * 1.15) is 115.', roundDown),
  ceil: ofNumber('Rounds up.', (value) => 0 - roundDown(-value)),
  round: ofNumber('Rounds to the nearest whole number, and halves up.', (value) => roundDown(value + 0.5)),
  abs: ofNumber('The number without its sign.', Math.abs),
  chance: {
    takes: ['probability'],
    description: 'True with this probability, from 0 to 1.',
    drawsChance: true,
    compile(compiler, [node]) {
      const probability = compiler.as(node, 'number');
      return { type: 'boolean', run: (host) => probability(host) > host.effects.draw() };
    },
  },
  random: {
    takes: [],
    description: 'A random number from 0 up to 1.',
    drawsChance: true,
    compile: () => ({ type: 'number', run: ({ effects }) => effects.draw() }),
  },
  pick: {
    takes: ['list'],
    description: 'A random element. Null if there are no items.',
    drawsChance: true,
    compile(compiler, [node], hint) {
      const { element, run } = compiler.list(node, hint);
      return {
        type: element,
        run(host) {
          const list = run(host);
          return list[Math.floor(host.effects.draw() * list.length)] ?? absent(element, 'The list is empty.');
        },
      };
    },
  },
  sample: {
    takes: ['list', 'count'],
    description: 'So many different random elements, or all of them if there are fewer.',
    drawsChance: true,
    compile(compiler, [listNode, countNode], hint) {
      const { element, run } = compiler.list(listNode, hint && elementOf(hint));
      const wanted = compiler.as(countNode, 'number');
      return {
        type: `${element}[]`,
        run(host) {
          const left = [...spend(host, run(host))];
          const length = Math.min(left.length, roundDown(wanted(host)));
          return Array.from({ length }, () => left.splice(host.effects.draw() * left.length, 1)[0]);
        },
      };
    },
  },
};

/** `Math.floor(x)` and `list.includes(x)` are other spellings of `floor(x)` and `includes(list, x)`. */
export function compileCall(compiler: Compiler, node: Ast.CallExpression, hint?: ValueType): Typed {
  const { callee } = node;
  const isMethod = callee.type === 'MemberExpression' && !callee.computed;
  const nameNode = isMethod ? callee.property : callee;
  const name = nameNode.type === 'Identifier' ? nameNode.name : '';
  const helper = own(HELPERS, name);
  if (!helper) {
    const message = `There is no helper ${quote(name)}.${suggestion(name, Object.keys(HELPERS))}`;
    throw new ExpressionError('unknown-name', nameNode, message);
  }

  const onValue = isMethod && !(callee.object.type === 'Identifier' && callee.object.name === 'Math');
  const args = onValue ? [callee.object, ...node.arguments] : node.arguments;
  if (helper.takes.includes('...') ? args.length === 0 : args.length !== helper.takes.length) {
    throw new ExpressionError('wrong-type', node, `This is written ${name}(${helper.takes.join(', ')}).`);
  }
  const misfit = helper.drawsChance && chanceMisfit(compiler.scope.dialect.vocabulary, compiler.scope.event);
  if (misfit) throw new ExpressionError('wrong-event', node, misfit);
  if (helper.drawsChance) compiler.scope.onVarying?.();
  return helper.compile(compiler, args as Arguments, hint);
}
