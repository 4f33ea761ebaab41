// Exporting and importing what the player has stored. An import adds, and takes nothing away.
import type { Bundle, InstalledMod, Profile } from '../../schemas/generated/pack.ts';
import type { JsonObject } from '../../schemas/json.ts';
import type { PackSource } from '../packs/source.ts';
import { hashOf, readZipBytes } from '../play/archive.ts';
import { bundleText, zipIn } from '../play/bundle.ts';
import { download } from '../stage/ui/download.ts';
import { keepArchives, zipsNamedIn } from './archives.ts';
import { addDeeds, readAllDeeds } from './career/ledger.ts';
import { read, write, type Reading, type Writing } from './database.ts';
import { newId, putRun, raiseBest, readBests, wholeRun } from './saves.ts';

type Contents = Omit<Bundle, 'pipwright' | 'archives'>;

export function downloadBundle(
  name: string,
  contents: Contents,
  zips: ReadonlyMap<string, Uint8Array>,
): void {
  download(`${name}.pipwright.json`, bundleText(contents, zips), 'application/json');
}

function exportStored(name: string, gather: (stores: Reading) => Promise<Contents>): Promise<void> {
  return read(async (stores) => {
    const contents = await gather(stores);
    downloadBundle(name, contents, await zipsNamedIn(stores, contents));
  });
}

async function wholeRuns(stores: Reading, ids: readonly string[]): Promise<JsonObject[]> {
  return (await Promise.all(ids.map((id) => wholeRun(stores, id)))).filter((run) => run !== undefined);
}

export function exportRun(id: string, name: string): Promise<void> {
  return exportStored(name, async (stores) => ({ runs: await wholeRuns(stores, [id]) }));
}

export function exportProfile(profile: Profile): Promise<void> {
  return exportStored(profile.name, async () => ({ profiles: [profile] }));
}

export function exportEverything(): Promise<void> {
  return exportStored(`backup ${new Date().toISOString().slice(0, 10)}`, async (stores) => {
    return {
      mods: await stores.objectStore('mods').getAll(),
      profiles: await stores.objectStore('profiles').getAll(),
      runs: await wholeRuns(stores, await stores.objectStore('runs').getAllKeys()),
      deeds: await readAllDeeds(stores),
      bests: await readBests(stores),
    };
  });
}

/** The same game, perhaps played further. */
function continues(later: JsonObject, earlier: JsonObject): boolean {
  const text = ({ packs, setup, steps }: JsonObject): string => JSON.stringify([packs, setup, steps]);
  return text(later).startsWith(text(earlier).slice(0, -']]'.length));
}

/** Someone's replay does not take the place of the player's own game, and earns the player nothing. */
function onlyToWatch({ began: _began, standings: _standings, ...run }: JsonObject): JsonObject {
  return { ...run, start: '', ended: true };
}

/** Whether a player who has `run` loses nothing with `other`. One that is given up or only watched cannot be played on. */
function covers(run: JsonObject, other: JsonObject): boolean {
  const isGivenUp = run.ended && !run.result;
  return continues(run, other) && !(other.start && !run.start) && !(isGivenUp && !other.ended);
}

/** Returns the id that it is stored under. */
async function importRun(stores: Writing, run: JsonObject): Promise<string> {
  const first = typeof run.id === 'string' && run.id ? run.id : newId();
  for (let count = 1; ; count++) {
    const id = count === 1 ? first : `${first}-${count}`;
    const own = await wholeRun(stores, id);
    if (own && covers(own, run)) return id;
    if (own && !covers(run, own)) continue;
    await putRun(stores, id, { ...run, id });
    return id;
  }
}

async function importProfile(stores: Writing, profile: Profile): Promise<void> {
  const profiles = stores.objectStore('profiles');
  for (let count = 1; ; count++) {
    const name = count === 1 ? profile.name : `${profile.name} ${count}`;
    const own = await profiles.get(name);
    if (!own) await profiles.put({ ...profile, name });
    if (!own || JSON.stringify(own.packs) === JSON.stringify(profile.packs)) return;
  }
}

/** A mod that is here already stays as it is, and gains the other's versions to go back to. */
async function importMod(stores: Writing, mod: InstalledMod): Promise<void> {
  const own = (await stores.objectStore('mods').get(mod.id)) ?? mod;
  const others = mod.versions.filter(({ hash }) => !own.versions.some((version) => version.hash === hash));
  await stores.objectStore('mods').put({ ...own, versions: [...own.versions, ...others] });
}

/** Returns the ids of its runs. */
export async function importBundle(bundle: Bundle): Promise<string[]> {
  // A zip is stored only under its true hash, so a file cannot put another pack in the place of one.
  const sources: PackSource[] = [];
  for (const hash of Object.keys(bundle.archives)) {
    const source = await readZipBytes(hash, zipIn(bundle, hash) ?? new Uint8Array());
    if (hashOf(source.files) === hash) sources.push(source);
  }
  return write(async (stores) => {
    await keepArchives(stores, sources);
    for (const mod of bundle.mods ?? []) await importMod(stores, mod);
    for (const profile of bundle.profiles ?? []) await importProfile(stores, profile);
    for (const [start, score] of Object.entries(bundle.bests ?? {})) await raiseBest(stores, start, score);
    for (const [game, deeds] of Object.entries(bundle.deeds ?? {})) await addDeeds(stores, game, deeds);
    const ids: string[] = [];
    for (const run of bundle.runs ?? [])
      ids.push(await importRun(stores, bundle.mods ? run : onlyToWatch(run)));
    return ids;
  });
}
