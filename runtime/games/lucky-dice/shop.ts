import type { Draw } from '../../../schemas/generated/lucky-dice.ts';
import type { Item } from '../../../schemas/generated/pack.ts';
import { roundDown, saturate } from '../../effects/numbers.ts';
import { between, stream, type Stream } from '../../effects/random.ts';
import { copiesHeld, drawGoods, gain, heldConsumables, heldDice, roomRefusal, thingOf } from './inventory.ts';
import type { Play } from './play.ts';
import { STREAMS, type Offer, type Thing } from './state.ts';

export function lowestPrice({ content }: Play, thing: Thing): number {
  return content.stock.priceRange(content.goods(thing)).min;
}

export function openShop(play: Play, offers?: Offer[]): void {
  const { state } = play;
  state.phase = 'shop';
  state.shop = { offers: offers ?? restock(play, 0, []), rerolls: 0, opened: 0 };
  play.raise('shop');
}

export function closeShop(play: Play): void {
  play.dismiss('tags');
  play.state.shop = { offers: [], rerolls: 0, opened: 0 };
}

export function drawOffers(play: Play, random: Stream, shelf: Draw, beside: readonly Offer[]): Offer[] {
  const { content } = play;
  return drawGoods(play, random, shelf, beside).map((thing) => {
    const { min, max } = content.stock.priceRange(content.goods(thing));
    return {
      kind: thing.kind,
      entry: thing.entry,
      price: between(random, min, max),
      stays: shelf.stays ?? false,
    };
  });
}

function restock(play: Play, rerolls: number, staying: readonly Offer[]): Offer[] {
  const { run, blind, effects } = play.state;
  const random = stream(effects.seed, STREAMS.shop, run.ante, blind.index, rerolls);
  const offers: Offer[] = [];
  for (const shelf of play.mode.shop.shelves) {
    if (rerolls === 0 || !shelf.stays)
      offers.push(...drawOffers(play, random, shelf, [...offers, ...staying]));
  }
  return [...offers, ...staying];
}

function askPrice(
  play: Play,
  question: 'price' | 'sellPrice',
  { kind, entry }: Thing,
  price: number,
): number {
  play.deal = { kind, entry, price };
  play.ask(question);
  return play.deal.price;
}

export function priceOf(play: Play, offer: Offer): number {
  const goods = play.content.goods(offer);
  const { priceFactor = 1 } = goods.linked;
  let { price } = offer;
  for (let copies = copiesHeld(play, goods); copies > 0; copies--) price = roundDown(price * priceFactor);
  return askPrice(play, 'price', offer, price);
}

export function rerollPrice(play: Play): number {
  const { rerollPrice: first, rerollStep } = play.mode.shop;
  play.deal.price = saturate(first + rerollStep * play.state.shop.rerolls);
  play.ask('rerollPrice');
  return play.deal.price;
}

export function sellable(play: Play): Item[] {
  return [...heldDice(play), ...heldConsumables(play)];
}

/** What was not bought counts as bought at its lowest price. */
export function sellPrice(play: Play, item: Item): number {
  const { sellShare, minSellPrice } = play.mode.shop;
  const thing = thingOf(item);
  const paid = play.state.run.paid[item.uid] ?? lowestPrice(play, thing);
  return askPrice(play, 'sellPrice', thing, Math.max(minSellPrice, roundDown(paid * sellShare)));
}

export function moneyRefusal(play: Play, price: number): string | undefined {
  const { money } = play.state.run;
  play.deal.price = price;
  return play.objection('maySpend') ?? (price > money ? `You need $${price - money} more.` : undefined);
}

export function buyRefusal(play: Play, offer: Offer): string | undefined {
  return moneyRefusal(play, priceOf(play, offer)) ?? roomRefusal(play, offer);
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
  const price = priceOf(play, offer);
  spend(play, price);
  const { offers, rerolls, opened } = state.shop;
  state.shop = { offers: offers.filter((other) => other !== offer), rerolls, opened };
  play.note('trade', `Bought ${play.content.goods(offer).program.name} for $${price}`);
  gain(play, offer, price);
  play.effects.settle();
  play.raise('buy');
}

export function sell(play: Play, item: Item): void {
  const { run } = play.state;
  const price = sellPrice(play, item);
  run.money = saturate(run.money + price);
  play.note('trade', `Sold ${item.name} for $${price}`);
  play.raise('sell');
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
  play.note('trade', `Rerolled the shop for $${price}`);
  play.raise('reroll');
}
