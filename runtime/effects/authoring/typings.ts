import type { FactDeclaration, Vocabulary } from '../../../schemas/generated/pack.ts';
import type { JsonObject } from '../../../schemas/json.ts';
import { typeOfJson, typeScriptType } from '../value-types.ts';
import { factsOn, isNullable, operationEvents } from '../vocabulary.ts';

const PRELUDE = `// Types for Pipwright scripts, made from the game's vocabulary.

type Json = null | boolean | number | string | readonly Json[] | { readonly [key: string]: Json };

/** An entry, always as pack:id. */
type Reference = \`\${string}:\${string}\`;

/** Logs reach the editor's trace and the output of "pipwright test". */
declare const console: Record<'log' | 'info' | 'warn' | 'error' | 'debug', (...values: unknown[]) => void>;

interface OwnFacts {
  /** The params of the entry that names this script. */
  readonly params: Params;
  /** What this copy remembers. Nothing else lasts from call to call. Change it with fx.setState. */
  readonly state: State;
}
`;

/** Without the entry's own values, any key may hold anything. */
function recordType(name: string, values: JsonObject | undefined): string {
  const lines = Object.entries(values ?? {}).map(([key, value]) => {
    const shown = JSON.stringify(value).slice(0, 200).replaceAll('*/', '*\\/');
    return `/** In the entry: ${shown} */ readonly ${JSON.stringify(key)}: ${typeScriptType(typeOfJson(value))};`;
  });
  return block(`interface ${name}`, values ? lines : ['readonly [key: string]: any;']);
}

function field(name: string, { description, type, nullable }: FactDeclaration): string {
  return `/** ${description} */ readonly ${name}: ${typeScriptType(type, nullable, 'Reference')};`;
}

function block(head: string, lines: string[]): string {
  return `${head} {\n${lines.map((line) => `  ${line.replaceAll('\n', '\n  ')}`).join('\n')}\n}`;
}

function factsType(vocabulary: Vocabulary, event: string, name: string): string {
  const lone: string[] = [];
  const groups = new Map<string, string[]>();
  for (const path of factsOn(vocabulary, event)) {
    const [root = '', member] = path.split('.');
    const line = field(member ?? root, vocabulary.facts[path]!);
    if (member === undefined) lone.push(line);
    else groups.set(root, [...(groups.get(root) ?? []), line]);
  }
  const grouped = [...groups].map(([root, lines]) => `${block(`readonly ${root}:`, lines)};`);
  return block(`interface ${name} extends OwnFacts`, [...grouped, ...lone]);
}

function fxType(vocabulary: Vocabulary, event: string, name: string): string {
  const methods = Object.entries(vocabulary.operations)
    .filter(([, operation]) => operationEvents(vocabulary, operation).includes(event))
    .map(([method, { description, args }]) => {
      const notes = args.map((arg) => `\n * @param ${arg.name} ${arg.description}`).join('');
      const list = args.map((arg) => {
        const { name, type, choices } = arg;
        const literal = choices?.map((choice) => `'${choice}'`).join(' | ');
        return `${name}: ${literal ?? typeScriptType(type, isNullable(arg))}`;
      });
      return `/**\n * ${description}${notes}\n */\n${method}(${list.join(', ')}): void;`;
    });
  return block(`interface ${name}`, methods);
}

/** A global .d.ts in which `Script` is the type of a script's default export. */
export function scriptTypings(
  vocabulary: Vocabulary,
  entry: { params?: JsonObject; state?: JsonObject } = {},
): string {
  const types: string[] = [];
  const handlers = Object.entries(vocabulary.events).map(([event, { description }]) => {
    const stem = event.replace(/^./, (first) => first.toUpperCase());
    types.push(factsType(vocabulary, event, `${stem}Facts`), fxType(vocabulary, event, `${stem}Fx`));
    return `/** ${description} */\n${event}?(facts: ${stem}Facts, fx: ${stem}Fx): void;`;
  });
  const item = Object.entries(vocabulary.item).map(([name, declared]) => field(name, declared));
  return [
    PRELUDE,
    recordType('Params', entry.params),
    recordType('State', entry.state),
    block('interface Script', handlers),
    block('interface Item', item),
    ...types,
    '',
  ].join('\n\n');
}
