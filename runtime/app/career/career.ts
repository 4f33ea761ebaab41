import { useLocalStorage } from '@vueuse/core';
import type { Deed, Placement } from '../../../schemas/generated/pack.ts';
import type { JsonObject } from '../../../schemas/json.ts';
import type { Grant, Standing, Wish } from '../../games/career.ts';
import type { Loaded } from '../../play/client.ts';
import { notify } from '../../stage/ui/notices.ts';
import { read, write } from '../database.ts';
import { engine } from '../engine.ts';
import { addDeeds, readTotals, spend } from './ledger.ts';

/** For designers. Games that start with it count for no leaderboard. */
export const unlockAll = useLocalStorage('pipwright.unlock-all', false);
/** By game: what its lounge has noted for the next game. */
export const choices = useLocalStorage<Record<string, JsonObject>>('pipwright.choices', {});

/** Where storage cannot be read, nothing has been earned. */
export async function standingIn(game: string): Promise<Standing> {
  const time = Date.now();
  const isAll = unlockAll.value;
  return {
    totals: await read((stores) => readTotals(stores, game)).catch(() => ({})),
    time,
    unlockAll: isAll,
  };
}

export function announce(deeds: readonly Deed[]): void {
  const [text, ...others] = deeds.flatMap((deed) => deed.text ?? []);
  if (text) notify({ text, detail: others.join(' · '), lasting: true });
}

/** Pays for a wish. If it cannot be granted, the player is told why. */
export async function makeWish(
  loaded: Loaded,
  game: string,
  wish: Wish,
): Promise<(Grant & { standing: Standing }) | undefined> {
  const standing = await standingIn(game);
  const grant = await engine.ask(loaded, async (service) => service.grant(game, standing, wish));
  if (typeof grant === 'string') return void notify({ text: grant });
  if (grant.deeds.length > 0 && !(await write((stores) => spend(stores, game, grant.deeds))))
    return void notify({ text: 'What this costs has just been spent, here or in another tab.' });
  announce(grant.deeds);
  return { ...grant, standing };
}

/** Pays what the totals, and these places on a hub's boards, have earned. */
export async function collect(loaded: Loaded, game: string, placements: Placement[] = []): Promise<void> {
  const standing = await standingIn(game);
  const deeds = await engine.ask(loaded, (service) => service.due(game, standing, placements));
  if (deeds.length > 0) announce(await write((stores) => addDeeds(stores, game, deeds)));
}
