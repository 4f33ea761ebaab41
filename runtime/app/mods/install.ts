import { shallowRef } from 'vue';
import type { PackSource } from '../../packs/source.ts';
import { refOf } from '../../play/archive.ts';
import type { PackReport } from '../../play/report.ts';
import { goTo } from '../../stage/route.ts';
import { notify } from '../../stage/ui/notices.ts';
import { read, write } from '../database.ts';
import { IS_SITE, openSitePack, sitePacks } from '../site.ts';
import {
  arrange,
  changeMods,
  inUse,
  nameOf,
  reportOf,
  setEnabled,
  shelf,
  withVersion,
  type Mod,
  type Shelf,
} from './shelf.ts';

/** The packs of the latest pick that were not installed. */
export const rejected = shallowRef<readonly PackReport[]>([]);

/** A pack as it would be if it were installed. */
export interface Offer {
  mod: Mod;
  shelf: Shelf;
  report: PackReport | undefined;
  /** The installed mod that it would take the place of. */
  old: Mod | undefined;
}

/** Where to look for its updates. */
type Origin = Pick<Mod, 'url' | 'hub'>;

/** An update keeps its mod's place and settings. */
function added(
  mods: readonly Mod[],
  source: PackSource,
  origin: Origin = {},
): { mods: Mod[]; mod: Mod; old?: Mod } {
  const ref = refOf(source);
  const old = mods.find(({ id }) => id === ref.id);
  const id = ref.id || `${source.name} ${mods.length}`;
  const mod = {
    ...withVersion(old, { ...ref, id, settings: old && inUse(old).settings }, source),
    url: origin.url,
    hub: origin.hub,
  };
  return { mods: old ? mods.with(mods.indexOf(old), mod) : [...mods, mod], mod, old };
}

export async function offerOf(source: PackSource): Promise<Offer> {
  const { mods, mod, old } = added(shelf.value?.mods ?? [], source);
  const trial = await arrange(mods);
  return { mod, old, shelf: trial, report: reportOf(trial, mod) };
}

/** A pack that does not load is still installed, as it may lack only a dependency. But it replaces none that loads. */
export async function install(
  sources: readonly PackSource[],
  origin: Origin = {},
  quietly = false,
): Promise<void> {
  const news = new Map<PackSource, string>();
  let earlier: Shelf | undefined;
  await changeMods(async (before) => {
    earlier = shelf.value;
    const worked = (old?: Mod): boolean =>
      !!old && !!shelf.value && reportOf(shelf.value, old)?.loaded !== false;
    // They are tried together, since one may need another.
    const all = sources.reduce((mods, source) => added(mods, source, origin).mods, before);
    const trial = await arrange(all);
    const refused: PackReport[] = [];
    const kept = all.flatMap((mod) => {
      const [old, report] = [before.find(({ id }) => id === mod.id), reportOf(trial, mod)];
      if (mod === old || !report) return [mod];
      if (!report.manifest || (worked(old) && !report.loaded)) {
        refused.push(report);
        return old ?? [];
      }
      if (report.loaded && !quietly)
        news.set(mod.source, `${nameOf(mod)} is ${old ? 'updated' : 'installed'}.`);
      return [mod];
    });
    const place = (report: PackReport): number => sources.findIndex(({ name }) => name === report.source);
    rejected.value = refused.sort((a, b) => place(a) - place(b));
    return kept;
  });
  // Only now is it safe to leave the page.
  for (const [source, text] of news)
    if (shelf.value?.mods.some((mod) => mod.source === source)) notify({ text });
  if (earlier && shelf.value) tellOfCasualties(earlier, shelf.value);
}

/** A new version of one mod can leave others that need it behind. */
function tellOfCasualties(before: Shelf, after: Shelf): void {
  for (const mod of after.mods) {
    if (!reportOf(before, mod)?.loaded || reportOf(after, mod)?.loaded !== false) continue;
    const action = { label: 'See why', run: () => goTo('mods') };
    notify({ text: `${nameOf(mod)} no longer loads.`, failure: true, action });
  }
}

/** Follows what the site's author has added, changed or dropped since the last visit. */
export async function installSitePacks(): Promise<void> {
  if (!IS_SITE) return;
  const packs = await sitePacks();
  const offered = await read((stores) => stores.objectStore('offered').getAllKeys()).catch(
    (): string[] => [],
  );
  const fresh = packs.filter(({ hash }) => !offered.includes(hash));
  const gone = offered.filter((hash) => !packs.some((pack) => pack.hash === hash));
  if (fresh.length + gone.length === 0) return;
  const sources = await Promise.all(fresh.map(openSitePack));
  const outdated = (shelf.value?.mods ?? []).filter((mod) => gone.includes(inUse(mod).hash));
  for (const { id } of outdated) if (!packs.some((pack) => pack.id === id)) await setEnabled(id, false);
  await install(sources, {}, true);
  // What the player has switched off stays so in its new version.
  for (const { id, enabled } of outdated) if (!enabled) await setEnabled(id, false);
  // Where nothing can be stored they are installed on each visit.
  await write(async (stores) => {
    await stores.objectStore('offered').clear();
    for (const { hash } of packs) await stores.objectStore('offered').put(true, hash);
  }).catch(() => {});
}
