import { shallowRef } from 'vue';
import { manifestField } from '../packs/manifest.ts';
import type { PackSource } from '../packs/source.ts';
import { readZip } from '../packs/zip.ts';
import type { Loaded } from '../play/client.ts';
import type { GameListing, PackReport } from '../play/report.ts';
import { notify, notifyFailure } from '../stage/ui/notices.ts';
import { database, type StoredMod } from './database.ts';
import { engine } from './engine.ts';

export interface Mod extends StoredMod {
  source: PackSource;
}

/** The installed mods, and the games as they are with the enabled ones. */
export interface Shelf {
  mods: readonly Mod[];
  loaded: Loaded;
  games: GameListing[];
}

/** Undefined until the stored mods have loaded. */
export const shelf = shallowRef<Shelf>();
/** The zips of the latest pick that were not installed. */
export const rejected = shallowRef<readonly PackReport[]>([]);

async function arrange(mods: readonly Mod[]): Promise<Shelf> {
  const ordered = mods.toSorted((a, b) => a.order - b.order);
  const loaded = await engine.load(ordered.flatMap(({ enabled, source }) => (enabled ? [source] : [])));
  return { mods: ordered, loaded, games: await engine.ask(loaded, (service) => service.menu()) };
}

export function reportOf({ loaded }: Shelf, { source }: Pick<Mod, 'source'>): PackReport | undefined {
  return loaded.packs[loaded.sources.indexOf(source)];
}

export function nameOf({ id, source }: Mod): string {
  return manifestField(source, 'name') ?? id;
}

let changes: Promise<void> = Promise.resolve();

/** One change at a time, each starting from the result of the last. */
function change(work: (mods: readonly Mod[]) => Promise<Shelf>): Promise<void> {
  changes = changes
    .then(async () => void (shelf.value = await work(shelf.value?.mods ?? [])))
    .catch((error: unknown) => notifyFailure('Your mods could not be loaded or changed.', error));
  return changes;
}

async function store({ source: _source, ...mod }: Mod): Promise<void> {
  await (await database).put('mods', mod);
}

const withMod = (mods: readonly Mod[], mod: Mod): Mod[] => [...mods.filter(({ id }) => id !== mod.id), mod];

export function openShelf(): Promise<void> {
  return change(async () => {
    const stored = await database
      .then((open) => open.getAll('mods'))
      .catch((error: unknown) => notifyFailure('This browser lets Pipwright store nothing.', error));
    return arrange(
      await Promise.all((stored ?? []).map(async (mod) => ({ ...mod, source: await readZip(mod.zip) }))),
    );
  });
}

export async function install(zips: readonly File[]): Promise<void> {
  rejected.value = [];
  for (const zip of zips) await change((mods) => installOne(zip, mods));
}

/** A pack that does not load is still installed, as it may lack only a dependency. But it replaces nothing. */
async function installOne(file: File, mods: readonly Mod[]): Promise<Shelf> {
  const source = await readZip(file);
  const id = manifestField(source, 'id');
  const old = mods.find((mod) => mod.id === id);
  const order = old?.order ?? Math.max(0, ...mods.map((mod) => mod.order)) + 1;
  const mod = { id: id ?? '', zip: file, enabled: true, order, source };
  const trial = await arrange(withMod(mods, mod));
  const report = reportOf(trial, mod);
  if (report && (!report.manifest || (old && !report.loaded))) {
    rejected.value = [...rejected.value, report];
    return arrange(mods);
  }
  // A picked file can be a pointer to the disk, which would go stale.
  mod.zip = new File([await file.arrayBuffer()], file.name);
  await store(mod);
  if (report?.loaded) notify({ text: `${nameOf(mod)} is ${old ? 'updated' : 'installed'}.` });
  return trial;
}

function put(mod: Mod): Promise<void> {
  return change(async (mods) => {
    await store(mod);
    return arrange(withMod(mods, mod));
  });
}

export function setEnabled(mod: Mod, enabled: boolean): Promise<void> {
  return put({ ...mod, enabled });
}

export function uninstall(mod: Mod): Promise<void> {
  return change(async (mods) => {
    await (await database).delete('mods', mod.id);
    notify({ text: `${nameOf(mod)} is removed.`, action: { label: 'Undo', run: () => void put(mod) } });
    return arrange(mods.filter(({ id }) => id !== mod.id));
  });
}
