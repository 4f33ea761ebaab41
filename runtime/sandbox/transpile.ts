import { transform } from 'sucrase';
import { placeAt, quote } from '../packs/problems.ts';
import { isScript } from '../packs/source.ts';
import { readText, type PackFile } from '../packs/text-file.ts';
import { Misuse, ScriptError, type Script, type ScriptFiles } from './script.ts';

const MODULE_MARK = /(?<=^"use strict";)Object\.defineProperty\(exports, "__esModule", \{value: true\}\);/;

const cache = new WeakMap<Uint8Array, { path: string; code: string }>();

/** Turns an ES module into a function that can be run afresh for each call. Line numbers are kept. */
export function moduleCode(source: string, typed: boolean): string {
  const transforms = typed ? (['typescript', 'imports'] as const) : (['imports'] as const);
  const { code } = transform(source.replace(/\r\n?/g, '\n'), {
    transforms: [...transforms],
    disableESTransforms: true,
  });
  // The runner's `exports` inherits this mark, which saves setting it on each call.
  const body = code.replace(MODULE_MARK, '');
  return `(function (exports, require) {${body}\n})`;
}

export function toScript(pack: string, file: PackFile): Script {
  let known = cache.get(file.bytes);
  if (known?.path !== file.path) cache.set(file.bytes, (known = { path: file.path, code: fileCode(file) }));
  return { pack, path: file.path, code: known.code, imports: new Map() };
}

function fileCode(file: PackFile): string {
  const text = readText(file);
  if (typeof text !== 'string') throw new ScriptError(text.message, text, text.code);
  try {
    return moduleCode(text, /\.ts$/i.test(file.path));
  } catch (error) {
    if (error instanceof RangeError) {
      throw new ScriptError('The script is nested too deeply.', placeAt(file.path), 'past-limit');
    }
    const { message, loc } = error as Error & { loc?: { line: number; column: number } };
    const cause = message.replace(/ \(\d+:\d+\)$/, '').replace(/\.$/, '');
    throw new ScriptError(`The script does not parse: ${cause}.`, placeAt(file.path, loc?.line, loc?.column));
  }
}

/** Finds what an import names. As in TypeScript, the extension may be left out, and .js may mean .ts. */
export function findImport(from: Script, specifier: string, files: ScriptFiles): PackFile {
  const refusal = (): Misuse =>
    new Misuse(
      `Cannot import ${quote(specifier)}. A script imports .js and .ts files of its own pack, by a path such as "./other.js".`,
    );
  if (!/^\.\.?\//.test(specifier)) throw refusal();
  const steps = from.path.split('/').slice(0, -1);
  for (const step of specifier.split('/')) {
    if (step === '..' && steps.pop() === undefined) throw refusal();
    if (step !== '.' && step !== '..') steps.push(step);
  }
  const path = steps.join('/');
  const stem = path.replace(/\.js$/i, '');
  for (const candidate of [path, `${stem}.js`, `${stem}.ts`]) {
    const file = isScript(candidate) && files.find(candidate);
    if (file) return file;
  }
  throw refusal();
}
