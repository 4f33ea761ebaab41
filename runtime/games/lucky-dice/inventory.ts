// What the player has, and has room for.
import type { Draw, Given } from '../../../schemas/generated/lucky-dice.ts';
import type { Item } from '../../../schemas/generated/pack.ts';
import { EFFECT_LIMITS } from '../../effects/limits.ts';
import { move } from '../../effects/lineup.ts';
import type { Stream } from '../../effects/random.ts';
import { plus } from '../../effects/lists.ts';
import { KINDS } from './content.ts';
import type { Play } from './play.ts';
import type { Ware } from './wares.ts';

/** The rest of the limit on items is left to bosses, copies and the like. */
const MOST_HELD = EFFECT_LIMITS.items / 2;
const DICE = KINDS.indexOf('dice');
const CONSUMABLES = KINDS.indexOf('consumables');
const SYNERGIES = KINDS.indexOf('synergies');

/** The held dice, with what follows from them. */
export interface Tray {
  dice: Item[];
  wares: Ware[];
  slots: number;
}

export function heldDice({ effects }: Play): Item[] {
  return effects.roster.heldAt(DICE);
}

export function holdsAll(play: Play, dice: readonly string[]): boolean {
  return dice.every((die) => heldDice(play).some(({ entry }) => entry === die));
}

export function trayOf(play: Play): Tray {
  const dice = heldDice(play);
  if (dice === play.tray.dice) return play.tray;
  const wares = dice.map((die) => wareOf(play, die));
  return (play.tray = { dice, wares, slots: wares.reduce((used, { slots }) => used + slots, 0) });
}

/** Those that have not been used. */
export function heldConsumables({ effects }: Play): Item[] {
  const held = effects.roster.heldAt(CONSUMABLES);
  return held.every(({ asleep }) => asleep) ? held : held.filter(({ asleep }) => asleep);
}

export function wareOf({ content }: Play, { kind, entry }: Item): Ware {
  return content.ware(kind, entry);
}

export function copiesHeld({ effects }: Play, ware: Ware): number {
  let count = 0;
  for (const { entry } of effects.roster.heldAt(ware.kindRank)) if (entry === ware.entry) count++;
  return count;
}

export function mayHaveMore(play: Play, ware: Ware): boolean {
  return ware.mostCopies === Infinity || copiesHeld(play, ware) < ware.mostCopies;
}

/** Why the player cannot have this now, if they cannot. */
export function roomRefusal(play: Play, ware: Ware): string | undefined {
  const { run, effects } = play.state;
  const { kind, slots } = ware;
  if (!mayHaveMore(play, ware)) return 'You cannot have another of these.';
  if (effects.instances.length + run.packs.length >= MOST_HELD) return 'You cannot carry any more.';
  if (kind === 'consumables' && heldConsumables(play).length >= run.consumableSlots)
    return 'Your consumable slots are full. Use or sell one first.';
  if (slots === 0 || trayOf(play).slots + slots <= run.slots) return undefined;
  return slots > 1
    ? `It needs ${slots} free slots. Sell a die first.`
    : 'Your slots are full. Sell a die first.';
}

export function discover({ state: { record } }: Play, address: string): void {
  // Unlike `includes`, this compares interned texts by their address alone.
  for (const found of record.found) if (found === address) return;
  record.found = plus(record.found, address);
}

export function gain(play: Play, { kind, entry, address }: Ware, price?: number): void {
  const { run } = play.state;
  discover(play, address);
  if (kind === 'shop-packs') {
    run.packs = plus(run.packs, entry);
    return;
  }
  const uid = play.effects.add(kind, entry, kind === 'consumables');
  if (price !== undefined && (kind === 'dice' || kind === 'consumables'))
    run.paid = plus(run.paid, { uid, value: price });
}

/** False for what is locked, or kept out by the mode. */
function isInStock({ state, mode, content }: Play, { kind, entry, mayBeLocked, rarity }: Ware): boolean {
  const given: Given = state.given;
  if ((mayBeLocked && given.locked?.includes(entry)) || mode.without?.includes(entry)) return false;
  if (kind !== 'dice' || mode.leastRarity === undefined) return true;
  return rarity.linked.rank >= content.get('rarities', mode.leastRarity).linked.rank;
}

/** Adds things that the player could have to `drawn`, each unlike all the others there, and returns it. */
export function drawWares(play: Play, random: Stream, draw: Draw, drawn: Ware[] = []): Ware[] {
  const isWanted = (ware: Ware): boolean => {
    for (const other of drawn) if (other === ware) return false;
    return mayHaveMore(play, ware) && isInStock(play, ware);
  };
  for (let count = draw.count; count > 0; count--) {
    const ware = play.content.stock.draw(random, draw, isWanted);
    if (ware) drawn.push(ware);
  }
  return drawn;
}

export function orderDice(play: Play, from: number, to: number): string | undefined {
  const [die, other] = [heldDice(play)[from], heldDice(play)[to]];
  if (!die || !other || die === other) return 'There is no other place like that among your dice.';
  move(play.effects, die.uid, other.uid);
  return void play.effects.settle();
}

/** Keeps the rules of each synergy in play for as long as its dice are held. */
export function matchSynergies(play: Play): void {
  const { effects, content } = play;
  if (content.actingSynergies.length === 0) return;
  const { roster } = effects;
  const { dice, synergies } = play.matched;
  if (dice === roster.heldAt(DICE) && synergies === roster.heldAt(SYNERGIES)) effects.settle();
  else rematchSynergies(play);
}

/** A synergy that enters may take dice away or give some, so this goes on until they agree. */
function rematchSynergies(play: Play): void {
  const { effects, content } = play;
  const { run } = play.state;
  for (let version = -1; version !== effects.roster.version;) {
    ({ version } = effects.roster);
    for (const { key, linked } of content.actingSynergies) {
      const isWhole = holdsAll(play, linked.dice);
      if (isWhole !== run.synergies.includes(key)) {
        run.synergies = isWhole ? plus(run.synergies, key) : run.synergies.filter((other) => other !== key);
        const active = effects.roster.heldAt(SYNERGIES).find(({ entry }) => entry === key);
        if (isWhole) effects.add('synergies', key);
        else if (active) effects.remove(active.uid);
      }
      effects.settle();
    }
  }
  play.matched = { dice: heldDice(play), synergies: effects.roster.heldAt(SYNERGIES) };
}
