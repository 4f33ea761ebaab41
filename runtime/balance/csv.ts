import Papa from 'papaparse';
import type { Report } from './report.ts';

const FIELDS = ['table', 'row', 'name', 'version', 'figure', 'value', 'low', 'high', 'n', 'verdict'];

/** One line for each figure. A name that a spreadsheet would run as a formula is written as text. */
export function csvOf({ sections }: Report): string {
  const data = sections.flatMap(({ id: table, columns, rows }) =>
    rows.flatMap(({ id, name, version, figures, verdict }) =>
      columns.flatMap(({ id: column }) => {
        const figure = figures[column];
        if (!figure) return [];
        return [[table, id, name, version, column, figure.value, figure.low, figure.high, figure.n, verdict]];
      }),
    ),
  );
  return `${Papa.unparse({ fields: FIELDS, data }, { escapeFormulae: /^\s*[=+\-@]|^[\t\r]/ })}\r\n`;
}
