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
  | 'little effect'
  | 'unclear'
  | 'never met'
  | 'unbeatable';

type Figures = Row['figures'];
type Test = (figure: Figure, column: string) => boolean;

/** An effect on the win rate that cannot be told from none, and is surely below this, is of no use. */
const NEGLIGIBLE = 0.04;
const HOPELESS = 0.9;

const lowOf = (figure: Figure | null | undefined): number => (figure ? boundsOf(figure)[0] : -Infinity);
const highOf = (figure: Figure | null | undefined): number => (figure ? boundsOf(figure)[1] : Infinity);

/**
 * `rows` are the effects of one version, `idle` the entries that were in play and never fired, and `unseen` those that
 * never were. The win rate is not judged alone: where one late obstacle ends most runs, it hides how easy all before it
 * has become.
 */
export function judgeEffects(
  rows: readonly Row[],
  { entries, canBeWon }: Outline,
  idle: readonly string[],
  unseen: readonly string[],
): void {
  const columns = canBeWon ? ['won', 'progress'] : ['progress', 'score'];
  const some = (figures: Figures, test: Test): boolean =>
    columns.some((column) => figures[column] && test(figures[column], column));

  function verdictOn({ id, figures }: Row, peers: readonly Row[]): Verdict {
    const helps = some(figures, (figure) => lowOf(figure) > 0);
    const hurts = some(figures, (figure) => highOf(figure) < 0);
    const isHoldable = entries[id]?.holdable ?? false;
    if (unseen.includes(id)) return 'never met';
    if (!helps && idle.includes(id)) return 'useless';
    if (!helps && hurts) return 'hurts';
    if (!helps && (!canBeWon || highOf(figures.won) >= NEGLIGIBLE)) return 'unclear';
    if (!helps && isHoldable) return 'useless';
    if (!helps) return lowOf(figures.won) > -NEGLIGIBLE ? 'little effect' : 'unclear';
    if (!isHoldable || peers.length === 0) return 'helps';
    if (
      some(figures, (figure, column) => peers.every((peer) => lowOf(figure) > highOf(peer.figures[column])))
    )
      return 'overpowered';
    const isLast = some(figures, (figure, column) =>
      peers.every((peer) => highOf(figure) < lowOf(peer.figures[column])),
    );
    return isLast ? 'underpowered' : 'in line';
  }

  for (const row of rows) {
    const peers = rows.filter(
      ({ id }) => id !== row.id && entries[id]?.shipped && arePeers(entries[id], entries[row.id]),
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
