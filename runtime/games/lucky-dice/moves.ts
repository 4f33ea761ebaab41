import type { Json } from '../../../schemas/json.ts';
import { currentTable, keepRefusal, legalKeeps, makeKeep } from './keep.ts';
import type { Play } from './play.ts';
import { next } from './run.ts';
import { buy, buyRefusal, heldDice, reroll, rerollRefusal, sell } from './shop.ts';
import type { LuckyMove, Phase } from './state.ts';
import { bank, bankRefusal } from './turn.ts';

export function legalMoves(play: Play): LuckyMove[] {
  const { state } = play;
  switch (state.phase) {
    case 'roll':
      return bankRefusal(play) ? [{ type: 'roll' }] : [{ type: 'roll' }, { type: 'bank' }];
    case 'keep':
      return legalKeeps(play).map(({ faces }) => ({ type: 'keep', faces }));
    case 'payout':
      return [{ type: 'next' }];
    case 'shop':
      return [
        { type: 'next' },
        ...state.shop.offers
          .filter((offer) => !buyRefusal(play, offer))
          .map(({ die }): LuckyMove => ({ type: 'buy', die })),
        ...heldDice(play).map(({ entry, uid }): LuckyMove => ({ type: 'sell', die: entry, uid })),
        ...(rerollRefusal(play) ? [] : [{ type: 'reroll' } as const]),
      ];
    default:
      return [];
  }
}

const OUT_OF_TURN: Record<Phase, string> = {
  roll: 'It is time to roll or bank.',
  throw: 'Answer the question first.',
  keep: 'Keep at least one scoring die first.',
  payout: 'The blind is over.',
  shop: 'Leave the shop first.',
  victory: 'The run is over.',
  defeat: 'The run is over.',
};

export function attempt(play: Play, move: LuckyMove, forced?: Json): string | undefined {
  const { state } = play;
  const { phase } = state;
  const forcedRoll = forced as number[] | undefined;

  if (phase === 'roll' && move.type === 'roll') {
    if (forcedRoll && forcedRoll.length !== state.turn.hand) {
      return `The roll has ${state.turn.hand} dice, and ${forcedRoll.length} faces were given.`;
    }
    state.phase = 'throw';
    state.turn.forced = forcedRoll ?? null;
    return void play.raise('beforeRoll');
  }
  if (phase === 'roll' && move.type === 'bank') return bankRefusal(play) ?? void bank(play);
  if (phase === 'keep' && move.type === 'keep') {
    const keep = currentTable(play).findKeep(state.roll, move.faces);
    if (!keep) return 'Every kept die must be in the roll, and must score.';
    return keepRefusal(play, keep) ?? void makeKeep(play, keep);
  }
  if ((phase === 'payout' || phase === 'shop') && move.type === 'next') return void next(play);
  return phase === 'shop' ? trade(play, move) : OUT_OF_TURN[phase];
}

function trade(play: Play, move: LuckyMove): string | undefined {
  switch (move.type) {
    case 'buy': {
      const offer = play.state.shop.offers.find(({ die }) => die === move.die);
      return offer ? (buyRefusal(play, offer) ?? void buy(play, offer)) : 'That die is not on sale.';
    }
    case 'sell': {
      const die = heldDice(play).find(({ entry, uid }) => entry === move.die && uid === (move.uid ?? uid));
      return die ? void sell(play, die) : 'You do not hold that die.';
    }
    case 'reroll':
      return rerollRefusal(play) ?? void reroll(play);
    default:
      return OUT_OF_TURN.shop;
  }
}
