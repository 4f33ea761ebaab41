// What the player has, and has room for.
import type { Draw, Given } from '../../../schemas/generated/lucky-dice.ts';
import type { Item } from '../../../schemas/generated/pack.ts';
import { EFFECT_LIMITS } from '../../effects/limits.ts';
import { move } from '../../effects/lineup.ts';
import type { Stream } from '../../effects/random.ts';
import { withUid } from '../../effects/state.ts';
import { need } from '../game.ts';
import type { Goods, Kind } from './content.ts';
import type { Play } from './play.ts';
import type { GoodsKind, Thing } from './state.ts';

const ONE_OF_EACH: readonly GoodsKind[] = ['dice', 'vouchers', 'modifiers'];
/** The rest of the limit on items is left to bosses, copies and the like. */
const MOST_HELD = EFFECT_LIMITS.items / 2;

export function heldDice({ effects }: Play): Item[] {
  return effects.roster.held('dice');
}

/** Those that have not been used. */
export function heldConsumables({ effects }: Play): Item[] {
  return effects.roster.held('consumables').filter(({ asleep }) => asleep);
}

export function thingOf({ kind, entry }: Item): Thing {
  return { kind: kind as GoodsKind, entry };
}

export function slotsOf({ content }: Play, die: string): number {
  return need(content.dice, die).linked.slots ?? 1;
}

export function slotsUsed(play: Play): number {
  return heldDice(play).reduce((used, { entry }) => used + slotsOf(play, entry), 0);
}

export function copiesHeld({ effects }: Play, { kind, key }: Goods): number {
  let count = 0;
  for (const { entry } of effects.roster.held(kind)) if (entry === key) count++;
  return count;
}

function mayHaveMore(play: Play, goods: Goods): boolean {
  const most = goods.linked.copies ?? (ONE_OF_EACH.includes(goods.kind) ? 1 : Infinity);
  return most === Infinity || copiesHeld(play, goods) < most;
}

/** Why the player cannot have this now, if they cannot. */
export function roomRefusal(play: Play, thing: Thing): string | undefined {
  const { run, effects } = play.state;
  if (!mayHaveMore(play, play.content.goods(thing))) return 'You cannot have another of these.';
  if (effects.instances.length + run.packs.length >= MOST_HELD) return 'You cannot carry any more.';
  if (thing.kind === 'consumables' && heldConsumables(play).length >= run.consumableSlots)
    return 'Your consumable slots are full. Use or sell one first.';
  const slots = thing.kind === 'dice' ? slotsOf(play, thing.entry) : 0;
  if (slots === 0 || slotsUsed(play) + slots <= run.slots) return undefined;
  return slots > 1
    ? `It needs ${slots} free slots. Sell a die first.`
    : 'Your slots are full. Sell a die first.';
}

export function discover({ state: { record }, content }: Play, kind: Kind, entry: string): void {
  const { address } = content.get(kind, entry);
  if (!record.found.includes(address)) record.found = record.found.concat(address);
}

export function gain(play: Play, { kind, entry }: Thing, price?: number): void {
  const { run } = play.state;
  discover(play, kind, entry);
  if (kind === 'shop-packs') {
    run.packs = [...run.packs, entry];
    return;
  }
  const uid = play.effects.add(kind, entry, kind === 'consumables');
  if (price !== undefined) run.paid = withUid(run.paid, uid, price, play.state.effects.nextUid);
}

/** False for what is locked, or kept out by the mode. */
function isInStock({ state, mode, content }: Play, goods: Goods): boolean {
  const given: Given = state.given;
  if ((goods.linked.unlock && given.locked?.includes(goods.key)) || mode.without?.includes(goods.key))
    return false;
  if (goods.kind !== 'dice' || mode.leastRarity === undefined) return true;
  return content.rarityOf(goods).linked.rank >= content.get('rarities', mode.leastRarity).linked.rank;
}

/** Draws things that the player could have, each unlike the others and unlike those in `beside`. */
export function drawGoods(play: Play, random: Stream, draw: Draw, beside: readonly Thing[] = []): Thing[] {
  const things = [...beside];
  const isWanted = (goods: Goods): boolean =>
    !things.some(({ kind, entry }) => entry === goods.key && kind === goods.kind) &&
    mayHaveMore(play, goods) &&
    isInStock(play, goods);
  for (let count = 0; count < draw.count; count++) {
    const goods = play.content.stock.draw(random, draw, isWanted);
    if (goods) things.push({ kind: goods.kind, entry: goods.key });
  }
  return things.slice(beside.length);
}

export function orderDice(play: Play, from: number, to: number): string | undefined {
  const [die, other] = [heldDice(play)[from], heldDice(play)[to]];
  if (!die || !other || die === other) return 'There is no other place like that among your dice.';
  move(play.state.effects, die.uid, other.uid);
  return void play.effects.settle();
}

/** Keeps the rules of each synergy in play for as long as its dice are held. */
export function matchSynergies(play: Play): void {
  const { effects, content } = play;
  if (content.actingSynergies.length === 0) return;
  const [dice, synergies] = [heldDice(play), effects.roster.held('synergies')];
  if (dice === play.matched.dice && synergies === play.matched.synergies) return effects.settle();
  const { roster } = effects;
  for (const synergy of content.actingSynergies) {
    const isWhole = synergy.linked.dice.every((die) => heldDice(play).some(({ entry }) => entry === die));
    const active = effects.roster.held('synergies').find(({ entry }) => entry === synergy.key);
    if (isWhole && !active) effects.add('synergies', synergy.key);
    if (active && !isWhole) effects.remove(active.uid);
    effects.settle();
  }
  if (effects.roster === roster) play.matched = { dice, synergies };
}
