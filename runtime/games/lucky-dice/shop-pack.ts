import { replaced } from '../../effects/lists.ts';
import { stream } from '../../effects/random.ts';
import { drawWares, gain, roomRefusal } from './inventory.ts';
import type { Play } from './play.ts';
import { STREAMS } from './state.ts';
import type { Ware } from './wares.ts';

/** A pack with no choice in it hands over at once all that there is room for. */
export function openPack(play: Play, entry: string): void {
  const { state, effects } = play;
  const { run, blind, shop } = state;
  const pack = play.content.get('shop-packs', entry);
  const { linked, program } = pack;
  const random = stream(state.effects.seed, STREAMS.pack, run.ante, blind.index, shop.opened);
  const things: Ware[] = [];
  for (const draw of linked.draws) drawWares(play, random, draw, things);

  state.shop = { offers: shop.offers, rerolls: shop.rerolls, opened: shop.opened + 1 };
  state.phase = 'pack';
  const contents = things.map(({ kind, entry }) => ({ kind, entry, taken: false }));
  state.pack = { entry, contents, picks: Math.min(things.length, linked.choose ?? Infinity) };
  play.note?.('open', `Opened ${program.name}`);
  play.bringIn(pack);
  effects.settle();
  if (linked.choose !== undefined) return;
  for (const place of things.keys()) if (!takeRefusal(play, place)) take(play, place);
}

export function takeRefusal(play: Play, place: number): string | undefined {
  const { contents = [], picks = 0 } = play.state.pack ?? {};
  const thing = contents[place];
  return !thing || thing.taken || picks === 0
    ? 'That is not there to take.'
    : roomRefusal(play, play.content.ware(thing.kind, thing.entry));
}

export function take(play: Play, place: number): void {
  const { state } = play;
  const { pack } = state;
  const thing = pack?.contents[place];
  if (!thing) return;
  state.pack = {
    entry: pack.entry,
    contents: replaced(pack.contents, place, { kind: thing.kind, entry: thing.entry, taken: true }),
    picks: pack.picks - 1,
  };
  const ware = play.content.ware(thing.kind, thing.entry);
  play.note?.('trade', `Got ${ware.goods.program.name}`);
  gain(play, ware);
  play.effects.settle();
}

export function closePack(play: Play): void {
  play.state.pack = null;
  play.state.phase = 'shop';
  play.dismiss('shop-packs');
  play.effects.settle();
}
