// Writes the generated files that are kept in git. With --check, fails if one is out of date.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { format, resolveConfig } from 'prettier';
import './compile.ts';
import { cookbookFile } from './cookbook.ts';
import { referenceFiles } from './reference.ts';
import { typeFiles } from './types.ts';

for (const [path, source] of Object.entries({
  ...(await typeFiles()),
  ...(await referenceFiles()),
  ...cookbookFile(),
})) {
  const text = await format(source, { ...(await resolveConfig(path)), filepath: path });
  if (existsSync(path) && readFileSync(path, 'utf8') === text) continue;
  if (process.argv.includes('--check')) {
    console.error(`${path} is out of date. Run "npm run generate".`);
    process.exitCode = 1;
  } else {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  }
}
