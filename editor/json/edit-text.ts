// jsonc-parser's own `modify` lays out afresh each line that it touches, so the edits are made here.
import { createScanner, getNodeValue, parseTree, type Node } from 'jsonc-parser';
import { isObject, type Json, type JsonObject } from '../../schemas/json.ts';
import { jsonText, layOut } from './text.ts';
import { isEqual } from './values.ts';

export type Splice = readonly [start: number, end: number, text: string];

type Stretch = readonly [start: number, end: number];

export function spliced(text: string, splices: readonly Splice[]): string {
  return splices
    .toSorted((a, b) => b[0] - a[0])
    .reduce((result, [start, end, inserted]) => result.slice(0, start) + inserted + result.slice(end), text);
}

/** Changes as little of a JSON text as makes it hold `value`, so that its comments, key order and layout stay. */
export function editedText(text: string, value: Json): string {
  for (;;) {
    const root = parseTree(text, [], { allowTrailingComma: true });
    if (!root) return jsonText(value);
    const splices = new TextEditor(text).nextChange(root, value);
    if (!splices) return text;
    text = spliced(text, splices);
  }
}

const endOf = ({ offset, length }: Node): number => offset + length;
const valueOf = (node: Node): Json => getNodeValue(node) as Json;

class TextEditor {
  readonly #newline: string;
  readonly #unit: string;

  constructor(private readonly text: string) {
    this.#newline = text.includes('\r\n') ? '\r\n' : '\n';
    this.#unit = /^[ \t]+(?=")/m.exec(text)?.[0] ?? '  ';
  }

  /** One step towards the value. Undefined if the node holds it already. */
  nextChange(node: Node, value: Json): Splice[] | undefined {
    if (isEqual(valueOf(node), value)) return undefined;
    const isFilled = node.children?.length || this.text.slice(node.offset, endOf(node)).includes('/');
    if (isFilled && node.type === 'object' && isObject(value)) return this.#changeObject(node, value);
    if (isFilled && node.type === 'array' && Array.isArray(value)) return this.#changeList(node, value);
    return [[node.offset, endOf(node), this.#write(value, node)]];
  }

  #changeObject(node: Node, value: JsonObject): Splice[] | undefined {
    const properties = node.children ?? [];
    const had = properties.map((property) => String(property.children?.[0]?.value));
    const keys = Object.keys(value);
    const gone = had.findIndex((key) => !keys.includes(key));
    const added = keys.find((key) => !had.includes(key));
    const [oldKey] = properties[gone]?.children ?? [];
    if (oldKey && added === keys[gone] && had.length === keys.length)
      return [[oldKey.offset, endOf(oldKey), JSON.stringify(added)]];
    if (oldKey) return this.#remove(node, gone);
    if (added !== undefined) {
      const place = had.indexOf(keys[keys.indexOf(added) - 1] ?? added) + 1;
      return this.#insert(node, place, `${JSON.stringify(added)}: `, value[added] ?? null);
    }
    for (const [at, { children = [] }] of properties.entries()) {
      const change = children[1] && this.nextChange(children[1], value[had[at] ?? ''] ?? null);
      if (change) return change;
    }
    return undefined;
  }

  #changeList(node: Node, value: Json[]): Splice[] | undefined {
    const items = node.children ?? [];
    const had = items.map(valueOf);
    const differing = had.findIndex((item, at) => !isEqual(item, value[at]));
    const at = differing < 0 ? had.length : differing;
    if (had.length > value.length) return this.#remove(node, at);
    const [item, wanted = null] = [items[at], value[at]];
    if (!item || had.length < value.length) return this.#insert(node, at, '', wanted);

    // An item that has only moved takes its comments along.
    const from = had.findIndex(
      (other, index) => index > at && isEqual(other, wanted) && !isEqual(other, value[index]),
    );
    const other = items[from];
    if (!other) return this.nextChange(item, wanted);
    const [first, second] = [this.#withComments(node, at), this.#withComments(node, from)];
    const [one, two] = [this.#remarkOn(item), this.#remarkOn(other)];
    return [
      ...(one && two ? this.#swap(one, two) : []),
      ...this.#swap([first, endOf(item)], [second, endOf(other)]),
    ];
  }

  #swap(one: Stretch, two: Stretch): Splice[] {
    return [
      [...one, this.text.slice(...two)],
      [...two, this.text.slice(...one)],
    ];
  }

  /** The comments at the end of a child's last line. Undefined if anything else follows it there. */
  #remarkOn(child: Node): Stretch | undefined {
    const start = endOf(child) + Number(this.text[endOf(child)] === ',');
    const end = this.#pastComments(start);
    return /^[ \t]*\r?\n/.test(this.text.slice(end)) ? [start, end] : undefined;
  }

  /** Where a child starts, with the lines of comments right above it. */
  #withComments(parent: Node, index: number): number {
    const [before, child = parent] = [parent.children?.[index - 1], parent.children?.[index]];
    const from = this.#pastComments(before ? (this.#commaAfter(before) ?? 0) + 1 : parent.offset + 1);
    return from + this.text.slice(from, child.offset + 1).search(/\S/);
  }

  #remove(parent: Node, index: number): Splice[] {
    const [before, child = parent] = [parent.children?.[index - 1], parent.children?.[index]];
    if (parent.children?.length === 1 && !/\/[/*]/.test(this.#outside(parent, child)))
      return [[parent.offset + 1, endOf(parent) - 1, '']];
    const comma = this.#commaAfter(child) ?? (before && this.#commaAfter(before));
    const space = /\s*$/.exec(this.text.slice(0, child.offset))?.[0] ?? '';
    const rest = /^,?([ \t]*)(.?)/.exec(this.text.slice(endOf(child))) ?? [];
    const isFollowed = !!rest[2] && (index === 0 || space.includes('\n'));
    // Where the line goes on, what follows takes the child's place. Otherwise the space before it goes too.
    if (isFollowed && comma === endOf(child)) return [[child.offset, comma + 1 + (rest[1]?.length ?? 0), '']];
    const cut: Splice = [child.offset - (isFollowed ? 0 : space.length), endOf(child), ''];
    return comma === undefined ? [cut] : [cut, [comma, comma + 1, '']];
  }

  #insert(parent: Node, index: number, prefix: string, value: Json): Splice[] {
    const [first] = parent.children ?? [];
    if (!first) return [[parent.offset + 1, parent.offset + 1, prefix + this.#write(value, parent)]];
    const hasLines = this.text.slice(parent.offset, first.offset).includes('\n');
    const gap = hasLines ? this.#newline + this.#indentOf(first) : ' ';
    const written = prefix + this.#write(value, first);
    const before = parent.children?.[index - 1];
    if (!before) {
      const start = this.#withComments(parent, 0);
      return [[start, start, `${written},${gap}`]];
    }
    const comma = this.#commaAfter(before);
    const from = comma === undefined ? endOf(before) : comma + 1;
    const at = hasLines ? this.#pastComments(from) : from;
    const sharesLine = /^[ \t]*[^\s\]}]/.test(this.text.slice(at));
    if (comma !== undefined) return [[at, at, `${sharesLine ? ' ' : gap}${written},`]];
    return [[from, at, `,${this.text.slice(from, at)}${gap}${written}`]];
  }

  #outside(parent: Node, child: Node): string {
    return this.text.slice(parent.offset, child.offset) + this.text.slice(endOf(child), endOf(parent));
  }

  #commaAfter(node: Node): number | undefined {
    const scanner = createScanner(this.text, true);
    scanner.setPosition(endOf(node));
    scanner.scan();
    return this.text[scanner.getTokenOffset()] === ',' ? scanner.getTokenOffset() : undefined;
  }

  /** Past the comments that start on this line. */
  #pastComments(offset: number): number {
    return (
      offset + (/^(?:[ \t]*(?:\/\/[^\r\n]*|\/\*[^]*?\*\/))*/.exec(this.text.slice(offset))?.[0].length ?? 0)
    );
  }

  #indentOf({ offset }: Node): string {
    return /^[ \t]*/.exec(this.text.slice(this.text.lastIndexOf('\n', offset) + 1))?.[0] ?? '';
  }

  #write(value: Json, beside: Node): string {
    return layOut(value, this.#unit).replaceAll('\n', this.#newline + this.#indentOf(beside));
  }
}
