import { shallowRef } from 'vue';
import type { PackSource } from '../../packs/source.ts';
import { hashOf, refOf } from '../../play/archive.ts';
import type { PackReport } from '../../play/report.ts';
import { notify } from '../../stage/ui/notices.ts';
import { read, write } from '../database.ts';
import { sitePacks } from '../site.ts';
import {
  arrange,
  changeMods,
  inUse,
  nameOf,
  reportOf,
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
  await changeMods(async (before) => {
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
}

export async function installSitePacks(): Promise<void> {
  const sources = await sitePacks(
    await read((stores) => stores.objectStore('offered').getAllKeys()).catch(() => []),
  );
  if (sources.length === 0) return;
  await install(sources, {}, true);
  // Where nothing can be stored they are installed on each visit.
  await write((stores) =>
    Promise.all(sources.map(({ files }) => stores.objectStore('offered').put(true, hashOf(files)))),
  ).catch(() => {});
}
