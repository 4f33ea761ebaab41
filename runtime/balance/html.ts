// One page with no script and nothing to fetch, so that it can be mailed, or kept by a CI system.
import type { Column } from '../games/study.ts';
import type { Outlier, Report, Row, Section } from './report.ts';
import style from './report.css?raw';
import { scaleOf, type Mark } from './scale.ts';
import type { Figure } from './statistics.ts';
import { intervalText, numberText, rowText, summaryText, verdictText } from './wording.ts';

class Markup {
  constructor(readonly text: string) {}
}

type Part = Markup | string | number | undefined | false | readonly Part[];

function textOf(part: Part): string {
  if (part instanceof Markup) return part.text;
  if (typeof part === 'object') return part.map(textOf).join('');
  return part === undefined || part === false
    ? ''
    : `${part}`.replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

/** Escapes all that is put into it, except other markup. */
function tags(strings: TemplateStringsArray, ...parts: Part[]): Markup {
  return new Markup(strings.map((string, at) => string + textOf(parts[at])).join(''));
}

function bar({ low, value, high, zero }: Mark): Markup {
  return tags`<svg aria-hidden="true">
<line class="zero" x1="${zero}%" x2="${zero}%" y1="0" y2="100%"/>
<line class="stem" x1="${zero}%" x2="${value}%" y1="50%" y2="50%"/>
<line class="reach" x1="${low}%" x2="${high}%" y1="50%" y2="50%"/>
<circle cx="${value}%" cy="50%" r="3.5"/></svg>`;
}

function cell({ type }: Column, figure: Figure | null | undefined, mark?: (figure: Figure) => Mark): Markup {
  if (!figure) return tags`<td></td>`;
  return tags`<td title="From ${figure.n} samples"><div class="figure"><b>${numberText(type, figure.value)}</b>
<small>${intervalText(type, figure)}</small>${mark && bar(mark(figure))}</div></td>`;
}

function table({ title, rowLabel, columns, rows }: Section): Markup {
  const marks = columns.map(({ id }) =>
    rows.length > 1 ? scaleOf(rows.map(({ figures }) => figures[id])) : undefined,
  );
  const isJudged = rows.some(({ verdict }) => verdict);
  const isGrouped = new Set(rows.map(({ group }) => group)).size > 1;
  const line = (row: Row, at: number): Markup => {
    const heading = isGrouped && row.group !== rows[at - 1]?.group;
    return tags`${heading && tags`<tr class="group"><th colspan="${columns.length + 2}">${row.group}</th></tr>`}
<tr><th scope="row">${rowText(row)}</th>${columns.map((column, at) => cell(column, row.figures[column.id], marks[at]))}
${isJudged && tags`<td class="verdict" data-verdict="${row.verdict}">${verdictText(row)}</td>`}</tr>`;
  };
  return tags`<section><h2>${title}</h2><div class="scroll"><table>
<thead><tr><th>${rowLabel}</th>${columns.map(({ label }) => tags`<th>${label}</th>`)}${isJudged && tags`<th>Verdict</th>`}</tr></thead>
<tbody>${rows.map(line)}</tbody></table></div></section>`;
}

function names(title: string, list: readonly string[]): Part {
  return list.length > 0 && tags`<section><h2>${title}</h2><p>${list.join(', ')}</p></section>`;
}

/** `replays` has the text of a replay file for each outlier that has one, by its id. */
export function htmlOf(report: Report, replays: ReadonlyMap<string, string>): string {
  const outlier = ({ id, label, run }: Outlier): Markup => {
    const file = replays.get(id);
    const link =
      file !== undefined &&
      tags` <a download="run-${run}.pipwright.json" href="data:application/json;base64,${new TextEncoder().encode(file).toBase64()}">Save its replay</a>`;
    return tags`<li>${label}, in run ${run}.${link}</li>`;
  };
  return tags`<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${report.title}</title><style>${new Markup(style)}</style></head>
<body><header><p class="brand">Pipwright balance lab</p><h1>${report.title}</h1><p>${summaryText(report)}</p>
${report.notes.map((note) => tags`<p class="note">${note}</p>`)}</header>
${report.sections.map(table)}
${names('In play, but never fired', report.neverFired)}
${names('Never in play', report.neverSeen)}
<section><h2>Outliers</h2><ul>${report.outliers.map(outlier)}</ul></section>
<footer>Digest ${report.digest}</footer></body></html>
`.text;
}
