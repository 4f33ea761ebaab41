import { usableConsumables } from './consumables.ts';
import { isHidden, legalKeeps, previewKeep } from './keep.ts';
import type { Play } from './play.ts';
import { takeRefusal } from './shop-pack.ts';
import { buyRefusal } from './shop.ts';
import { hasRunsLeft } from './start.ts';
import type { LuckyMove } from './state.ts';
import { bankRefusal } from './turn.ts';

// Rules of thumb, by the number of dice in hand: what they are worth, and what the bot will risk on them.
const WORTH_OF_HAND = [0, 0, 0, 30, 120, 260, 500];
const RISK_ON_HAND = [0, 300, 250, 450, 1_000, 3_000, 18_000];

/** A plain threshold player. It previews each keep, banks when the risk is too high, and buys what it can. */
export function botMove(play: Play): LuckyMove | undefined {
  const { state } = play;
  switch (state.phase) {
    case 'keep':
      return bestKeep(play);
    case 'roll':
      return shouldBank(play) ? { type: 'bank' } : { type: 'roll' };
    case 'farkle':
    case 'loss': {
      const [item] = usableConsumables(play);
      return item ? { type: 'use', entry: item.entry, uid: item.uid } : { type: 'accept' };
    }
    case 'shop': {
      const [offer] = state.shop.offers
        .filter((offer) => !buyRefusal(play, offer))
        .sort((a, b) => Number(b.kind === 'dice') - Number(a.kind === 'dice') || b.price - a.price);
      return offer ? { type: 'buy', entry: offer.entry, kind: offer.kind } : { type: 'next' };
    }
    case 'pack': {
      const place = state.pack?.contents.findIndex((_, place) => !takeRefusal(play, place)) ?? -1;
      return place < 0 ? { type: 'next' } : { type: 'take', place };
    }
    case 'payout':
    case 'handover':
      return { type: 'next' };
    default:
      return hasRunsLeft(state, play.content) ? { type: 'next' } : undefined;
  }
}

function byHand(figures: number[], hand: number): number {
  return figures[Math.min(hand, figures.length - 1)] ?? 0;
}

function bestKeep(play: Play): LuckyMove {
  const { roll, turn, blind } = play.state;
  const hidden = isHidden(play);
  let best = { faces: roll, value: -Infinity };
  for (const keep of legalKeeps(play)) {
    const score = hidden ? keep.tablePoints : previewKeep(play, keep).value;
    const wins = blind.score + turn.points + score >= blind.target;
    const hand = roll.length - keep.faces.length || play.mode.dice;
    const value = wins
      ? score + blind.target + byHand(WORTH_OF_HAND, Infinity)
      : score + byHand(WORTH_OF_HAND, hand);
    if (value > best.value) best = { faces: keep.faces, value };
  }
  return { type: 'keep', faces: best.faces };
}

function shouldBank(play: Play): boolean {
  const { turn, blind } = play.state;
  if (bankRefusal(play)) return false;
  if (blind.score + turn.points >= blind.target) return true;
  return blind.turnsLeft > 1 && turn.points >= byHand(RISK_ON_HAND, turn.hand);
}
