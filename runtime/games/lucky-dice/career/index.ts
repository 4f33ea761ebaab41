import { isShipped } from '../../../packs/entry.ts';
import type { Career } from '../../career.ts';
import type { Content } from '../content.ts';
import type { LuckyState } from '../state.ts';
import { findOpening } from './calendar.ts';
import { due, harvest } from './earnings.ts';
import { loungeOf, type LoungeView } from './lounge.ts';
import { buy, start } from './wishes.ts';

export function careerOf(content: Content): Career<LoungeView> {
  return {
    lounge: (standing) => loungeOf(content, standing),
    grant: (standing, wish) =>
      'buy' in wish
        ? buy(content, standing, wish.buy)
        : start(content, standing, wish.start, wish.choices, wish.again),
    isFair(key) {
      const opening = findOpening(content, key);
      return !!opening && isShipped(opening.event);
    },
    harvest: (state, run) => harvest(content, state as LuckyState, run),
    due: (standing, placements) => due(content, standing, placements),
  };
}
