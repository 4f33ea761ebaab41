import type { Item } from '../../../schemas/generated/pack.ts';
import { ON } from './events.ts';
import { heldConsumables, wareOf } from './inventory.ts';
import type { Play } from './play.ts';

const MOMENTS = {
  roll: 'before a roll',
  keep: 'while you choose a keep',
  farkle: 'on a Farkle',
  loss: 'when the blind is about to be lost',
  shop: 'in the shop',
};

function isItsMoment(play: Play, item: Item): boolean {
  const phase = play.state.phase === 'pack' ? 'shop' : play.state.phase;
  return wareOf(play, item).moments.some((moment) => moment === phase);
}

export function useRefusal(play: Play, item: Item): string | undefined {
  if (item.off) return `${item.name} is switched off.`;
  if (isItsMoment(play, item)) return play.objection(ON.mayUse, item.uid);
  const moments = wareOf(play, item).moments.map((moment) => MOMENTS[moment]);
  return `${item.name} can be used ${moments.join(' or ')}.`;
}

export function isUsable(play: Play, item: Item): boolean {
  return isItsMoment(play, item) && !useRefusal(play, item);
}

export function usableConsumables(play: Play): Item[] {
  return heldConsumables(play).filter((item) => isUsable(play, item));
}

/** The consumable leaves its slot, and comes into play awake. */
export function use(play: Play, item: Item): void {
  const { effects, state } = play;
  play.note?.('use', `Used ${item.name}`);
  effects.remove(item.uid);
  const uid = effects.add('consumables', item.entry);
  if (!play.content.get('consumables', item.entry).linked.lasts) state.run.using = uid;
  effects.settle();
  play.raise(ON.use, uid);
  play.deal = { kind: 'consumables', entry: item.entry, price: 0 };
  play.raise(ON.used);
}

export function discardUsed({ effects, state }: Play): void {
  const { using } = state.run;
  if (using === null) return;
  for (const { asker } of state.effects.questions)
    if (effects.roster.actor(asker)?.item.holder === using) return;
  state.run.using = null;
  effects.remove(using);
  effects.settle();
}
