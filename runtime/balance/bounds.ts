// The bounds that a pack states for its own balance.
import fileTypes from '../../schemas/compiled/pack.js';
import type { BalanceBound } from '../../schemas/generated/pack.ts';
import { quote, suggestion } from '../packs/problems.ts';
import type { Findings } from './findings.ts';
import { BadRequest, type Request } from './job.ts';
import { findAddress } from './plan.ts';
import { figureOf } from './statistics.ts';
import { figureText, numberText } from './wording.ts';

const RUNS = Number(fileTypes.pack.schema.properties?.balance?.items?.properties?.runs?.default);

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
  const known = outline.tables.flatMap((table) =>
    table.columns.map(({ id, type }, column) => ({ name: `${table.id}.${id}`, table, type, column })),
  );
  const found = known.find((other) => other.name === name);
  if (!found) {
    const names = known.map((other) => other.name);
    throw new BadRequest(`There is no figure ${quote(name)}.${suggestion(name, names)}`);
  }
  if (bound.min === undefined && bound.max === undefined)
    throw new BadRequest('A bound needs min, max or both.');

  const { table, type, column } = found;
  const rows = tallies[0]?.tables[table.id] ?? {};
  if (table.rows && of === undefined)
    throw new BadRequest(`${name} needs "of", to say which ${table.rows.toLowerCase()}.`);
  const row = typeof of === 'string' ? findAddress(of, Object.keys(rows), `${name} for`) : `${of ?? ''}`;
  const figure = figureOf(type, rows[row]?.[column]);
  if (!figure) throw new BadRequest(`No run gave ${name} for ${of}.`);

  const measured = `${name} is ${figureText(type, figure)}`;
  if (figure.value < min) return { ok: false, message: `${measured}, below ${numberText(type, min)}.` };
  if (figure.value > max) return { ok: false, message: `${measured}, above ${numberText(type, max)}.` };
  return { ok: true, message: `${measured}.` };
}
