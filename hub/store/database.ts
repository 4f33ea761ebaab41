import type { SQLInputValue } from 'node:sqlite';
import { Kysely, PostgresDialect, SqliteDialect, type Dialect } from 'kysely';
import { Migrator } from 'kysely/migration';
import type { ListedVersion } from '../../schemas/generated/pack.ts';
import { migrations } from './migrations.ts';

/** Times are milliseconds since 1970. */
export interface Tables {
  /** `id` is the name, folded so that look-alikes in letter case and width are one. */
  accounts: { id: string; name: string; token_hash: string; active: number };
  /** With the listing of its latest version, as JSON. Null while no version is listed. */
  packs: { id: string; owner: string; changed: number; listing: string | null };
  /** `about` is a `VersionFacts`, as JSON. */
  versions: {
    pack: string;
    version: string;
    hash: string;
    published: number;
    state: ListedVersion['state'];
    needs: string;
    about: string;
  };
  /** The search index. `place` orders packs, the latest first, and ends in the pack's id. */
  terms: { term: string; place: string; pack: string };
  archives: { hash: string; zip: Uint8Array };
  /** `lag` is least for the best score. `final` is when the board stops changing, if it does. */
  scores: {
    board: string;
    account: string;
    lag: number;
    score: number;
    time: number;
    final: number | null;
    replay: string;
  };
  /** How many scores of a board have their lag in each bucket. See ranks.ts. */
  tallies: { board: string; level: number; bucket: number; count: number };
  replays: { id: string; run: string };
}

export type Database = Kysely<Tables>;

export const isPostgres = (location: string): boolean => /^postgres(ql)?:\/\//.test(location);

async function postgres(connectionString: string, onError: (error: Error) => void): Promise<Dialect> {
  const { default: pg } = await import('pg');
  // They would come as text. None here is past what a number holds exactly.
  for (const type of [pg.types.builtins.INT8, pg.types.builtins.NUMERIC])
    pg.types.setTypeParser(type, Number);
  const pool = new pg.Pool({ connectionString, connectionTimeoutMillis: 5_000 });
  return new PostgresDialect({ pool: pool.on('error', onError) });
}

async function embedded(file: string): Promise<Dialect> {
  const { DatabaseSync } = await import('node:sqlite');
  const database = new DatabaseSync(file, { timeout: 5_000 });
  // With FULL, a commit is on the disk before it is acknowledged.
  database.exec('PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL');
  return new SqliteDialect({
    database: {
      close: () => database.close(),
      get inTransaction() {
        return database.isTransaction;
      },
      prepare(sql) {
        const statement = database.prepare(sql);
        return {
          reader: statement.columns().length > 0,
          all: (values) => statement.all(...(values as SQLInputValue[])),
          run: (values) => statement.run(...(values as SQLInputValue[])),
          iterate: (values) => statement.iterate(...(values as SQLInputValue[])),
        };
      },
    },
  });
}

/** `location` is a file, or the URL of a PostgreSQL database. `onError` hears of idle connections that break. */
export async function openDatabase(
  location: string,
  onError: (error: Error) => void = () => {},
): Promise<Database> {
  const db = new Kysely<Tables>({
    dialect: await (isPostgres(location) ? postgres(location, onError) : embedded(location)),
  });
  const migrator = new Migrator({
    db,
    provider: { getMigrations: async () => migrations(isPostgres(location)) },
  });
  const { error } = await migrator.migrateToLatest();
  if (!error) return db;
  await db.destroy();
  throw error;
}
