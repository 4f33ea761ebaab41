import { useLocalStorage } from '@vueuse/core';
import { shallowRef, watch } from 'vue';
import type { InstalledMod, PackRef } from '../../../schemas/generated/pack.ts';
import { manifestField } from '../../packs/manifest.ts';
import type { PackSource } from '../../packs/source.ts';
import type { Loaded } from '../../play/client.ts';
import type { GameListing, PackReport } from '../../play/report.ts';
import { notify, notifyFailure } from '../../stage/ui/notices.ts';
import { keepArchives, openStored } from '../archives.ts';
import { read, write } from '../database.ts';
import { engine } from '../engine.ts';

export interface Mod extends InstalledMod {
  /** The version in use. */
  source: PackSource;
}

/** The installed mods in their order, and the games as they are with the enabled ones. */
export interface Shelf {
  mods: readonly Mod[];
  loaded: Loaded;
  games: GameListing[];
}

const VERSIONS_KEPT = 5;

/** Undefined until the stored mods have loaded. */
export const shelf = shallowRef<Shelf>();
/** The language of packs' texts. */
export const language = useLocalStorage('pipwright.language', navigator.language, { writeDefaults: false });

export function inUse({ versions }: InstalledMod): PackRef {
  return versions[0] as PackRef;
}

export function nameOf({ id, source }: Mod): string {
  return manifestField(source, 'name') ?? id;
}

/** Its game, version and authors. */
export function byline(within: Shelf, mod: Mod): string {
  const game = within.games.find(({ id }) => id === manifestField(mod.source, 'game'));
  return [game?.name, inUse(mod).version, reportOf(within, mod)?.manifest?.authors?.join(', ')]
    .filter(Boolean)
    .join(' · ');
}

export function reportOf({ loaded, mods }: Shelf, { id }: Pick<Mod, 'id'>): PackReport | undefined {
  return loaded.packs[mods.filter(({ enabled }) => enabled).findIndex((mod) => mod.id === id)];
}

/** Loads these mods, and stores nothing. */
export async function arrange(mods: readonly Mod[]): Promise<Shelf> {
  const chosen = (mod: Mod): PackSource => ({
    ...mod.source,
    settings: inUse(mod).settings,
    language: language.value,
  });
  const loaded = await engine.load(mods.filter(({ enabled }) => enabled).map(chosen));
  return { mods, loaded, games: await engine.ask(loaded, (service) => service.menu()) };
}

const otherTabs = new BroadcastChannel('pipwright.mods');
let changes: Promise<void> = Promise.resolve();

/** One at a time, each starting from the result of the last. */
function inTurn(work: (mods: readonly Mod[]) => Promise<readonly Mod[]>): Promise<void> {
  changes = changes
    .then(async () => void (shelf.value = await arrange(await work(shelf.value?.mods ?? []))))
    .catch((error: unknown) => notifyFailure('Your mods could not be loaded or changed.', error));
  return changes;
}

/** Makes the result of `work` the player's mods. Where that cannot be stored, it lasts as long as the page. */
export function changeMods(
  work: (mods: readonly Mod[]) => Promise<readonly Mod[]> | readonly Mod[],
): Promise<void> {
  return inTurn(async (before) => {
    const mods = (await work(before)).map((mod, order) => ({ ...mod, order }));
    await write(async (stores) => {
      const store = stores.objectStore('mods');
      for (const { id } of before) await store.delete(id);
      for (const { source: _source, ...mod } of mods) await store.put(mod);
      await keepArchives(
        stores,
        mods.map(({ source }) => source),
      );
    }).catch((error: unknown) =>
      notifyFailure('Your mods could not be stored, and last until you close this page.', error),
    );
    otherTabs.postMessage('changed');
    return mods;
  });
}

export function openShelf(): Promise<void> {
  return inTurn(async (known) => {
    const stored = await read((stores) => stores.objectStore('mods').getAll()).catch((error: unknown) => {
      notifyFailure('This browser lets Pipwright store nothing.', error);
      return known;
    });
    const open = async (mod: InstalledMod): Promise<Mod> => {
      const same = known.find((other) => inUse(other).hash === inUse(mod).hash && !other.source.refusal);
      return { ...mod, source: same?.source ?? (await openStored(inUse(mod))) };
    };
    return Promise.all(stored.toSorted((a, b) => a.order - b.order).map(open));
  });
}

otherTabs.addEventListener('message', () => void (shelf.value && openShelf()));
watch(language, () => void (shelf.value && inTurn(async (mods) => mods)));

/** The mod with another version in use. It keeps the others to go back to. */
export function withVersion(mod: Mod | undefined, ref: PackRef, source: PackSource): Mod {
  const others = mod?.versions.filter(({ hash }) => hash !== ref.hash) ?? [];
  return {
    order: 0,
    ...mod,
    id: ref.id,
    enabled: true,
    source,
    versions: [ref, ...others].slice(0, VERSIONS_KEPT),
  };
}

function alter(id: string, work: (mod: Mod) => Mod | Promise<Mod>): Promise<void> {
  return changeMods((mods) => Promise.all(mods.map((mod) => (mod.id === id ? work(mod) : mod))));
}

export function setEnabled(id: string, enabled: boolean): Promise<void> {
  return alter(id, (mod) => ({ ...mod, enabled }));
}

export function useVersion(ref: PackRef): Promise<void> {
  return alter(ref.id, async (mod) =>
    withVersion(mod, { ...ref, settings: inUse(mod).settings }, await openStored(ref)),
  );
}

/** Undefined gives the setting its default back. */
export function choose(id: string, key: string, value: number | string | boolean | undefined): Promise<void> {
  return alter(id, (mod) => {
    const others = Object.entries(inUse(mod).settings ?? {}).filter(([other]) => other !== key);
    const settings = Object.fromEntries(value === undefined ? others : [...others, [key, value]]);
    return { ...mod, versions: mod.versions.with(0, { ...inUse(mod), settings }) };
  });
}

export function moveMod(id: string, place: number): Promise<void> {
  return changeMods((mods) =>
    mods.filter((mod) => mod.id !== id).toSpliced(place, 0, ...mods.filter((mod) => mod.id === id)),
  );
}

export async function uninstall(mod: Mod): Promise<void> {
  const without = (mods: readonly Mod[]): Mod[] => mods.filter(({ id }) => id !== mod.id);
  await changeMods(without);
  const run = (): void => void changeMods((mods) => without(mods).toSpliced(mod.order, 0, mod));
  notify({ text: `${nameOf(mod)} is removed.`, action: { label: 'Undo', run } });
}
