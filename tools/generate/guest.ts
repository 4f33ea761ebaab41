import { readFileSync, writeFileSync } from 'node:fs';
import { moduleCode } from '../../runtime/sandbox/transpile.ts';

/** The sandbox's own code, ready for QuickJS, so that no start has to transpile it. In the order that it runs. */
export function writeGuest(): void {
  const sources = ['runner', 'lockdown'].map((name) =>
    readFileSync(`runtime/sandbox/guest/${name}.ts`, 'utf8'),
  );
  writeFileSync(
    'schemas/compiled/guest.json',
    JSON.stringify(sources.map((source) => moduleCode(source, true))),
  );
}
