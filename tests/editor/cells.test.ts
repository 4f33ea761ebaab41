import { expect, test } from 'vitest';
import { readTyped, typedText } from '../../editor/forms/fields.ts';
import { fromClipboard, toClipboard } from '../../editor/tables/cells.ts';

const [WHOLE, NUMBER, SHARE] = [{ type: 'integer' }, { type: 'number' }, { type: 'number', maximum: 1 }];
const PARAM = { type: ['number', 'string', 'boolean'] };

test.each([
  [' 1,500 ', WHOLE, 1500],
  ['$1\u00a0500', WHOLE, 1500],
  ['0,5', NUMBER, 0.5],
  ['0,125', NUMBER, 0.125],
  ['1,500.5', NUMBER, 1500.5],
  ['−2', NUMBER, -2],
  ['35%', SHARE, 0.35],
  ['TRUE', PARAM, true],
  ['"5"', PARAM, '5'],
  ['5 gold', PARAM, '5 gold'],
  ['1, 5 5', { type: 'array', items: WHOLE }, [1, 5, 5]],
  ['Star', { enum: ['star'] }, 'star'],
])('%j is read as it was meant', (text, schema, value) => {
  expect(readTyped(text, schema)).toEqual({ value });
  expect(readTyped(typedText(value, schema), schema)).toEqual({ value });
});

test.each([
  ['1,500', NUMBER, /could be 1500 or 1.500/],
  ['1.500', WHOLE, /For thousands, write 1500/],
  ['35%', NUMBER, /no %/],
  ['1.2.3', NUMBER, /not a number/],
])('%j is in doubt, and the refusal says why', (text, schema, message) => {
  expect(readTyped(text, schema).refusal).toMatch(message);
});

test('cells stay text in a spreadsheet, and come back as they were', () => {
  const cells = [
    ['+1 mult', '=SUM(A1)', "'=quoted", '-5'],
    ['two\nlines', 'a\ttab', '"quotes"', ''],
  ];
  expect(toClipboard(cells).split('\n')[0]).toBe(`"'+1 mult"\t"'=SUM(A1)"\t"''=quoted"\t-5`);
  expect(fromClipboard(`${toClipboard(cells)}\n`)).toEqual(cells);
});
