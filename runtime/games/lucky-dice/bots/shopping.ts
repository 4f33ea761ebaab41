import type { Item } from '../../../../schemas/generated/pack.ts';
import type { Seat } from '../../study.ts';
import { usableConsumables } from '../consumables.ts';
import { heldConsumables, mayHaveMore, roomRefusal, trayOf, wareOf } from '../inventory.ts';
import type { Play } from '../play.ts';
import { moneyRefusal, priceOf, rerollPrice, rerollRefusal, wareOnOffer } from '../shop.ts';
import type { LuckyMove } from '../state.ts';
import type { Ware } from '../wares.ts';
import { wouldWeaken } from './punch.ts';

/** Worth is counted in blinds. A thing is bought if it is worth this much for each dollar. */
const LEAST_WORTH_A_DOLLAR = 0.01;
/** A die or a consumable is sold only for one that is worth this much more. */
const LEAST_UPGRADE = 0.3;
/** What is in a shop pack is not known before it is paid for. */
const WORTH_OF_PACK = 0.3;
/** A reroll must leave this many times its price. */
const REROLL_RESERVE = 3;
const MOST_REROLLS = { careless: 0, fair: 0, strong: 8 };

/** A bot's seat, and the uids of the dice that it has found too good to sell. */
export interface Shopper extends Seat {
  treasured: number[];
}

interface Deal {
  ware: Ware;
  gain: number;
  /** What has to go first. */
  sells: Item | undefined;
}

function worthOf({ worths, shuns }: Seat, { address, kind }: Ware): number {
  if (address === shuns) return -Infinity;
  return kind === 'shop-packs' ? WORTH_OF_PACK : (worths.get(address) ?? 0);
}

/** The items of which any one would make room for this ware, if it were sold. */
function inTheWayOf(play: Play, ware: Ware): Item[] {
  const { run } = play.state;
  if (!mayHaveMore(play, ware)) return [];
  if (ware.kind === 'consumables') {
    const held = heldConsumables(play);
    return held.length === run.consumableSlots ? held : [];
  }
  const { dice, wares, slots } = trayOf(play);
  const short = slots + ware.slots - run.slots;
  return ware.kind === 'dice' && short > 0 ? dice.filter((_, at) => wares[at]!.slots >= short) : [];
}

/** Undefined unless it gains more than `least`. */
function dealFor(play: Play, seat: Shopper, ware: Ware, least: number): Deal | undefined {
  const worth = worthOf(seat, ware);
  if (worth <= least) return undefined;
  if (roomRefusal(play, ware) === undefined) return { ware, gain: worth, sells: undefined };

  let best: Deal | undefined;
  for (const item of inTheWayOf(play, ware)) {
    const gain = worth - worthOf(seat, wareOf(play, item));
    if (gain > (best?.gain ?? Math.max(least, LEAST_UPGRADE)) && !seat.treasured.includes(item.uid))
      best = { ware, gain, sells: item };
  }
  return best;
}

/** True if the deal is off after a closer look at what it sells. */
function thinksBetter(play: Play, seat: Shopper, deal: Deal | undefined): boolean {
  if (!deal?.sells || !wouldWeaken(play, deal.sells, deal.ware)) return false;
  seat.treasured.push(deal.sells.uid);
  return true;
}

function saleFor({ sells }: Deal): LuckyMove | undefined {
  return sells && { type: 'sell', entry: sells.entry, uid: sells.uid };
}

/** No blind will give a use to such a consumable. */
export function onlyForShop(play: Play): Item | undefined {
  return usableConsumables(play).find((item) =>
    wareOf(play, item).moments.every((moment) => moment === 'shop'),
  );
}

/** Undefined when there is nothing more to buy. */
export function shopMove(play: Play, seat: Shopper): LuckyMove | undefined {
  const { shop, run } = play.state;
  let best: Deal | undefined;
  let move: LuckyMove | undefined;
  for (const offer of shop.offers) {
    const ware = wareOnOffer(play, offer);
    const deal = dealFor(play, seat, ware, best?.gain ?? 0);
    if (!deal) continue;
    const price = priceOf(play, offer, ware);
    if (deal.gain < price * LEAST_WORTH_A_DOLLAR || moneyRefusal(play, price) !== undefined) continue;
    best = deal;
    move = saleFor(deal) ?? { type: 'buy', entry: offer.entry, kind: offer.kind };
  }
  if (move) return thinksBetter(play, seat, best) ? shopMove(play, seat) : move;

  const rerolls = shop.rerolls < MOST_REROLLS[seat.level] && rerollRefusal(play) === undefined;
  return rerolls && run.money >= rerollPrice(play) * (1 + REROLL_RESERVE) ? { type: 'reroll' } : undefined;
}

export function packMove(play: Play, seat: Shopper): LuckyMove {
  const { contents = [], picks = 0 } = play.state.pack ?? {};
  let best: Deal | undefined;
  let move: LuckyMove = { type: 'next' };
  for (let place = 0; place < contents.length && picks !== 0; place++) {
    const { kind, entry, taken } = contents[place]!;
    const deal = taken ? undefined : dealFor(play, seat, play.content.ware(kind, entry), best?.gain ?? 0);
    if (!deal) continue;
    best = deal;
    move = saleFor(deal) ?? { type: 'take', place };
  }
  return thinksBetter(play, seat, best) ? packMove(play, seat) : move;
}
