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
    keywords: ['tsType', 'x-kind', 'x-key-kind', 'x-follows-removal', 'x-picker', 'patternErrorMessage'],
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

function writeModule(name: string, schemas: Record<string, Schema>): void {
  const ajv = newAjv();
  const exported: Record<string, string> = {};
  const rows = Object.entries(schemas).map(([key, flat], index) => {
    const schema = { ...flat, properties: { ...flat.properties, $schema: { type: 'string' } } };
    ajv.addSchema(schema, key);
    exported[`check${index}`] = key;
    return `${JSON.stringify(key)}: { schema: ${JSON.stringify(schema)}, validate: check${index} }`;
  });
  const code = standalone(ajv, exported);
  if (code.includes('require('))
    throw new Error(`A schema of ${name} uses a keyword that needs Ajv at run time.`);
  writeFileSync(`${FOLDER}/${name}.js`, `${code}\nexport default {${rows.join(',\n')}};\n`);

  const keys = Object.keys(schemas).map((key) => `'${key}'`);
  writeFileSync(
    `${FOLDER}/${name}.d.ts`,
    `import type { FileType } from '../schema.ts';
declare const fileTypes: Record<${keys.join(' | ')}, FileType>;
export default fileTypes;
`,
  );
}
