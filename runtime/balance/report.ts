// From counts to figures. Every output is drawn from a report.
import { counted } from '../effects/numbers.ts';
import type { Column, Table } from '../games/study.ts';
import { hashOfJson, type Findings } from './findings.ts';
import { seedOf, type Outline, type Plan } from './job.ts';
import { notesOn } from './notes.ts';
import { boundsOf, figureOf, type Figure } from './statistics.ts';
import type { TallyData } from './tally.ts';
import { judgeEffects, judgeKills, type Verdict } from './verdicts.ts';

export interface Row {
  /** A number, an entry's address, or two addresses. */
  id: string;
  name: string;
  /** Such as "Rare dice". */
  group?: string;
  /** Only where there are several. */
  version?: string;
  /** By the column's id. */
  figures: Record<string, Figure | null>;
  verdict?: Verdict;
  /** The shipped entries of its class whose effect cannot be told from its own, the nearest first. */
  like?: string[];
}

export interface Section extends Omit<Table, 'rows' | 'needsAllRuns'> {
  rowLabel: string;
  rows: Row[];
}

export interface Outlier {
  id: string;
  label: string;
  version: number;
  run: number;
  seed: string;
}

export interface Report {
  title: string;
  plan: Plan;
  /** These three are of the last version's runs, without those that measure an entry. */
  runs: number;
  wins: number;
  turns: number;
  seconds: number;
  digest: string;
  /** Such as that the runs could not meet some entry of a mod. */
  notes: string[];
  sections: Section[];
  /** The names of entries with rules or a script that were in play and never fired, and that never came into play. */
  neverFired: string[];
  neverSeen: string[];
  outliers: Outlier[];
}

/** An entry must have been in play in so many runs before its silence means anything. */
const FAIR_TRIAL = 20;
const PAIRS_SHOWN = 12;
/** Beyond so many versions, as in a sweep, the other tables show only the entry that is swept. */
const DETAILED_VERSIONS = 2;
const SIDE_BY_SIDE = ['runs', 'changes', 'effects'];
const OUTLIERS: Record<string, (value: number, words: Outline['words']) => string> = {
  score: (score) => `Highest score: ${score.toLocaleString('en')}`,
  long: (moves) => `Longest: ${counted(moves, 'move')}`,
  early: (turns, words) => `Earliest loss: ${counted(0 - turns, words.turn)}`,
  unfinished: () => 'First unfinished',
};

function idleIn({ tables }: TallyData, { entries }: Outline): string[] {
  const rows = Object.entries(tables.triggers ?? {});
  return rows.flatMap(([address, [fired]]) =>
    entries[address]?.acts && fired?.[1] === '0' && fired[0] >= FAIR_TRIAL ? address : [],
  );
}

function unseenIn({ tables }: TallyData, { entries }: Outline): string[] {
  return Object.entries(entries).flatMap(([address, { acts, measurable, shipped }]) =>
    acts && (measurable || !shipped) && !tables.triggers?.[address] ? address : [],
  );
}

export function rowsOf(table: Table, tally: TallyData, outline: Outline): Row[] {
  const { entries } = outline;
  const rows = Object.entries(tally.tables[table.id] ?? {})
    .filter(([id]) => table.id !== 'triggers' || entries[id]?.acts)
    .map(([id, sums]): Row => {
      const names = id.split(' ').map((address) => entries[address]?.name ?? address);
      const facts = entries[id];
      const least = table.needsAllRuns ? (tally.tables.starts?.[id]?.[0]?.[0] ?? 0) : 0;
      const figures = table.columns.map(({ id, type }, at) => {
        const figure = figureOf(type, sums[at]);
        return [id, figure && figure.n >= least ? figure : null] as const;
      });
      return {
        id,
        name: names.join(' + '),
        ...(facts && { group: `${facts.class} ${facts.kind}`.trim() }),
        figures: Object.fromEntries(figures),
      };
    });
  if (table.id === 'effects') {
    judgeEffects(rows, outline, {
      idle: idleIn(tally, outline),
      unmet: rows.map(({ id }) => id).filter((id) => !tally.tables.met?.[id]),
      usual:
        rowsOf(
          outline.tables.find(({ id }) => id === 'runs')!,
          tally,
          outline,
        )[0]?.figures ?? {},
    });
  }
  judgeKills(rows);
  return rows;
}

/** Those that mean something in this game, and that no other repeats. */
export function columnsOf({ columns }: Table, { judgedBy }: Outline): Column[] {
  return columns.filter(
    ({ id, label }, at) =>
      (id !== 'won' || judgedBy.includes(id)) && columns.findIndex((other) => other.label === label) === at,
  );
}

/** The rows of one entry stay together, with the first version's first. */
function arranged({ id, columns }: Section, rows: Row[], { entries }: Outline): Row[] {
  const lead = columns[0]?.id ?? '';
  const valueOf = (row: Row): number => row.figures[lead]?.value ?? 0;
  if (id === 'pairs') {
    const least = ({ figures }: Row, column: string): number =>
      figures[column] ? boundsOf(figures[column])[0] : 0;
    const best = (column: string): Row[] =>
      rows.toSorted((a, b) => least(b, column) - least(a, column)).slice(0, PAIRS_SHOWN);
    // Two weak dice that are much more together would be lost among the pairs that a strong one is in.
    return [...new Set([...best(lead), ...best('synergy').filter((row) => least(row, 'synergy') > 0)])];
  }
  const isRanked = id === 'effects' || lead === 'killed';
  const places = new Map(Object.keys(entries).map((address, place) => [address, place]));
  const ranks = new Map(
    rows.map((row) => [row.id, isRanked ? -valueOf(row) : (places.get(row.id) ?? Number(row.id))]),
  );
  const groups = [...new Set(rows.map(({ group }) => group))].sort();
  return rows.sort(
    (a, b) =>
      groups.indexOf(a.group) - groups.indexOf(b.group) ||
      ranks.get(a.id)! - ranks.get(b.id)! ||
      Number(a.id > b.id) - Number(a.id < b.id),
  );
}

function isShown(table: Table, { id }: Row, { versions, focus, entries }: Outline): boolean {
  if (versions.length <= DETAILED_VERSIONS || SIDE_BY_SIDE.includes(table.id)) return true;
  return id in entries ? id === focus : entries[focus ?? '']?.kind === table.id;
}

export function reportOf({ outline, tallies, seconds }: Findings): Report {
  const { plan, entries, versions } = outline;
  const sections = outline.tables
    .filter(({ id }) => id !== 'starts' || plan.starts.length > 1)
    .map((table) => {
      const { id, title, rows: rowLabel } = table;
      const section: Section = { id, title, rowLabel, columns: columnsOf(table, outline), rows: [] };
      const rows = tallies.flatMap((tally, at) =>
        rowsOf(table, tally, outline)
          .filter((row) => isShown(table, row, outline))
          .map((row) => (versions.length > 1 ? { ...row, version: versions[at]?.label } : row)),
      );
      return { ...section, rows: arranged(section, rows, outline) };
    });

  const version = tallies.length - 1;
  const last = tallies[version]!;
  const [wins, , , turns] = last.tables.runs?.[''] ?? [];
  const nameOf = (address: string): string => entries[address]?.name ?? address;
  const starts = plan.starts.length > 3 ? `${plan.starts.length} starts` : plan.starts.map(nameOf).join(', ');
  const held = plan.holding.length > 0 ? `, holding ${plan.holding.map(nameOf).join(', ')}` : '';
  return {
    title: `${outline.gameName}: ${starts}${held}`,
    plan,
    runs: wins?.[0] ?? 0,
    wins: Number(wins?.[1] ?? 0),
    turns: Number(turns?.[1] ?? 0),
    seconds,
    digest: hashOfJson(tallies),
    notes: notesOn(outline, tallies),
    sections: sections.filter(({ rows }) => rows.length > 0),
    neverFired: idleIn(last, outline).map(nameOf),
    neverSeen: unseenIn(last, outline).map(nameOf),
    outliers: Object.entries(last.extremes).map(([id, { run, value }]) => ({
      id,
      label: OUTLIERS[id]?.(value, outline.words) ?? id,
      version,
      run,
      seed: seedOf(plan, run),
    })),
  };
}
