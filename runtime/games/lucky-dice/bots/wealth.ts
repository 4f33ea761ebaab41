// What a player takes along into the blinds to come, counted in the blinds that it is likely to win.
import type { Worths } from '../../study.ts';
import type { Play } from '../play.ts';
import type { LuckyState } from '../state.ts';

const WORTH_OF = { dollar: 0.02, slot: 1, consumableSlot: 0.2 };
/** No shop can take more. */
const MOST_MONEY = 1_000;

/** Of money and room. */
export function meansOf({ run: { money, slots, consumableSlots } }: LuckyState): number {
  const room = slots * WORTH_OF.slot + consumableSlots * WORTH_OF.consumableSlot;
  return Math.min(money, MOST_MONEY) * WORTH_OF.dollar + room;
}

/** Of money, room and all that is held and not yet used. */
export function wealthOf({ state, effects }: Play, worths: Worths): number {
  let wealth = meansOf(state);
  for (const { item, address } of effects.roster.lineup) {
    if (item.holder === item.uid && (item.asleep || item.kind !== 'consumables'))
      wealth += worths.get(address) ?? 0;
  }
  return wealth;
}
