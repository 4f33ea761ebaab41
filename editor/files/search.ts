import { decodeText, type PackFiles } from '../../runtime/packs/source.ts';

export interface Hit {
  file: string;
  line: number;
  column: number;
  before: string;
  match: string;
  after: string;
}

const texts = new WeakMap<Uint8Array, string>();

/** The first `most` lines that hold the text, in any letter case. */
export function search(files: PackFiles, paths: readonly string[], query: string, most: number): Hit[] {
  const pattern = new RegExp(RegExp.escape(query), 'i');
  const hits: Hit[] = [];
  for (const file of query ? paths : []) {
    const bytes = files.get(file) ?? new Uint8Array();
    if (!texts.has(bytes)) texts.set(bytes, decodeText(bytes) ?? '');
    const text = texts.get(bytes) ?? '';
    for (const [index, line] of (pattern.test(text) ? text.split(/\r\n?|\n/) : []).entries()) {
      const found = pattern.exec(line);
      if (!found) continue;
      const [start, end] = [found.index, found.index + found[0].length];
      const before = line.slice(Math.max(0, start - 14), start).trimStart();
      if (
        hits.push({
          file,
          line: index + 1,
          column: start + 1,
          before,
          match: found[0],
          after: line.slice(end, end + 60),
        }) === most
      )
        return hits;
    }
  }
  return hits;
}
