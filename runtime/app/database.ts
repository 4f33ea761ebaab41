import { computedAsync } from '@vueuse/core';
import { openDB, type DBSchema, type IDBPDatabase, type IDBPTransaction, type StoreNames } from 'idb';
import { ref, type Ref } from 'vue';
import type { Deed, InstalledMod, Profile } from '../../schemas/generated/pack.ts';
import type { JsonObject } from '../../schemas/json.ts';
import { SITE_PATH } from './site.ts';

export interface StoredRun {
  id: string;
  /** A `SavedRun` without its steps. It is checked when it is read, so one that cannot be read is still kept. */
  head: JsonObject;
  /** Changes whenever a page takes the run up, so that an older page stops writing to it. */
  holder: string;
}

interface PlayerSchema extends DBSchema {
  /** By hash: the zip of each version of a pack that a mod, profile or run names. */
  archives: { key: string; value: Uint8Array };
  mods: { key: string; value: InstalledMod };
  profiles: { key: string; value: Profile };
  runs: { key: string; value: StoredRun };
  /** By run, and by the number of steps before these. A move writes only its own. */
  steps: { key: [string, number]; value: unknown[] };
  /** By start. */
  bests: { key: string; value: number };
  /** The hashes of the packs that a site had at the last visit, so that a removed one stays removed. */
  offered: { key: string; value: true };
  /** By game and id. */
  deeds: { key: [string, string]; value: Deed };
  /** By hub, account and board: the run that was sent there last. */
  sent: { key: string; value: string };
}

type Store = StoreNames<PlayerSchema>;
export type Writing = IDBPTransaction<PlayerSchema, Store[], 'readwrite'>;
export type Reading = IDBPTransaction<PlayerSchema, Store[], 'readonly'> | Writing;

const database: Promise<IDBPDatabase<PlayerSchema>> = openDB<PlayerSchema>(
  `pipwright-player${SITE_PATH}`,
  2,
  {
    upgrade(created, oldVersion) {
      if (oldVersion < 1) {
        created.createObjectStore('mods', { keyPath: 'id' });
        created.createObjectStore('profiles', { keyPath: 'name' });
        created.createObjectStore('runs', { keyPath: 'id' });
        for (const name of ['archives', 'steps', 'bests', 'offered'] as const)
          created.createObjectStore(name);
      }
      if (oldVersion < 2) for (const name of ['deeds', 'sent'] as const) created.createObjectStore(name);
    },
    // A later version, in another tab, cannot open the database while this one holds it.
    blocking: () => void database.then((open) => open.close()),
  },
);
// Each use reports the failure in its own words.
database.catch(() => {});

const writes = ref(0);
const otherTabs = new BroadcastChannel(`pipwright.writes${SITE_PATH}`);
otherTabs.addEventListener('message', () => writes.value++);

/** The answer to a query, which is asked again after each write in any tab. Undefined until then, and if storage fails. */
export function useStored<Value>(query: () => Promise<Value>): Ref<Value | undefined> {
  const ask = (): Promise<Value> => {
    void writes.value;
    return query();
  };
  return computedAsync(ask, undefined, { onError() {} });
}

/** `work` sees one moment of the whole database. It may wait for the database alone. */
export async function read<Value>(work: (stores: Reading) => Promise<Value>): Promise<Value> {
  const open = await database;
  return work(open.transaction([...open.objectStoreNames]));
}

/** All of `work` is stored, or none of it. It may wait for the database alone. */
export async function write<Value>(work: (stores: Writing) => Promise<Value>): Promise<Value> {
  const open = await database;
  const stores = open.transaction([...open.objectStoreNames], 'readwrite');
  try {
    const [value] = await Promise.all([work(stores), stores.done]);
    writes.value++;
    otherTabs.postMessage('written');
    return value;
  } catch (error) {
    // A request that failed has aborted it already.
    if (!stores.error) stores.abort();
    throw error;
  }
}
