import { allowedSet, pickOf } from './moves.ts';
import type { Play } from './play.ts';
import type { SetMove } from './state.ts';

/** Without a pace of its own, a bot would never see the end of a timed round. */
const SECONDS_A_LOOK = 8;

/** Never wrong, and always as quick. It takes the first round on offer. */
export function botMove(play: Play): SetMove | undefined {
  const { phase, round } = play.state;
  if (phase === 'choose') return { type: 'begin' };
  if (phase !== 'play') return phase === 'result' ? { type: 'next' } : undefined;
  if (round.seconds < (round.calls + 1) * SECONDS_A_LOOK) return { type: 'tick' };
  const cards = allowedSet(play);
  return cards ? pickOf(play, cards) : { type: 'noSet' };
}
