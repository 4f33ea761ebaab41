import { PACK_LIMITS, mebibytes } from './limits.ts';
import { placeAt, type Finding, type Place } from './problems.ts';
import { decodeText } from './source.ts';

export interface PackFile {
  /** As its author spelled it. */
  path: string;
  bytes: Uint8Array;
}

export function readText({ path, bytes }: PackFile): string | Finding {
  if (bytes.length > PACK_LIMITS.textBytes) {
    const message = `The file is larger than ${mebibytes(PACK_LIMITS.textBytes)}.`;
    return { ...placeAt(path), code: 'past-limit', message };
  }
  const text = decodeText(bytes);
  if (text !== undefined) return text;

  const lossy = new TextDecoder().decode(bytes);
  const offset = lossy.indexOf('\uFFFD');
  const message = 'The file is not UTF-8 text. Save it again with UTF-8 as its encoding.';
  return { ...placeFinder(path, lossy)(offset, offset + 1), code: 'not-utf8', message };
}

/** Turns offsets into lines and columns. */
export function placeFinder(file: string, text: string): (start: number, end: number) => Place {
  const lineStarts = [0, ...Array.from(text.matchAll(/\r\n?|\n/g), (match) => match.index + match[0].length)];
  const position = (offset: number): [number, number] => {
    const index = lineStarts.findLastIndex((start) => start <= offset);
    return [index + 1, offset - (lineStarts[index] ?? 0) + 1];
  };
  return (start, end) => {
    const [line, column] = position(start);
    const [endLine, endColumn] = position(Math.max(end, start + 1));
    return { file, line, column, endLine, endColumn };
  };
}
