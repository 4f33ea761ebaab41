import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { sql } from 'kysely';
import { startHub, type HubOptions } from '../../hub/server.ts';
import { accountId, renewToken } from '../../hub/store/accounts.ts';
import { isPostgres, openDatabase, type Database } from '../../hub/store/database.ts';
import { retire } from '../../hub/store/registry.ts';
import { UsageError, plain, printJson, type JsonOption } from '../output.ts';

type Options = JsonOption & { data: string };

/** The build puts these beside the command. */
const [PAGES, WORKER] = ['../web/', 'hub-worker.js'];

function locationOf({ data }: Options): string {
  const url = process.env.DATABASE_URL;
  if (url && !isPostgres(url)) throw new UsageError('DATABASE_URL must start with postgres://.');
  return url || data;
}

function refused(error: Error): never {
  throw new UsageError(error.message || String((error as NodeJS.ErrnoException).code));
}

export async function serve(
  options: Options & Pick<HubOptions, 'host' | 'port' | 'behindProxy' | 'rateFactor'>,
): Promise<void> {
  const output = options.json ? process.stderr : process.stdout;
  const log: HubOptions['log'] = (event) =>
    void output.write(`${plain(JSON.stringify({ time: new Date(), ...event }))}\n`);
  const [pages, worker] = [fileURLToPath(new URL(PAGES, import.meta.url)), new URL(WORKER, import.meta.url)];
  const { url, close } = await startHub({
    ...options,
    database: locationOf(options),
    pages,
    worker,
    log,
  }).catch(refused);
  for (const signal of ['SIGINT', 'SIGTERM'])
    process.once(signal, () => void close().then(() => log({ level: 'info', message: 'stopped' })));
  log({ level: 'info', message: 'listening', url });
  if (options.json) printJson({ url });
}

async function withDatabase(
  options: Options,
  work: (db: Database) => Promise<[said: string, result: object]>,
): Promise<void> {
  const location = locationOf(options);
  if (!isPostgres(location) && !existsSync(location))
    throw new UsageError(`There is no database at ${location}. Name it with --data.`);
  const db = await openDatabase(location).catch(refused);
  const [said, result] = await work(db)
    .catch(refused)
    .finally(() => db.destroy());
  if (options.json) printJson(result);
  else console.log(plain(said));
}

export function takeDown(id: string, version: string, options: Options): Promise<void> {
  return withDatabase(options, async (db) => {
    await retire(db, id, version, Date.now());
    return [`${id} ${version} is taken down.`, { id, version }];
  });
}

export function revoke(name: string, options: Options): Promise<void> {
  return withDatabase(options, async (db) => {
    const account = await renewToken(db, accountId(name));
    return [`The old token of ${account.name} is revoked. The new one is ${account.token}`, account];
  });
}

export function backUp(file: string, options: Options): Promise<void> {
  if (isPostgres(locationOf(options))) throw new UsageError('Back up a PostgreSQL database with pg_dump.');
  if (existsSync(file)) throw new UsageError(`${file} exists already.`);
  return withDatabase(options, async (db) => {
    await sql`vacuum into ${file}`.execute(db);
    return [`Wrote ${file}.`, { file }];
  });
}
