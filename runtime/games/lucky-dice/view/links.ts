// Which dice work together. This is found by asking the dice, so it holds for any mod's.
import type { Item } from '../../../../schemas/generated/pack.ts';
import { cardOf, type Card } from '../../card.ts';
import { dialect } from '../dialect.ts';
import { gain, heldDice } from '../inventory.ts';
import type { Play } from '../play.ts';
import type { Thing } from '../state.ts';

/** One die copies or adjusts another. These are their uids. */
export interface Link {
  from: number;
  to: number;
}

export interface SynergyView extends Card {
  dice: { key: string; name: string; held: boolean }[];
}

const ADJUSTABLE = [...dialect.operations.values()].filter(({ adjustable }) => adjustable);

function worksOn(play: Play, die: Item, other: Item): boolean {
  const { effects } = play;
  const { items, actors } = effects.roster;
  const own = items.filter(({ holder }) => holder === die.uid);
  if (own.some(({ uid, entry }) => uid !== die.uid && entry === other.entry)) return true;
  const sources = items.filter(({ holder, off }) => holder === other.uid && !off);
  return ADJUSTABLE.some(({ name }) =>
    sources.some(
      (source) =>
        actors.get(source.uid)?.program.mayApply(name) &&
        own.some(({ uid }) => {
          const { shift, scale, repeats } = effects.adjust(name, 1, source, uid);
          return shift !== 0 || scale !== 1 || repeats !== 0;
        }),
    ),
  );
}

/** The links that one of the dice in `around` is part of. */
export function linksOf(play: Play, around = heldDice(play)): Link[] {
  const dice = heldDice(play).filter(({ off }) => !off);
  return dice.flatMap((die) =>
    dice
      .filter((other) => other !== die && (around.includes(die) || around.includes(other)))
      .filter((other) => play.rehearse(() => worksOn(play, die, other)).value)
      .map((other) => ({ from: die.uid, to: other.uid })),
  );
}

/** The names of the held dice that a die on offer would work with, or share a synergy with. */
export function partnersOf(play: Play, thing: Thing): string[] {
  if (thing.kind !== 'dice') return [];
  const { nextUid } = play.state.effects;
  const { value: links } = play.rehearse(() => {
    gain(play, play.content.ware(thing.kind, thing.entry));
    play.effects.settle();
    return linksOf(
      play,
      heldDice(play).filter(({ uid }) => uid === nextUid),
    );
  });
  const sets = play.content.synergies.filter(({ linked }) => linked.dice.includes(thing.entry));
  return heldDice(play)
    .filter(
      ({ uid, entry }) =>
        links.some(({ from, to }) => from === uid || to === uid) ||
        sets.some(({ linked }) => linked.dice.includes(entry)),
    )
    .map(({ name }) => name);
}

/** The synergies that the player holds a die of. */
export function synergiesOf(play: Play): SynergyView[] {
  const held = new Set(heldDice(play).map(({ entry }) => entry));
  return play.content.synergies
    .filter(({ linked }) => linked.dice.some((key) => held.has(key)))
    .map((synergy) => ({
      ...cardOf(synergy),
      dice: synergy.linked.dice.map((key) => ({
        key,
        name: play.content.get('dice', key).program.name,
        held: held.has(key),
      })),
    }));
}
