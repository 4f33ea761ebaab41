import type { Item } from '../../../schemas/generated/pack.ts';
import { roundDown, saturate } from '../../effects/numbers.ts';
import { between, pickOne, pickWeighted, stream, type Stream } from '../../effects/random.ts';
import { need } from '../game.ts';
import type { Play } from './play.ts';
import { STREAMS, type Offer } from './state.ts';

export function heldDice({ effects }: Play): Item[] {
  return effects.roster.held('dice');
}

export function slotsOf({ content }: Play, die: string): number {
  return need(content.dice, die).linked.slots ?? 1;
}

export function slotsUsed(play: Play): number {
  return heldDice(play).reduce((used, { entry }) => used + slotsOf(play, entry), 0);
}

export function lowestPrice({ content }: Play, die: string): number {
  return need(content.rarities, need(content.dice, die).linked.rarity).linked.price.min;
}

export function gainDie(play: Play, die: string, price: number): void {
  const { run } = play.state;
  run.paid = { ...run.paid, [play.effects.add('dice', die)]: price };
}

export function openShop(play: Play, offers?: Offer[]): void {
  const { state } = play;
  state.phase = 'shop';
  state.shop = { offers: offers ?? drawOffers(play, 0), rerolls: 0 };
  play.raise('shop');
}

function drawOffers(play: Play, rerolls: number): Offer[] {
  const { run, blind, effects } = play.state;
  const random = stream(effects.seed, STREAMS.shop, run.ante, blind.index, rerolls);
  const taken = new Set(heldDice(play).map(({ entry }) => entry));
  const offers: Offer[] = [];
  while (offers.length < play.mode.shop.offers) {
    const offer = drawOffer(play, random, taken);
    if (!offer) break;
    taken.add(offer.die);
    offers.push(offer);
  }
  return offers;
}

/** A rarity with nothing left to offer gives way to the nearest one, and the commoner on a tie. */
function drawOffer(
  { content: { shelves } }: Play,
  random: Stream,
  taken: ReadonlySet<string>,
): Offer | undefined {
  const drawn = pickWeighted(random, shelves, ({ rarity }) => rarity.linked.weight)?.rarity.linked;
  if (!drawn) return undefined;
  const apart = ({ rarity: { linked } }: (typeof shelves)[number]): number =>
    linked === drawn ? -1 : Math.abs(linked.rank - drawn.rank);
  const [shelf] = shelves
    .filter(({ dice }) => dice.some((die) => !taken.has(die)))
    .sort((a, b) => apart(a) - apart(b));
  if (!shelf) return undefined;

  for (;;) {
    const die = pickOne(random, shelf.dice);
    const { min, max } = shelf.rarity.linked.price;
    if (die !== undefined && !taken.has(die)) return { die, price: between(random, min, max) };
  }
}

function askPrice(play: Play, price: number, die: string | null): number {
  Object.assign(play.sale, { price, die });
  play.ask('price');
  return play.sale.price;
}

export function priceOf(play: Play, { price, die }: Offer): number {
  return askPrice(play, price, die);
}

export function rerollPrice(play: Play): number {
  const { rerollPrice: first, rerollStep } = play.mode.shop;
  return askPrice(play, saturate(first + rerollStep * play.state.shop.rerolls), null);
}

export function sellPrice(play: Play, uid: number): number {
  const { sellShare, minSellPrice } = play.mode.shop;
  return Math.max(minSellPrice, roundDown((play.state.run.paid[uid] ?? 0) * sellShare));
}

function moneyRefusal({ state }: Play, price: number): string | undefined {
  return price > state.run.money ? `You need $${price - state.run.money} more.` : undefined;
}

export function buyRefusal(play: Play, offer: Offer): string | undefined {
  const slots = slotsOf(play, offer.die);
  if (slots > 0 && slotsUsed(play) + slots > play.state.run.slots)
    return 'Your slots are full. Sell a die first.';
  return moneyRefusal(play, priceOf(play, offer));
}

export function rerollRefusal(play: Play): string | undefined {
  return moneyRefusal(play, rerollPrice(play));
}

export function buy(play: Play, offer: Offer): void {
  const { state } = play;
  const price = priceOf(play, offer);
  state.run.money -= price;
  state.shop = { ...state.shop, offers: state.shop.offers.filter((other) => other !== offer) };
  const text = `Bought ${need(play.content.dice, offer.die).program.name} for $${price}`;
  play.trace?.push({ type: 'note', note: 'trade', text });
  gainDie(play, offer.die, price);
  play.effects.settle();
}

export function sell(play: Play, { uid, name }: Item): void {
  const { run } = play.state;
  const price = sellPrice(play, uid);
  run.money = saturate(run.money + price);
  play.trace?.push({ type: 'note', note: 'trade', text: `Sold ${name} for $${price}` });
  play.effects.remove(uid);
  play.effects.settle();
}

export function reroll(play: Play): void {
  const { state } = play;
  const price = rerollPrice(play);
  const rerolls = state.shop.rerolls + 1;
  state.run.money -= price;
  state.shop = { offers: drawOffers(play, rerolls), rerolls };
  play.trace?.push({ type: 'note', note: 'trade', text: `Rerolled the shop for $${price}` });
}
