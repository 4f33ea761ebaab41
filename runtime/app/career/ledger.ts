// Where deeds are stored. Each id is taken once, inside a transaction, so no reload or second tab pays twice.
import type { Deed } from '../../../schemas/generated/pack.ts';
import type { Reading, Writing } from '../database.ts';

export async function readTotals(stores: Reading, game: string): Promise<Record<string, number>> {
  const totals = new Map<string, number>();
  for (const { gains } of await stores.objectStore('deeds').getAll(IDBKeyRange.bound([game], [game, []]))) {
    for (const [name, gain] of Object.entries(gains)) totals.set(name, (totals.get(name) ?? 0) + gain);
  }
  return Object.fromEntries(totals);
}

export async function readAllDeeds(stores: Reading): Promise<Record<string, Deed[]>> {
  const byGame = new Map<string, Deed[]>();
  for await (const {
    key: [game],
    value,
  } of stores.objectStore('deeds')) {
    if (!byGame.has(game)) byGame.set(game, []);
    byGame.get(game)?.push(value);
  }
  return Object.fromEntries(byGame);
}

const sizeOf = ({ gains }: Deed): number => Object.values(gains).reduce((sum, gain) => sum + gain, 0);

async function isDone(stores: Writing, game: string, { id, formerIds = [] }: Deed): Promise<boolean> {
  const counts = await Promise.all(
    [id, ...formerIds].map((key) => stores.objectStore('deeds').count([game, key])),
  );
  return counts.some(Boolean);
}

/** Returns those that were new. */
export async function addDeeds(stores: Writing, game: string, deeds: readonly Deed[]): Promise<Deed[]> {
  const store = stores.objectStore('deeds');
  const added: Deed[] = [];
  for (const deed of deeds) {
    const isNew = !(await isDone(stores, game, deed));
    const old = await store.get([game, deed.id]);
    if (isNew) added.push(deed);
    if (isNew || (old?.revises && sizeOf(deed) > sizeOf(old))) await store.put(deed, [game, deed.id]);
  }
  return added;
}

/** False, and nothing is stored, if another tab or an earlier click has got there first. */
export async function spend(stores: Writing, game: string, deeds: readonly Deed[]): Promise<boolean> {
  const totals = new Map(Object.entries(await readTotals(stores, game)));
  for (const deed of deeds) {
    if (await isDone(stores, game, deed)) return false;
    for (const [name, gain] of Object.entries(deed.gains)) {
      const total = (totals.get(name) ?? 0) + gain;
      if (gain < 0 && total < 0) return false;
      totals.set(name, total);
    }
  }
  await addDeeds(stores, game, deeds);
  return true;
}
