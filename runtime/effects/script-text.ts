// What can be told from a script's text, and from that of all that it imports, without running it.
import type { Site } from '../packs/game-format.ts';
import { quote } from '../packs/problems.ts';
import { decodeText } from '../packs/source.ts';
import { placeFinder, type PackFile } from '../packs/text-file.ts';
import type { Script, ScriptFiles } from '../sandbox/script.ts';

const QUOTED_KEY = /(?<=['"`])[\w-]+:[\w-]+(?=['"`])/g;

/** Thousands of entries may share one file. */
const readings = new WeakMap<Uint8Array, { text: string; keys: RegExpExecArray[] }>();

function read({ bytes }: PackFile): { text: string; keys: RegExpExecArray[] } {
  return readings.getOrInsertComputed(bytes, () => {
    const text = decodeText(bytes) ?? '';
    return { text, keys: [...text.matchAll(QUOTED_KEY)] };
  });
}

export function filesOfScript(script: Script, files: ScriptFiles): PackFile[] {
  const scripts = new Set([script]);
  for (const { imports } of scripts) for (const imported of imports.values()) scripts.add(imported);
  return [...scripts].flatMap(({ path }) => files.find(path) ?? []);
}

export function mentions(files: readonly PackFile[], word: string): boolean {
  return files.some((file) => read(file).text.includes(word));
}

/** Facts name entries as they are called today, so a script that compares one with an old name would never fire. */
export function checkIds(file: PackFile, site: Site): void {
  const { text, keys } = read(file);
  for (const { 0: key, index } of keys) {
    const now = site.renamed(key, ['script']);
    if (now === undefined) continue;
    const message = `No entry is called ${quote(key)}. Did you mean ${quote(now)}?`;
    site.reportFile({
      ...placeFinder(file.path, text)(index, index + key.length),
      code: 'stale-id',
      message,
    });
  }
}
