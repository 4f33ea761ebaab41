import gt from 'semver/functions/gt.js';
import valid from 'semver/functions/valid.js';
import { shallowRef } from 'vue';
import type { PackListing } from '../../../schemas/generated/pack.ts';
import { isObject, own, valueAt } from '../../../schemas/json.ts';
import { manifestOf } from '../../packs/manifest.ts';
import { inRange } from '../../packs/order.ts';
import type { PackSource } from '../../packs/source.ts';
import type { HubClient } from '../../play/hub-client.ts';
import { hub } from '../../stage/online/connection.ts';
import { goTo } from '../../stage/route.ts';
import { install, rejected } from '../mods/install.ts';
import { inUse, reportOf, shelf, type Mod } from '../mods/shelf.ts';

/** The hub's listings of the mods that came from it. */
const listings = shallowRef<readonly PackListing[]>([]);

export function isNewer({ version }: PackListing, mod: Mod): boolean {
  return valid(version) !== null && valid(inUse(mod).version) !== null && gt(version, inUse(mod).version);
}

export function updateOf(mod: Mod): PackListing | undefined {
  return listings.value.find(
    (listing) => listing.id === mod.id && mod.hub === hub.value?.address && isNewer(listing, mod),
  );
}

/** Tells the hub of no mods but its own. If it is down, there are no notices. */
export async function checkForUpdates(): Promise<void> {
  const client = hub.value;
  const ids = shelf.value?.mods
    .flatMap((mod) => (client && mod.hub === client.address ? [mod.id] : []))
    .join();
  if (client && ids)
    listings.value = (await client.call('packs', { ids }).catch(() => ({ packs: [] }))).packs;
}

function suitsAll(mod: Mod, needers: readonly PackSource[]): boolean {
  return needers.every(({ files }) => {
    const needs = valueAt(manifestOf(files), ['dependencies']);
    return inRange(inUse(mod).version, String((isObject(needs) && own(needs, mod.id)) || '*'));
  });
}

/** Installs the latest version with all that it needs. A dependency that is here already stays, if it suits. */
export async function installFromHub(client: HubClient, id: string): Promise<void> {
  const { packs } = await client.call('plan', { id });
  const sources = await Promise.all(packs.map((ref) => client.download(ref)));
  const wanted = sources.filter((_, at) => {
    const mod = shelf.value?.mods.find((other) => other.id === packs[at]?.id);
    return at === 0 || !mod?.enabled || !suitsAll(mod, sources);
  });
  await install(wanted.reverse(), { hub: client.address });
  if (rejected.value.length > 0 || (shelf.value && !reportOf(shelf.value, { id })?.loaded)) goTo('mods');
}
