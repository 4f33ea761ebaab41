// A profile is a named choice of mods, with their versions, order and settings.
import type { Profile } from '../../../schemas/generated/pack.ts';
import { openStored } from '../archives.ts';
import { read, write } from '../database.ts';
import { changeMods, inUse, withVersion, type Mod } from './shelf.ts';

export function packsOf(mods: readonly Mod[]): Profile['packs'] {
  return mods.filter(({ enabled }) => enabled).map(inUse);
}

export function isActive({ packs }: Profile, mods: readonly Mod[]): boolean {
  const text = (refs: Profile['packs']): string =>
    JSON.stringify(refs.map(({ hash, settings }) => [hash, Object.entries(settings ?? {}).sort()]));
  return text(packs) === text(packsOf(mods));
}

export function listProfiles(): Promise<Profile[]> {
  return read((stores) => stores.objectStore('profiles').getAll());
}

export async function putProfile(profile: Profile): Promise<void> {
  await write((stores) => stores.objectStore('profiles').put(profile));
}

export function deleteProfile({ name }: Profile): Promise<void> {
  return write((stores) => stores.objectStore('profiles').delete(name));
}

/** Installs what is missing of it. The other mods are switched off, and stay. */
export function useProfile({ packs }: Profile): Promise<void> {
  return changeMods(async (mods) => {
    const chosen = new Map<string, Mod>();
    for (const ref of packs)
      chosen.set(
        ref.id,
        withVersion(
          mods.find(({ id }) => id === ref.id),
          ref,
          await openStored(ref),
        ),
      );
    const others = mods.filter(({ id }) => !chosen.has(id));
    return [...chosen.values(), ...others.map((mod) => ({ ...mod, enabled: false }))];
  });
}
