import { accessSync, constants, writeFileSync } from 'node:fs';
import { dirname, extname } from 'node:path';
import { version } from '../../package.json';
import { csvOf } from '../../runtime/balance/csv.ts';
import { hashOfJson, type Findings } from '../../runtime/balance/findings.ts';
import { htmlOf } from '../../runtime/balance/html.ts';
import { reportOf, type Report, type Section } from '../../runtime/balance/report.ts';
import { figureText, rowText, summaryText, verdictText } from '../../runtime/balance/wording.ts';
import { UsageError, paint, plain, printJson, type JsonOption } from '../output.ts';

export interface OutputOptions extends JsonOption {
  output?: string[];
}

/** `findings` is what `merge` reads, and `seal` shows that they are as they were written. */
export interface JsonReport extends Report {
  findings: Findings;
  seal: string;
}

/** Another version of Pipwright may play and count otherwise. */
export function sealOf(findings: Findings): string {
  return hashOfJson([version, findings]);
}

const WRITERS = new Map<string, (report: JsonReport, replays: ReadonlyMap<string, string>) => string>([
  ['.json', (report) => `${JSON.stringify(report)}\n`],
  ['.csv', csvOf],
  ['.html', htmlOf],
]);

/** Before the work, and not after it. */
export function checkOutputs({ output = [] }: OutputOptions): void {
  for (const file of output) {
    if (!WRITERS.has(extname(file).toLowerCase()))
      throw new UsageError(`${file} must end in .json, .csv or .html.`);
    accessSync(dirname(file), constants.W_OK);
  }
}

function printSection({ title, rowLabel, columns, rows }: Section): void {
  const isGrouped = new Set(rows.map(({ group }) => group)).size > 1;
  const lines = [
    [rowLabel, ...(isGrouped ? ['Class'] : []), ...columns.map(({ label }) => label), ''],
    ...rows.map((row) => [
      rowText(row),
      ...(isGrouped ? [row.group ?? ''] : []),
      ...columns.map(({ id, type }) => figureText(type, row.figures[id])),
      verdictText(row),
    ]),
  ].map((cells) => cells.map(plain));
  const widths = lines.reduce(
    (widths, cells) => cells.map(({ length }, at) => Math.max(length, widths[at] ?? 0)),
    [] as number[],
  );
  console.log(`\n${paint('bold', title)}`);
  for (const [at, cells] of lines.entries()) {
    const text = `  ${cells.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join('  ')}`.trimEnd();
    console.log(at === 0 ? paint('dim', text) : text);
  }
}

function printReport(report: Report): void {
  console.log(`${paint('bold', plain(report.title))}\n${plain(summaryText(report))}`);
  for (const note of report.notes) console.log(paint('yellow', plain(note)));
  // It has a row for every entry, which would bury the rest.
  report.sections.filter(({ id }) => id !== 'triggers').forEach(printSection);
  if (report.neverFired.length > 0)
    console.log(`\nIn play, but never fired: ${plain(report.neverFired.join(', '))}`);
  console.log(`\n${paint('bold', 'Outliers')}`);
  for (const { label, run } of report.outliers) console.log(`  ${label}, in run ${run}`);
  console.log(paint('dim', `\n${report.seconds.toFixed(2)} s of play. Digest ${report.digest}`));
}

export function deliver(
  findings: Findings,
  { json, output = [] }: OutputOptions,
  replays = new Map<string, string>(),
): void {
  const report: JsonReport = { ...reportOf(findings), findings, seal: sealOf(findings) };
  for (const file of output)
    writeFileSync(file, WRITERS.get(extname(file).toLowerCase())?.(report, replays) ?? '');
  if (json) printJson(report);
  else printReport(report);
}
