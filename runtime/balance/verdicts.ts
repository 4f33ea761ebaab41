// What the figures say of an entry, in a word. A word is given only where the intervals bear it out.
import type { Outline } from './job.ts';
import { arePeers } from './plan.ts';
import type { Row } from './report.ts';
import { boundsOf, differ, type Figure } from './statistics.ts';

export type Verdict =
  | 'overpowered'
  | 'in line'
  | 'underpowered'
  | 'useless'
  | 'helps'
  | 'hurts'
  | 'trade-off'
  | 'little effect'
  | 'unclear'
  | 'never met'
  | 'unbeatable';

type Figures = Row['figures'];
type Test = (figure: Figure, column: string) => boolean;

/** A difference below this is slight: in win rate, or as a share of a mean. */
const NEGLIGIBLE = 0.04;
const HOPELESS = 0.9;

const lowOf = (figure: Figure | null | undefined): number => (figure ? boundsOf(figure)[0] : -Infinity);
const highOf = (figure: Figure | null | undefined): number => (figure ? boundsOf(figure)[1] : Infinity);

/** What the runs show besides each entry's effect. */
export interface Evidence {
  /** The entries that were in play and never fired, and those that no run met. */
  idle: readonly string[];
  unmet: readonly string[];
  /** The figures of the runs as they usually go. */
  usual: Figures;
}

/**
 * `rows` are the effects of one version. The win rate is not judged alone: where one late obstacle ends most runs, it
 * hides how easy all before it has become.
 */
export function judgeEffects(
  rows: readonly Row[],
  { entries, judgedBy }: Outline,
  { idle, unmet, usual }: Evidence,
): void {
  const some = (figures: Figures, test: Test): boolean =>
    judgedBy.some((column) => figures[column] && test(figures[column], column));
  const sized = judgedBy.filter((column) => column !== 'progress' || !judgedBy.includes('won'));
  const slightIn = (column: string): number =>
    NEGLIGIBLE * (column === 'won' ? 1 : (usual[column]?.value ?? 0));
  const isSlight = (sizeOf: (column: string) => number): boolean =>
    sized.every((column) => sizeOf(column) <= slightIn(column));

  function verdictOn(row: Row, peers: readonly Row[]): Verdict {
    const { id, figures } = row;
    const helps = some(figures, (figure) => lowOf(figure) > 0);
    const hurts = some(figures, (figure) => highOf(figure) < 0);
    const isHoldable = entries[id]?.holdable ?? false;
    if (unmet.includes(id)) return 'never met';
    if (helps) return hurts ? 'trade-off' : entries[id]?.obstacle ? 'helps' : rankOf(row, peers);
    // What is held does some harm by taking up room.
    if (idle.includes(id) && (isHoldable || !hurts)) return 'useless';
    if (hurts) return 'hurts';
    if (!isSlight((column) => highOf(figures[column]))) return 'unclear';
    if (isHoldable) return 'useless';
    return isSlight((column) => -lowOf(figures[column])) ? 'little effect' : 'unclear';
  }

  function rankOf({ figures }: Row, peers: readonly Row[]): Verdict {
    const isBeyondAll = (sign: number): boolean =>
      some(figures, (figure, column) =>
        peers.every(
          ({ figures: { [column]: other } }) =>
            other && differ(figure, other) && sign * (figure.value - other.value) > slightIn(column),
        ),
      );
    if (peers.length === 0) return 'helps';
    if (isBeyondAll(1)) return 'overpowered';
    return isBeyondAll(-1) ? 'underpowered' : 'in line';
  }

  for (const row of rows) {
    const peers = rows.filter(
      ({ id }) =>
        id !== row.id &&
        !unmet.includes(id) &&
        entries[id]?.shipped &&
        arePeers(entries[id], entries[row.id]),
    );
    const apart = ({ figures }: Row): number =>
      Math.abs((figures.progress?.value ?? 0) - (row.figures.progress?.value ?? 0));
    row.verdict = verdictOn(row, peers);
    row.like = peers
      .filter(
        ({ figures }) => !some(figures, (figure, column) => differ(figure, row.figures[column] ?? figure)),
      )
      .sort((a, b) => apart(a) - apart(b))
      .map(({ name }) => name);
  }
}

export function judgeKills(rows: readonly Row[]): void {
  for (const row of rows) {
    const { killed } = row.figures;
    if (killed && killed.value > 0.99 && boundsOf(killed)[0] > HOPELESS) row.verdict = 'unbeatable';
  }
}
