import type { PackRef } from '../../schemas/generated/pack.ts';
import { inRange } from '../../runtime/packs/order.ts';
import { HubError } from '../../runtime/play/hub-api.ts';
import type { Database } from './database.ts';
import { latestFirst } from './registry.ts';

type Needs = Record<string, string>;
type Candidate = PackRef & { needs: Needs };

const MOST_PACKS = 64;
/** The search could take exponential time. */
const MOST_TRIES = 300;

async function candidatesOf(db: Database, id: string): Promise<Candidate[]> {
  const rows = await db
    .selectFrom('versions')
    .select(['version', 'hash', 'needs'])
    .where('pack', '=', id)
    .where('state', '=', 'listed')
    .execute();
  return latestFirst(rows).map((row) => ({ ...row, id, needs: JSON.parse(row.needs) as Needs }));
}

/**
 * For each pack that is needed, however indirectly, the latest version with which all needs can be met. Where they
 * cannot, the nearest that there is, so that the loader can say what clashes. `own` is the pack that asks.
 */
export async function resolve(db: Database, needs: Needs, own?: string): Promise<PackRef[]> {
  const candidates = new Map<string, Promise<Candidate[]>>();
  let triesLeft = MOST_TRIES;

  async function complete(
    chosen: readonly Candidate[],
    isStrict: boolean,
  ): Promise<readonly Candidate[] | undefined> {
    const ranges = [needs, ...chosen.map((pack) => pack.needs)].flatMap((some) => Object.entries(some));
    const suits = ({ id, version }: Candidate): boolean =>
      ranges.every(([other, range]) => other !== id || inRange(version, range));
    if (isStrict && (triesLeft-- <= 0 || !chosen.every(suits))) return undefined;

    const open = new Set(ranges.map(([id]) => id)).difference(new Set([own, ...chosen.map(({ id }) => id)]));
    if (open.size + chosen.length > MOST_PACKS)
      throw new HubError(422, `A pack may need at most ${MOST_PACKS} others.`);
    const listed = await Promise.all(
      open.values().map((id) => candidates.getOrInsertComputed(id, () => candidatesOf(db, id))),
    );
    // The game's own pack is on no hub.
    const all = listed.find(({ length }) => length > 0);
    if (!all) return chosen;
    if (!isStrict) return complete([...chosen, all.find(suits) ?? all[0]!], false);
    if (listed.some((versions) => versions.length > 0 && !versions.some(suits))) return undefined;
    for (const pack of all.filter(suits)) {
      const found = await complete([...chosen, pack], true);
      if (found || triesLeft <= 0) return found;
    }
    return undefined;
  }

  const chosen = (await complete([], true)) ?? (await complete([], false)) ?? [];
  return chosen.map(({ id, version, hash }) => ({ id, version, hash }));
}

/** The latest version of a pack, and then all that it needs. */
export async function planFor(db: Database, id: string): Promise<PackRef[]> {
  const [latest] = await candidatesOf(db, id);
  if (!latest) throw new HubError(404, 'No version of that pack is listed.');
  const { needs, ...ref } = latest;
  return [ref, ...(await resolve(db, needs, id))];
}
