import { HELPERS } from '../../runtime/effects/expression/helpers.ts';
import { EFFECT_LIMITS } from '../../runtime/effects/limits.ts';
import { PACK_LIMITS, mebibytes } from '../../runtime/packs/limits.ts';
import { PROBLEM_CODES } from '../../runtime/packs/problems.ts';
import { WATCHDOG_MS } from '../../runtime/play/watchdog.ts';
import { SCRIPT_LIMITS } from '../../runtime/sandbox/limits.ts';
import type { Vocabulary } from '../../schemas/generated/pack.ts';
import type { Schema } from '../../schemas/schema.ts';
import { gameFolders, readSchemas } from './schema-files.ts';
import { readVocabulary } from './vocabulary-files.ts';

const BANNER = '<!-- Made from the declarations by `npm run generate`. Do not edit. -->';

const code = (text: string): string => `\`${text}\``;

function table(head: string[], rows: string[][]): string {
  const line = (cells: string[]): string =>
    `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;
  return rows.length === 0 ? '' : [head, head.map(() => '---'), ...rows].map(line).join('\n');
}

function typeText(schema: Schema): string {
  if (schema.items) return `list of ${typeText(schema.items)}`;
  if (schema['x-kind']) return `reference to ${schema['x-kind']}`;
  if (schema['x-key-kind']) return `object, by reference to ${schema['x-key-kind']}`;
  if ('const' in schema || schema.enum)
    return [schema.enum ?? schema.const].flat().map(String).map(code).join(', ');
  const most = Number(schema.maximum) < Number.MAX_SAFE_INTEGER ? ` to ${String(schema.maximum)}` : '';
  return (
    [schema.type ?? 'any'].flat().join(' or ') +
    ('minimum' in schema ? ` from ${String(schema.minimum)}${most}` : '')
  );
}

function fieldRows(
  { properties = {}, required = [] }: Schema,
  known: Schema | undefined,
  prefix = '',
): string[][] {
  return Object.entries(properties).flatMap(([key, field]) => {
    const inner = fieldRows(
      field.items ?? field,
      known?.properties?.[key]?.items,
      `${prefix}${key}${field.items ? '[]' : ''}.`,
    );
    if (known?.properties?.[key]) return inner;
    const need = required.includes(key)
      ? 'required'
      : 'default' in field
        ? code(JSON.stringify(field.default))
        : '';
    return [[code(prefix + key), typeText(field), need, field.description ?? ''], ...inner];
  });
}

/** Leaves out the fields that `known` has. */
function fileSection(title: string, schema: Schema | undefined, known?: Schema): string {
  const rows = schema ? fieldRows(schema, known) : [];
  return `### ${title}\n\n${schema?.description ?? ''}\n\n${table(['Field', 'Type', 'Default', 'Meaning'], rows)}`;
}

function vocabularySections({ events, facts, item, operations }: Vocabulary): string {
  const on = (only: string[] | undefined, otherwise: string): string =>
    only ? only.join(', ') || 'tests only' : otherwise;
  const eventRows = Object.entries(events).map(([name, { description, question }]) => [
    code(name),
    question ? 'yes' : '',
    description,
  ]);
  const factRows = [
    ...Object.entries(facts),
    ...Object.entries(item).map(([name, field]) => [`<item>.${name}`, field] as const),
  ].map(([name, fact]) => [code(name), code(fact.type), on(fact.events, 'all'), fact.description]);
  const operationRows = Object.entries(operations).map(
    ([name, { args, events: only, description, adjustable }]) => [
      code(`${name}(${args.map((arg) => `${arg.name}: ${arg.type}`).join(', ')})`),
      on(only, 'all but questions'),
      description + (adjustable ? ' Adjustable.' : ''),
    ],
  );
  return `## Events\n\n${table(['Event', 'Question', 'When'], eventRows)}

## Facts\n\n${table(['Fact', 'Type', 'Events', 'Meaning'], factRows)}

## Operations\n\n${table(['Operation', 'Events', 'What it does'], operationRows)}`;
}

function limitRows(): string[][] {
  const n = (value: number): string => value.toLocaleString('en');
  const [pack, script, effect] = [PACK_LIMITS, SCRIPT_LIMITS, EFFECT_LIMITS];
  return [
    [
      'A pack',
      `${mebibytes(pack.zipBytes)} zipped, ${mebibytes(pack.unpackedBytes)} unpacked, ${n(pack.files)} files`,
    ],
    ['A JSON file or script', `${mebibytes(pack.textBytes)}; JSON and expressions nest ${pack.depth} deep`],
    [
      'Scripts',
      `${mebibytes(script.memoryBytes)} of memory, ${n(script.steps)} steps a call, ${WATCHDOG_MS / 1000} s a move`,
    ],
    [
      'One move',
      `${n(effect.operationsPerMove)} operations, ${n(effect.listStepsPerMove)} list steps in rules, ${effect.logsPerMove} log lines`,
    ],
    ['An image or sound', `${mebibytes(pack.assetBytes)}; ${n(pack.imagePixels)} pixels wide and high`],
    ['Items in play', `${effect.items}; copies and includes nest ${effect.depth} deep`],
    ["An item's state", `${n(effect.stateLength)} characters of JSON`],
    ['Repeats of one operation', n(effect.repeats)],
    ['Choices in one question', n(effect.choices)],
  ];
}

/** The reference pages, by the path that each belongs at. */
export async function referenceFiles(): Promise<Record<string, string>> {
  const common = await readSchemas('schemas');
  const helperRows = Object.entries(HELPERS).map(([name, { takes, description }]) => [
    code(`${name}(${takes.join(', ')})`),
    description,
  ]);
  const problemRows = Object.entries(PROBLEM_CODES).map(([name, [severity, meaning]]) => [
    code(name),
    severity,
    meaning,
  ]);
  const files: Record<string, string> = {
    'docs/reference/common.md': [
      BANNER,
      '# Reference: all games\n\n## Files',
      fileSection('pack.json', common.pack),
      fileSection('Entries', common.entry),
      fileSection('patches/', common.patch),
      fileSection('locales/', common.locale),
      fileSection('tests/', common.scenario),
      vocabularySections(await readVocabulary('schemas')),
      `## Helpers in expressions\n\n${table(['Helper', 'Gives'], helperRows)}`,
      `## Limits\n\n${table(['What', 'At most'], limitRows())}`,
      `## Problem codes\n\n${table(['Code', 'Severity', 'Meaning'], problemRows)}`,
    ].join('\n\n'),
  };
  for (const game of gameFolders()) {
    const kinds = Object.entries(await readSchemas(`schemas/${game}`));
    files[`docs/reference/${game}.md`] = [
      BANNER,
      `# Reference: ${game}\n\nAll of this comes on top of [what all games have](common.md).\n\n## Files`,
      ...kinds.map(([kind, schema]) =>
        fileSection(`${kind}/`, schema, kind === 'tests' ? common.scenario : common.entry),
      ),
      vocabularySections(await readVocabulary(`schemas/${game}`)),
    ].join('\n\n');
  }
  return files;
}
