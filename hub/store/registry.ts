import rcompare from 'semver/functions/rcompare.js';
import prerelease from 'semver/functions/prerelease.js';
import type { ListedEntry, PackList, PackListing, PackPage, PackRef } from '../../schemas/generated/pack.ts';
import { HubError } from '../../runtime/play/hub-api.ts';
import type { Caller } from './accounts.ts';
import type { Database } from './database.ts';
import { indexPack, listingsIn } from './search.ts';

/** What a version's page shows. */
export interface VersionFacts {
  name: string;
  description: string;
  game: string;
  readme: string;
  entries: ListedEntry[];
}

export interface Release extends PackRef {
  /** By id: the ranges of the packs that it depends on. */
  needs: Record<string, string>;
  facts: VersionFacts;
  zip: Uint8Array;
}

/** The highest first, but any release before every prerelease. */
export function latestFirst<Row extends { version: string }>(rows: Row[]): Row[] {
  const isEarly = ({ version }: Row): number => Number(prerelease(version) !== null);
  return rows.sort((a, b) => isEarly(a) - isEarly(b) || rcompare(a.version, b.version));
}

async function describe(
  db: Database,
  id: string,
  version: string,
): Promise<{ listing: PackListing; facts: VersionFacts }> {
  const { about, ...row } = await db
    .selectFrom('versions')
    .innerJoin('packs', 'packs.id', 'pack')
    .innerJoin('accounts', 'accounts.id', 'owner')
    .select(['hash', 'published', 'about', 'accounts.name as owner'])
    .where('pack', '=', id)
    .where('version', '=', version)
    .executeTakeFirstOrThrow();
  const facts = JSON.parse(about) as VersionFacts;
  return {
    facts,
    listing: { id, version, name: facts.name, description: facts.description, game: facts.game, ...row },
  };
}

async function versionsOf(db: Database, id: string): Promise<PackPage['versions']> {
  return latestFirst(
    await db
      .selectFrom('versions')
      .select(['version', 'hash', 'published', 'state'])
      .where('pack', '=', id)
      .execute(),
  );
}

/** Makes the pack's listing and search terms those of its latest listed version. */
async function relist(db: Database, id: string): Promise<void> {
  const latest = (await versionsOf(db, id)).find(({ state }) => state === 'listed');
  const { listing, facts } = latest ? await describe(db, id, latest.version) : {};
  await db
    .updateTable('packs')
    .set({ listing: listing ? JSON.stringify(listing) : null })
    .where('id', '=', id)
    .execute();
  await indexPack(
    db,
    id,
    listing,
    facts?.entries.map(({ name }) => name),
  );
}

const notYours = (id: string): HubError => new HubError(403, `The id ${id} belongs to another account.`);
const noPack = (): HubError => new HubError(404, 'There is no such pack.');
const taken = ({ id, version }: Omit<PackRef, 'hash'>): HubError =>
  new HubError(
    409,
    `${id} ${version} has been published before, and a version never changes. Give it a new number.`,
  );

/** Writing the pack's row makes any other change of it wait for this transaction. Without a caller, it is the operator. */
async function lock(db: Database, id: string, time: number, caller?: Caller): Promise<void> {
  const row = await db
    .updateTable('packs')
    .set({ changed: time })
    .where('id', '=', id)
    .returning('owner')
    .executeTakeFirst();
  if (!row) throw noPack();
  if (caller && row.owner !== caller.id) throw notYours(id);
}

/** Refuses early what `addRelease` would refuse, to spare the tests. */
export async function checkClaim(db: Database, caller: Caller, ref: PackRef): Promise<void> {
  const row = await db.selectFrom('packs').select('owner').where('id', '=', ref.id).executeTakeFirst();
  if (row && row.owner !== caller.id) throw notYours(ref.id);
  if ((await versionsOf(db, ref.id)).some(({ version }) => version === ref.version)) throw taken(ref);
}

export async function keepArchive(db: Database, hash: string, zip: Uint8Array): Promise<void> {
  await db
    .insertInto('archives')
    .values({ hash, zip: Buffer.from(zip) })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export function addRelease(db: Database, caller: Caller, release: Release, time: number): Promise<void> {
  const { id, version, hash, needs, facts, zip } = release;
  return db.transaction().execute(async (step) => {
    await step
      .insertInto('packs')
      .values({ id, owner: caller.id, changed: time })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    await lock(step, id, time, caller);
    await checkClaim(step, caller, release);
    await step
      .insertInto('versions')
      .values({
        pack: id,
        version,
        hash,
        published: time,
        state: 'listed',
        needs: JSON.stringify(needs),
        about: JSON.stringify(facts),
      })
      .execute();
    await keepArchive(step, hash, zip);
    await relist(step, id);
  });
}

/** Its owner withdraws a version, and the operator takes one down, which deletes its files and texts. */
export function retire(
  db: Database,
  id: string,
  version: string,
  time: number,
  caller?: Caller,
): Promise<void> {
  return db.transaction().execute(async (step) => {
    await lock(step, id, time, caller);
    const row = await step
      .updateTable('versions')
      .set(caller ? { state: 'withdrawn' } : { state: 'taken-down', about: '{}' })
      .where('pack', '=', id)
      .where('version', '=', version)
      .where('state', '!=', 'taken-down')
      .returning('hash')
      .executeTakeFirst();
    if (!row) throw new HubError(404, `${id} has no such version.`);
    if (!caller) await step.deleteFrom('archives').where('hash', '=', row.hash).execute();
    await relist(step, id);
  });
}

export async function packPage(db: Database, id: string): Promise<PackPage> {
  const versions = await versionsOf(db, id);
  const shown =
    versions.find(({ state }) => state === 'listed') ?? versions.find(({ state }) => state === 'withdrawn');
  if (!shown) throw noPack();
  const { listing, facts } = await describe(db, id, shown.version);
  return { pack: listing, readme: facts.readme, entries: facts.entries, versions };
}

export async function listPacks(db: Database, ids: string[]): Promise<PackList> {
  return {
    packs: listingsIn(
      await db.selectFrom('packs').select('listing').where('id', 'in', ids.slice(0, 1_000)).execute(),
    ),
  };
}

export async function readArchive(db: Database, hash: string): Promise<Uint8Array<ArrayBuffer>> {
  const row = await db.selectFrom('archives').select('zip').where('hash', '=', hash).executeTakeFirst();
  if (!row) throw new HubError(404, 'There is no pack with that hash.');
  return new Uint8Array(row.zip);
}
