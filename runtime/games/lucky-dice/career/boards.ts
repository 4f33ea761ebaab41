import { isShipped } from '../../../packs/entry.ts';
import type { Board } from '../../board.ts';
import type { Content, Of } from '../content.ts';
import { runScore } from '../modes.ts';
import type { LuckyState } from '../state.ts';
import { openingsAt, titleOf } from './calendar.ts';

const OWN_PROGRESS = ['achievements', 'locked'];

function boardsOfMode({ key, program, linked: { id, clocks, endless, antes = [] } }: Of<'modes'>): Board[] {
  const given = { mode: key };
  const fastest: Board = {
    id: `fastest.${id}`,
    name: program.name,
    unit: 'seconds',
    given,
    free: OWN_PROGRESS,
    scoreOf: (state, { won }) => (won ? (state as LuckyState).clock.seconds : 'The run was not won.'),
  };
  const furthest: Board = {
    id: `endless.${id}`,
    name: 'Endless',
    unit: 'points',
    given,
    free: [...OWN_PROGRESS, 'deck', 'level', 'bonuses'],
    scoreOf(ended) {
      const state = ended as LuckyState;
      return state.run.ante > antes.length
        ? runScore(state, endless?.score)
        : 'The run did not reach Endless.';
    },
  };
  return [...(endless ? [furthest] : []), ...(clocks ? [fastest] : [])];
}

export function boardsOf(content: Content, time: number): Board[] {
  const events = openingsAt(content, time)
    .filter(({ event, opens }) => opens <= time && isShipped(event))
    .map((opening): Board => ({
      id: opening.id,
      name: titleOf(opening),
      unit: 'points',
      seed: opening.seed,
      given: { mode: opening.mode.key },
      free: ['achievements'],
      closes: opening.closes,
      scoreOf: (_state, { score }) => score,
    }));
  return [...events, ...content.all('modes').flatMap(boardsOfMode)];
}
