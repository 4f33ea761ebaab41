import { mkdirSync, writeFileSync } from 'node:fs';
import { icons } from '@iconify-json/game-icons';
import { Ajv } from 'ajv';
import standalone from 'ajv/dist/standalone/index.js';
import type { Schema } from '../../schemas/schema.ts';
import { gameFolders, readSchemas } from './schema-files.ts';

const FOLDER = 'schemas/compiled';

export function newAjv(): Ajv {
  return new Ajv({
    allErrors: true,
    allowUnionTypes: true,
    keywords: [
      'tsType',
      'x-kind',
      'x-key-kind',
      'x-keys-of',
      'x-follows-removal',
      'x-picker',
      'patternErrorMessage',
    ],
    inlineRefs: false,
    code: { source: true, esm: true },
  });
}

/** Compiles the validators ahead of time, so that no page needs `eval` and nothing waits for Ajv. */
export async function writeValidators(): Promise<void> {
  mkdirSync(FOLDER, { recursive: true });
  const common = await readSchemas('schemas');
  const named = (...names: string[]): Record<string, Schema> =>
    Object.fromEntries(Object.entries(common).filter(([name]) => names.includes(name)));
  writeModule('pack', named('pack', 'patch', 'locale'));
  writeModule('saves', named('bundle', 'run'));
  writeModule('hub', common.hub?.properties ?? {});
  for (const game of gameFolders()) writeModule(game, await readSchemas(`schemas/${game}`));
  writeFileSync(`${FOLDER}/icons.json`, JSON.stringify(Object.keys(icons.icons)));
}

/** Most kinds have the same fields, so each field is written once: as a constant, and as a validator. */
function writeModule(name: string, schemas: Record<string, Schema>): void {
  const ajv = newAjv();
  const exported: Record<string, string> = {};
  const constants = new Map<string, string>();
  const constantFor = (field: Schema): string => {
    const text = JSON.stringify(field);
    const known = constants.get(text);
    if (known) return known;
    const constant = `field${constants.size}`;
    constants.set(text, constant);
    ajv.addSchema(withoutProse(field), constant);
    return constant;
  };
  const rows = Object.entries(schemas).map(([key, { properties, ...rest }], index) => {
    const fields = Object.entries({ ...properties, $schema: { type: 'string' } }).map(
      ([field, schema]) => [field, constantFor(schema)] as const,
    );
    const references = Object.fromEntries(fields.map(([field, $ref]) => [field, { $ref }]));
    ajv.addSchema({ ...withoutProse(rest), properties: references }, key);
    exported[`check${index}`] = key;
    const listed = fields.map(([field, constant]) => `${JSON.stringify(field)}: ${constant}`).join();
    const schema = `{ ...${JSON.stringify(rest)}, properties: { ${listed} } }`;
    return `${JSON.stringify(key)}: { schema: ${schema}, validate: check${index} }`;
  });
  const code = standalone(ajv, exported);
  if (code.includes('require('))
    throw new Error(`A schema of ${name} uses a keyword that needs Ajv at run time.`);
  const declarations = [...constants].map(([text, constant]) => `const ${constant} = ${text};`);
  writeFileSync(
    `${FOLDER}/${name}.js`,
    [code, ...declarations, `export default {${rows.join(',\n')}};\n`].join('\n'),
  );

  const keys = Object.keys(schemas).map((key) => `'${key}'`);
  writeFileSync(
    `${FOLDER}/${name}.d.ts`,
    `import type { FileType } from '../schema.ts';
declare const fileTypes: Record<${keys.join(' | ')}, FileType>;
export default fileTypes;
`,
  );
}

/** Ajv copies a schema into its code. A field that is itself called "description" has an object there, and stays. */
function withoutProse(schema: Schema): Schema {
  const isProse = (key: string, value: unknown): boolean =>
    (['title', 'description', 'patternErrorMessage'].includes(key) && typeof value === 'string') ||
    (key === 'examples' && Array.isArray(value));
  return JSON.parse(
    JSON.stringify(schema, (key, value: unknown) => (isProse(key, value) ? undefined : value)),
  ) as Schema;
}
