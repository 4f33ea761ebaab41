// The bounds that a pack states for its own balance.
import fileTypes from '../../schemas/compiled/pack.js';
import type { BalanceBound } from '../../schemas/generated/pack.ts';
import { didYouMean, quote } from '../packs/problems.ts';
import type { Findings } from './findings.ts';
import { BadRequest, type Request } from './job.ts';
import { findAddress, isOutside } from './names.ts';
import { columnsOf, rowsOf } from './report.ts';
import { figureText, numberText } from './wording.ts';

const RUNS = Number(fileTypes.pack.schema.properties?.balance?.items?.properties?.runs?.default);

/** No bound's runs fill these tables. */
const UNBOUNDED = ['changes', 'pairs'];

export function requestFor(
  game: string,
  { figure, of, runs = RUNS, bot = 'fair', start, holding }: BalanceBound,
): Request {
  return {
    game,
    runs,
    seed: 'bounds',
    bot,
    starts: start === undefined ? undefined : [start],
    holding,
    meeting: typeof of === 'string' ? of : undefined,
    effects: figure.startsWith('effects.') && of !== undefined ? [`${of}`] : [],
    alone: true,
  };
}

/** Throws a `BadRequest` if the bound names nothing that was counted. */
export function checkBound(
  bound: BalanceBound,
  { outline, tallies }: Findings,
): { ok: boolean; message: string } {
  const { figure: name, of, min = -Infinity, max = Infinity } = bound;
  const known = outline.tables
    .filter(({ id }) => !UNBOUNDED.includes(id))
    .flatMap((table) =>
      columnsOf(table, outline).map((column) => ({ name: `${table.id}.${column.id}`, table, column })),
    );
  const found = known.find((other) => other.name === name);
  if (!found) {
    const names = known.map((other) => other.name);
    const beside = known.filter(({ table }) => name.startsWith(`${table.id}.`));
    const choices = (beside.length > 0 ? beside : known).map(
      (other) => `${other.name} (${other.column.label})`,
    );
    throw new BadRequest(
      `There is no figure ${quote(name)}.${didYouMean(name, names) || ` The choices are ${choices.join(', ')}.`}`,
    );
  }
  if (bound.min === undefined && bound.max === undefined)
    throw new BadRequest('A bound needs min, max or both.');
  if (min > max) throw new BadRequest(`No figure could be at least ${min} and at most ${max}.`);

  const { table, column } = found;
  const { type } = column;
  const wild = [bound.min, bound.max].find((limit = 0) => Math.abs(limit) > 1);
  if (wild !== undefined && (type === 'share' || type === 'change'))
    throw new BadRequest(`${name} is a share, so ${wild}% is written ${wild / 100}.`);
  if (!table.rows && of !== undefined) throw new BadRequest(`${name} is of all the runs, and takes no "of".`);
  const rows = rowsOf(table, tallies[0]!, outline).filter(({ verdict }) => verdict !== 'never met');
  if (table.rows && of === undefined)
    throw new BadRequest(`${name} needs "of", to say which ${table.rows.toLowerCase()}.`);
  const starts = outline.plan.starts.map((start) => outline.entries[start]?.name).join(', ');
  const ids = rows.map(({ id }) => id);
  const isCounted = typeof of === 'string' && !isOutside(of, ids, Object.keys(outline.entries));
  const row = isCounted ? findAddress(of, ids, `${name} for`) : `${of ?? ''}`;
  const figure = rows.find(({ id }) => id === row)?.figures[column.id];
  if (!figure) throw new BadRequest(`The runs of ${starts} give no ${name} for ${of}.`);

  const measured = `In ${starts}, ${name} is ${figureText(type, figure)}`;
  if (figure.value < min) return { ok: false, message: `${measured}, below ${numberText(type, min)}.` };
  if (figure.value > max) return { ok: false, message: `${measured}, above ${numberText(type, max)}.` };
  return { ok: true, message: `${measured}.` };
}
