import { findNodeAtLocation, parseTree, printParseErrorCode, visit, type Node } from 'jsonc-parser';
import type { Json, JsonObject, JsonPath } from '../../schemas/json.ts';
import { PACK_LIMITS } from './limits.ts';
import { placeAt, quote, type Finding, type Place, type ProblemCode } from './problems.ts';
import { placeFinder, readText, type PackFile } from './text-file.ts';

/** The part of a value that a problem points at: its key, or a stretch of its text. */
export type Part = 'key' | readonly [start: number, end: number];

const OPTIONS = { allowTrailingComma: true, allowEmptyContent: true };

/** A parsed JSON file that can say where each of its values is. */
export class Document {
  /** After a syntax error, as much as could be read. */
  value: Json | undefined;
  /** False after a syntax error. */
  whole = false;
  readonly findings: Finding[] = [];
  readonly file: string;
  #text = '';
  #tree: Node | undefined;
  #finder: ReturnType<typeof placeFinder> | undefined;

  /** A `proven` file is known to be plain JSON with no faults. */
  constructor(
    file: PackFile,
    readonly proven = false,
  ) {
    this.file = file.path;
    const text = readText(file);
    if (typeof text !== 'string') this.findings.push(text);
    else if (proven) [this.#text, this.value, this.whole] = [text, JSON.parse(text) as Json, true];
    else this.#parse(text);
  }

  /** Where a value is written. For a value that is absent, where its nearest parent opens. */
  locate(path: JsonPath, part?: Part): Place {
    this.#tree ??= parseTree(this.#text, [], OPTIONS);
    if (!this.#tree) return placeAt(this.file);
    const node = findNodeAtLocation(this.#tree, [...path]);
    if (!node) return this.locate(path.slice(0, -1));

    const key = node.parent?.type === 'property' ? node.parent.children?.[0] : undefined;
    if (part === 'key' && key) return this.#place(key.offset, key.length);
    if (typeof part === 'object' && node.type === 'string') {
      const [start, end] = [this.#offsetInString(node, part[0]), this.#offsetInString(node, part[1])];
      return this.#place(start, end - start);
    }
    return this.#place(node.offset, node.children ? 1 : node.length);
  }

  #place(offset: number, length: number): Place {
    this.#finder ??= placeFinder(this.file, this.#text);
    return this.#finder(offset, offset + length);
  }

  /** An escape such as `\"` is one character of a string and several of the file. */
  #offsetInString(node: Node, index: number): number {
    let offset = node.offset + 1;
    for (let seen = 0; seen < index; seen++) {
      if (this.#text[offset] !== '\\') offset += 1;
      else offset += this.#text[offset + 1] === 'u' ? 6 : 2;
    }
    return Math.min(offset, node.offset + node.length - 1);
  }

  #parse(text: string): void {
    this.#text = text;
    const report = (code: ProblemCode, offset: number, length: number, message: string): void => {
      this.findings.push({ ...this.#place(offset, length), code, message });
    };
    const stop = new Error('The rest of the file cannot be trusted.');
    const open: (Json[] | JsonObject)[] = [];
    let key = '';

    const add = (value: Json): void => {
      const parent = open.at(-1);
      if (!parent) this.value = value;
      else if (Array.isArray(parent)) parent.push(value);
      else if (key !== '__proto__') parent[key] = value;
    };
    const enter = (container: Json[] | JsonObject, offset: number): void => {
      add(container);
      if (open.push(container) <= PACK_LIMITS.depth) return;
      report('past-limit', offset, 1, `The JSON is nested more than ${PACK_LIMITS.depth} deep.`);
      throw stop;
    };

    try {
      visit(
        text,
        {
          onObjectBegin: (offset) => enter({}, offset),
          onArrayBegin: (offset) => enter([], offset),
          onObjectEnd: () => void open.pop(),
          onArrayEnd: () => void open.pop(),
          onObjectProperty: (name, offset, length) => {
            key = name;
            if (name === '__proto__')
              report('unknown-key', offset, length, 'A key cannot be called "__proto__".');
            else if (Object.hasOwn(open.at(-1) ?? {}, name)) {
              report('duplicate-key', offset, length, `The key ${quote(name)} is given twice.`);
            }
          },
          onLiteralValue: (value: Json, offset, length) => {
            if (typeof value !== 'number' || Number.isFinite(value)) return add(value);
            report('bad-value', offset, length, 'The number is too large.');
            throw stop;
          },
          onError: (code, offset, length) => {
            const found = text.slice(offset, offset + length);
            report('json-syntax', offset, length, syntaxMessage(printParseErrorCode(code), found));
            throw stop;
          },
        },
        OPTIONS,
      );
    } catch (error) {
      if (error === stop) return;
      throw error;
    }
    this.whole = this.value !== undefined;
    if (!this.whole) report('json-syntax', 0, 0, 'The file is empty.');
  }
}

const SYNTAX_MESSAGES: Record<string, string> = {
  CommaExpected: 'A comma is missing before this.',
  ColonExpected: 'A colon is missing before this.',
  PropertyNameExpected: 'A key in double quotes should come here.',
  ValueExpected: 'A value should come here.',
  CloseBraceExpected: 'A closing } is missing.',
  CloseBracketExpected: 'A closing ] is missing.',
  EndOfFileExpected: 'There is more after the end of the JSON. A file holds one object.',
  UnexpectedEndOfString: 'The text has no closing double quote on this line.',
  UnexpectedEndOfComment: 'The comment has no closing */.',
  UnexpectedEndOfNumber: 'The number is unfinished.',
  InvalidEscapeCharacter: 'A backslash in text must be doubled. Paths can use / instead.',
  InvalidUnicode: '\\u needs four hexadecimal digits after it.',
  InvalidCharacter: 'The text holds a tab or another control character. Write a tab as \\t.',
};

function syntaxMessage(code: string, found: string): string {
  if (code !== 'InvalidSymbol') return SYNTAX_MESSAGES[code] ?? `${quote(found)} is not JSON.`;
  if (/^['‘’“”„]/.test(found)) return `JSON needs straight double quotes ("), not ${found[0]}.`;
  if (/^\.\d/.test(found)) return `A number needs a digit before its point: write 0${found}.`;
  if (found.includes('\0')) return 'The file looks like UTF-16. Save it again with UTF-8 as its encoding.';
  const invisible = /[\p{Z}\p{C}]/u.exec(found)?.[0].codePointAt(0);
  if (invisible !== undefined) {
    const name = invisible.toString(16).toUpperCase().padStart(4, '0');
    return `There is an invisible character (U+${name}) here. Type a plain space in its place.`;
  }
  return `${quote(found)} is not JSON. Keys and text go in double quotes.`;
}
