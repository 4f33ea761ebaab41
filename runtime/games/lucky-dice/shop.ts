import type { Draw } from '../../../schemas/generated/lucky-dice.ts';
import type { Item } from '../../../schemas/generated/pack.ts';
import type { GameEvent } from '../../effects/events.ts';
import { removed } from '../../effects/lists.ts';
import { roundDown, saturate } from '../../effects/numbers.ts';
import { between, stream, type Stream } from '../../effects/random.ts';
import { valueAtUid } from '../../effects/state.ts';
import { ON } from './events.ts';
import { copiesHeld, drawWares, gain, heldConsumables, heldDice, roomRefusal, wareOf } from './inventory.ts';
import type { Play } from './play.ts';
import { STREAMS, type Offer } from './state.ts';
import type { Ware } from './wares.ts';

export function openShop(play: Play, offers?: Offer[]): void {
  const { state } = play;
  state.phase = 'shop';
  state.shop = { offers: offers ?? restock(play, 0, []), rerolls: 0, opened: 0 };
  play.raise(ON.shop);
}

export function closeShop(play: Play): void {
  play.dismiss('tags');
  play.state.shop = { offers: [], rerolls: 0, opened: 0 };
}

/** `beside` has the wares that are on offer already, and gets the new ones. */
export function drawOffers(
  play: Play,
  random: Stream,
  shelf: Draw,
  beside: Ware[],
  offers: Offer[] = [],
): Offer[] {
  const from = beside.length;
  drawWares(play, random, shelf, beside);
  for (let at = from; at < beside.length; at++) {
    const { kind, entry, price } = beside[at]!;
    offers.push({ kind, entry, price: between(random, price.min, price.max), stays: shelf.stays ?? false });
  }
  return offers;
}

export function wareOnOffer({ content }: Play, { kind, entry }: Offer): Ware {
  return content.ware(kind, entry);
}

function restock(play: Play, rerolls: number, staying: readonly Offer[]): Offer[] {
  const { run, blind, effects } = play.state;
  const random = stream(effects.seed, STREAMS.shop, run.ante, blind.index, rerolls);
  const beside: Ware[] = [];
  const offers: Offer[] = [];
  for (const offer of staying) beside.push(wareOnOffer(play, offer));
  for (const shelf of play.mode.shop.shelves)
    if (rerolls === 0 || !shelf.stays) drawOffers(play, random, shelf, beside, offers);
  for (const offer of staying) offers.push(offer);
  return offers;
}

function askPrice(play: Play, question: GameEvent, { kind, entry }: Ware, price: number): number {
  play.deal = { kind, entry, price };
  play.ask(question);
  return play.deal.price;
}

export function priceOf(play: Play, offer: Offer, ware = wareOnOffer(play, offer)): number {
  const { priceFactor } = ware;
  let { price } = offer;
  if (priceFactor !== 1)
    for (let copies = copiesHeld(play, ware); copies > 0; copies--) price = roundDown(price * priceFactor);
  return askPrice(play, ON.price, ware, price);
}

export function rerollPrice(play: Play): number {
  const { rerollPrice: first, rerollStep } = play.mode.shop;
  play.deal.price = saturate(first + rerollStep * play.state.shop.rerolls);
  play.ask(ON.rerollPrice);
  return play.deal.price;
}

export function sellable(play: Play): Item[] {
  return [...heldDice(play), ...heldConsumables(play)];
}

/** What was not bought counts as bought at its lowest price. */
export function sellPrice(play: Play, item: Item): number {
  const { sellShare, minSellPrice } = play.mode.shop;
  const ware = wareOf(play, item);
  const paid = valueAtUid(play.state.run.paid, item.uid) ?? ware.price.min;
  return askPrice(play, ON.sellPrice, ware, Math.max(minSellPrice, roundDown(paid * sellShare)));
}

export function moneyRefusal(play: Play, price: number): string | undefined {
  const { money } = play.state.run;
  play.deal.price = price;
  return play.objection(ON.maySpend) ?? (price > money ? `You need $${price - money} more.` : undefined);
}

export function buyRefusal(play: Play, offer: Offer): string | undefined {
  const ware = wareOnOffer(play, offer);
  return moneyRefusal(play, priceOf(play, offer, ware)) ?? roomRefusal(play, ware);
}

export function rerollRefusal(play: Play): string | undefined {
  return moneyRefusal(play, rerollPrice(play));
}

function spend({ state: { run, record } }: Play, price: number): void {
  run.money -= price;
  record.spent = saturate(record.spent + price);
}

export function buy(play: Play, offer: Offer): void {
  const { state } = play;
  const ware = wareOnOffer(play, offer);
  const price = priceOf(play, offer, ware);
  spend(play, price);
  const { offers, rerolls, opened } = state.shop;
  state.shop = { offers: removed(offers, offers.indexOf(offer)), rerolls, opened };
  play.note?.('trade', `Bought ${ware.goods.program.name} for $${price}`);
  gain(play, ware, price);
  play.effects.settle();
  play.raise(ON.buy);
}

export function sell(play: Play, item: Item): void {
  const { run } = play.state;
  const price = sellPrice(play, item);
  run.money = saturate(run.money + price);
  play.note?.('trade', `Sold ${item.name} for $${price}`);
  play.raise(ON.sell);
  play.effects.remove(item.uid);
  play.effects.settle();
}

export function reroll(play: Play): void {
  const { state } = play;
  const price = rerollPrice(play);
  const rerolls = state.shop.rerolls + 1;
  const staying = state.shop.offers.filter(({ stays }) => stays);
  spend(play, price);
  state.shop = { ...state.shop, offers: restock(play, rerolls, staying), rerolls };
  play.note?.('trade', `Rerolled the shop for $${price}`);
  play.raise(ON.reroll);
}
