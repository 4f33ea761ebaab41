import * as fc from 'fast-check';
import { parse, stripComments } from 'jsonc-parser';
import { expect, test } from 'vitest';
import { smallestPatch, withPatch } from '../../editor/catalog/override.ts';
import { editedText } from '../../editor/json/edit-text.ts';

test.each([
  ['{ "a": 1, "b": 2 }', { b: 2 }, '{ "b": 2 }'],
  ['{ "a": 1, "b": 2 }', { a: 1 }, '{ "a": 1 }'],
  ['{ "a": 1, "b": 2, "c": 3 }', { a: 1, c: 3 }, '{ "a": 1, "c": 3 }'],
  ['{ "a": 1.50 }', { z: 1.5 }, '{ "z": 1.50 }'],
  ['{ "a": [1, 3] }', { a: [1, 2, 3], b: true }, '{ "a": [1, 2, 3], "b": true }'],
  ['{\r\n\t"a": 1 // one\r\n}', { a: 1, b: 2 }, '{\r\n\t"a": 1, // one\r\n\t"b": 2\r\n}'],
  ['{\n  "a": 1, // one\n  "b": 2\n}', { a: 1 }, '{\n  "a": 1 // one\n}'],
  ['{\n  "a": 1,\n  "b": 2,\n}', { b: 2, c: 3, d: 4 }, '{\n  "b": 2,\n  "c": 3,\n  "d": 4,\n}'],
  [
    '[\n  // first\n  "a",\n  // second\n  "b"\n]',
    ['b', 'a'],
    '[\n  // second\n  "b",\n  // first\n  "a"\n]',
  ],
  ['[\n  "a", // first\n  "b"\n]', ['b', 'a'], '[\n  "b",\n  "a" // first\n]'],
])('%j is edited in place', (text, value, edited) => expect(editedText(text, value)).toBe(edited));

const leaf = fc.constantFrom(0, 1.5, true, 'a', 'b // c', '"]');
const { value, object } = fc.letrec((tie) => ({
  value: fc.oneof({ maxDepth: 3 }, leaf, fc.array(tie('value'), { maxLength: 3 }), tie('object')),
  object: fc.dictionary(fc.constantFrom('a', 'b', 'c', 'constructor'), tie('value'), {
    noNullPrototype: true,
  }),
}));
const plain = (data) => JSON.parse(JSON.stringify(data));

/** JSON with some kind of space or comment at each joint. */
function scattered(data, gaps) {
  let count = 0;
  const gap = () => ['', ' ', '\n  ', ' /* c */ ', ' // c\n'][gaps[count++ % gaps.length]];
  const write = (part) => {
    if (typeof part !== 'object') return JSON.stringify(part);
    const items = Object.entries(part).map(
      ([key, item]) => gap() + (Array.isArray(part) ? '' : `"${key}": `) + write(item) + gap(),
    );
    const body = items.join(',') + (items.length > 0 && gaps[0] === 1 ? ',' : '') + gap();
    return Array.isArray(part) ? `[${body}]` : `{${body}}`;
  };
  return write(data);
}

test('any text can be edited to hold any value, and one that holds it is left alone', async () => {
  await fc.assert(
    fc.property(object, object, fc.array(fc.nat(4), { minLength: 1 }), (before, after, gaps) => {
      const text = scattered(before, gaps);
      const errors = [];
      expect(plain(parse(editedText(text, after), errors, { allowTrailingComma: true }))).toEqual(after);
      expect(errors).toEqual([]);
      expect(editedText(text, before)).toBe(text);
    }),
    { seed: 5, numRuns: 3000 },
  );
});

test('adding a key loses no comment', async () => {
  const comments = (text) => text.length - stripComments(text).length;
  await fc.assert(
    fc.property(object, value, fc.array(fc.nat(4), { minLength: 1 }), (before, added, gaps) => {
      const text = scattered(before, gaps);
      expect(comments(editedText(text, { ...before, added }))).toBe(comments(text));
    }),
    { seed: 5, numRuns: 500 },
  );
});

test('the smallest patch turns its base into what is wanted', async () => {
  await fc.assert(
    fc.property(object, object, (base, wanted) => {
      expect(withPatch(base, smallestPatch({}, base, wanted))).toEqual(wanted);
      expect(smallestPatch({}, base, base)).toEqual({ merge: {} });
    }),
    { seed: 5, numRuns: 2000 },
  );
});
