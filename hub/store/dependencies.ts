import type { PackRef } from '../../schemas/generated/pack.ts';
import { inRange } from '../../runtime/packs/order.ts';
import { HubError } from '../../runtime/play/hub-api.ts';
import type { Database } from './database.ts';
import { latestFirst } from './registry.ts';

type Needs = Record<string, string>;
type Candidate = PackRef & { needs: Needs };

const MOST_PACKS = 64;
const MOST_ROUNDS = 16;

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
 * For each pack that is needed, however indirectly, the latest version that suits all that need it. Where none
 * does, the latest, so that the loader can say what clashes. `own` is the pack that asks.
 */
export async function resolve(db: Database, needs: Needs, own?: string): Promise<PackRef[]> {
  const candidates = new Map<string, Candidate[]>();
  let chosen = new Map<string, Candidate>();
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const ranges = [needs, ...[...chosen.values()].map((pack) => pack.needs)].flatMap((some) =>
      Object.entries(some),
    );
    const next = new Map<string, Candidate>();
    const wanted = new Set(Object.keys(needs));
    for (const id of wanted) {
      if (wanted.size > MOST_PACKS) throw new HubError(422, `A pack may need at most ${MOST_PACKS} others.`);
      const all = candidates.get(id) ?? (id === own ? [] : await candidatesOf(db, id));
      candidates.set(id, all);
      const suits = ({ version }: Candidate): boolean =>
        ranges.every(([other, range]) => other !== id || inRange(version, range));
      const pack = all.find(suits) ?? all[0];
      if (pack) next.set(id, pack);
      for (const further of Object.keys(pack?.needs ?? {})) wanted.add(further);
    }
    const isSettled = next.size === chosen.size && [...next].every(([id, pack]) => chosen.get(id) === pack);
    chosen = next;
    if (isSettled) break;
  }
  return [...chosen.values()].map(({ id, version, hash }) => ({ id, version, hash }));
}
