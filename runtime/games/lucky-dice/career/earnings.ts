import type { Deed, Placement } from '../../../../schemas/generated/pack.ts';
import type { Standing } from '../../career.ts';
import type { Content, Of } from '../content.ts';
import { hasRunsLeft } from '../start.ts';
import type { LuckyState } from '../state.ts';
import { findOpening, titleOf } from './calendar.ts';
import { FOUND, TOTAL, countOf, gainsOf, purseText, totalOf, type Purse } from './ledger.ts';

function paying(content: Content, id: string, title: string, reward?: Purse): Deed {
  return { id, gains: gainsOf(reward), text: [title, purseText(content, reward)].filter(Boolean).join(': ') };
}

function achieving(content: Content, { address, program, linked }: Of<'achievements'>, run = ''): Deed {
  const deed = paying(content, linked.repeats ? `${run} ${address}` : address, program.name, linked.reward);
  const earlier = linked.repeats ? [] : (linked.formerIds ?? []).map((id) => address.replace(/[^:]*$/, id));
  return {
    ...deed,
    gains: { ...deed.gains, [address]: 1 },
    ...(earlier.length > 0 && { formerIds: earlier }),
  };
}

export function harvest(
  content: Content,
  state: LuckyState,
  { id, start }: { id: string; start: string },
): Deed[] {
  if (!state.given.achievements) return [];
  const { found, achieved, bestKeep: _best, skips: _skips, ...counts } = state.record;
  const deeds: Deed[] = [
    ...found.map((address) => ({
      id: FOUND + address,
      gains: { [FOUND + address]: 1, [`${TOTAL}found`]: 1 },
    })),
    ...achieved.map(({ entry, run }) =>
      achieving(content, content.get('achievements', entry), run > 1 ? `${id} ${run}` : id),
    ),
  ];
  if ((state.phase !== 'victory' && state.phase !== 'defeat') || hasRunsLeft(state, content)) return deeds;

  // A run that goes on into Endless ends a second time, with higher counts.
  const totals = Object.entries({ ...counts, runs: 1, wins: Number(state.run.won) });
  deeds.push({
    id: `${id} totals`,
    gains: Object.fromEntries(totals.map(([name, count]) => [TOTAL + name, count])),
    revises: true,
  });
  const opening = findOpening(content, start);
  const reward = opening?.event.linked.reward;
  return opening && reward ? [...deeds, paying(content, `played ${start}`, titleOf(opening), reward)] : deeds;
}

function prizesFor(content: Content, { board, rank, total }: Placement): Deed[] {
  const opening = findOpening(content, board);
  const prize = opening?.event.linked.prizes?.find(
    ({ percent }) => rank === 1 || rank * 100 <= total * percent,
  );
  if (!opening || !prize) return [];
  const deed = paying(content, `prize ${board}`, `${prize.name} in ${titleOf(opening)}`, prize.reward);
  return prize.achievement === undefined
    ? [deed]
    : [deed, achieving(content, content.get('achievements', prize.achievement), board)];
}

export function due(content: Content, standing: Standing, placements: readonly Placement[]): Deed[] {
  const reached = content.all('achievements').filter((achievement) => {
    const { total } = achievement.linked;
    return (
      total && countOf(standing, achievement) === 0 && totalOf(standing, TOTAL + total.of) >= total.least
    );
  });
  return [
    ...reached.map((achievement) => achieving(content, achievement)),
    ...placements.flatMap((placement) => prizesFor(content, placement)),
  ];
}
