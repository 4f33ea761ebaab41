import type { Item } from '../../../schemas/generated/pack.ts';
import { heldConsumables, thingOf } from './inventory.ts';
import type { Play } from './play.ts';

const MOMENTS = {
  roll: 'before a roll',
  keep: 'while you choose a keep',
  farkle: 'on a Farkle',
  loss: 'when the blind is about to be lost',
  shop: 'in the shop',
};

export function useRefusal(play: Play, { entry, uid, name, off }: Item): string | undefined {
  const { when } = play.content.get('consumables', entry).linked;
  const phase = play.state.phase === 'pack' ? 'shop' : play.state.phase;
  if (off) return `${name} is switched off.`;
  if (when.some((moment) => moment === phase)) return play.objection('mayUse', uid);
  return `${name} can be used ${when.map((moment) => MOMENTS[moment]).join(' or ')}.`;
}

export function usableConsumables(play: Play): Item[] {
  return heldConsumables(play).filter((item) => !useRefusal(play, item));
}

/** The consumable leaves its slot, and comes into play awake. */
export function use(play: Play, item: Item): void {
  const { effects, state } = play;
  play.note('use', `Used ${item.name}`);
  effects.remove(item.uid);
  const uid = effects.add('consumables', item.entry);
  if (!play.content.get('consumables', item.entry).linked.lasts) state.run.using = uid;
  effects.settle();
  play.raise('use', uid);
  play.deal = { ...thingOf(item), price: 0 };
  play.raise('used');
}

export function discardUsed({ effects, state }: Play): void {
  const { using } = state.run;
  if (using === null || state.effects.questions.some(({ asker }) => asker === using)) return;
  state.run.using = null;
  effects.remove(using);
  effects.settle();
}
