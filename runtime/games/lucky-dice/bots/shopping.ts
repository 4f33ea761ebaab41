import type { Item } from '../../../../schemas/generated/pack.ts';
import type { Seat } from '../../study.ts';
import { usableConsumables } from '../consumables.ts';
import { heldDice, roomRefusal, slotsOf, slotsUsed, thingOf } from '../inventory.ts';
import type { Play } from '../play.ts';
import { moneyRefusal, priceOf, rerollPrice, rerollRefusal } from '../shop.ts';
import type { LuckyMove, Thing } from '../state.ts';

/** Worth is counted in blinds. A thing is bought if it is worth this much for each dollar. */
const LEAST_WORTH_A_DOLLAR = 0.01;
/** A die is sold only for one that is worth this much more. */
const LEAST_UPGRADE = 0.3;
/** What is in a shop pack is not known before it is paid for. */
const WORTH_OF_PACK = 0.3;
/** A reroll must leave this many times its price. */
const REROLL_RESERVE = 3;
const MOST_REROLLS = { careless: 0, fair: 0, strong: 8 };

interface Deal {
  gain: number;
  /** The die that has to go first. */
  sells?: Item;
}

function worthOf({ content }: Play, { worths, shuns }: Seat, thing: Thing): number {
  const { address } = content.goods(thing);
  if (address === shuns) return -Infinity;
  return thing.kind === 'shop-packs' ? WORTH_OF_PACK : (worths.get(address) ?? 0);
}

/** Undefined unless it gains more than `least`. */
function dealFor(play: Play, seat: Seat, thing: Thing, least: number): Deal | undefined {
  const worth = worthOf(play, seat, thing);
  if (worth <= least) return undefined;
  if (roomRefusal(play, thing) === undefined) return { gain: worth };
  const dice = heldDice(play);
  if (thing.kind !== 'dice' || dice.some(({ entry }) => entry === thing.entry)) return undefined;

  const short = slotsUsed(play) + slotsOf(play, thing.entry) - play.state.run.slots;
  let best: Deal | undefined;
  for (const die of dice) {
    if (short <= 0 || slotsOf(play, die.entry) < short) continue;
    const gain = worth - worthOf(play, seat, thingOf(die));
    if (gain > (best?.gain ?? Math.max(least, LEAST_UPGRADE))) best = { gain, sells: die };
  }
  return best;
}

function saleFor({ sells }: Deal): LuckyMove | undefined {
  return sells && { type: 'sell', entry: sells.entry, uid: sells.uid };
}

export function shopMove(play: Play, seat: Seat): LuckyMove {
  const { shop, run } = play.state;
  let best = 0;
  let move: LuckyMove | undefined;
  for (const offer of shop.offers) {
    const deal = dealFor(play, seat, offer, best);
    if (!deal) continue;
    const price = priceOf(play, offer);
    if (deal.gain < price * LEAST_WORTH_A_DOLLAR || moneyRefusal(play, price) !== undefined) continue;
    best = deal.gain;
    move = saleFor(deal) ?? { type: 'buy', entry: offer.entry, kind: offer.kind };
  }
  if (move) return move;

  // No blind will give a use to what is only for the shop.
  const forShop = usableConsumables(play).find(({ entry }) =>
    play.content.get('consumables', entry).linked.when.every((moment) => moment === 'shop'),
  );
  if (forShop) return { type: 'use', entry: forShop.entry, uid: forShop.uid };
  const rerolls = shop.rerolls < MOST_REROLLS[seat.level] && rerollRefusal(play) === undefined;
  return { type: rerolls && run.money >= rerollPrice(play) * (1 + REROLL_RESERVE) ? 'reroll' : 'next' };
}

export function packMove(play: Play, seat: Seat): LuckyMove {
  const { contents = [], picks = 0 } = play.state.pack ?? {};
  let best = 0;
  let move: LuckyMove = { type: 'next' };
  for (const [place, thing] of contents.entries()) {
    const deal = thing.taken || picks === 0 ? undefined : dealFor(play, seat, thing, best);
    if (!deal) continue;
    best = deal.gain;
    move = saleFor(deal) ?? { type: 'take', place };
  }
  return move;
}
