import { sql, type ColumnDataType, type Expression, type Kysely } from 'kysely';
import type { Migration } from 'kysely/migration';

type Column = ColumnDataType | Expression<unknown>;

async function createTable(
  db: Kysely<unknown>,
  name: string,
  key: string[],
  columns: Record<string, Column>,
  nullable: string[] = [],
): Promise<void> {
  let table = db.schema.createTable(name);
  for (const [column, type] of Object.entries(columns))
    table = table.addColumn(column, type, (made) => (nullable.includes(column) ? made : made.notNull()));
  await table
    .addPrimaryKeyConstraint(`${name}_key`, key as never[])
    .ifNotExists()
    .execute();
}

async function createIndex(db: Kysely<unknown>, table: string, columns: string[]): Promise<void> {
  await db.schema
    .createIndex(`${table}_by_${columns.join('_')}`)
    .on(table)
    .columns(columns)
    .ifNotExists()
    .execute();
}

/**
 * By name, in the order that they run. A released one never changes. Each step can be run again, because the
 * embedded database does not undo half a migration.
 */
export function migrations(isPostgres: boolean): Record<string, Migration> {
  const bytes = isPostgres ? 'bytea' : 'blob';
  // Ids are ordered by their bytes, whatever the language of the server.
  const id = isPostgres ? sql`text collate "C"` : 'text';
  return {
    '001-start': {
      async up(db) {
        await createTable(db, 'accounts', ['id'], { id, name: 'text', token_hash: id, active: 'bigint' });
        await createIndex(db, 'accounts', ['token_hash']);
        await createTable(db, 'packs', ['id'], { id, owner: id, changed: 'bigint', listing: 'text' }, [
          'listing',
        ]);
        await createTable(db, 'versions', ['pack', 'version'], {
          pack: id,
          version: id,
          hash: id,
          published: 'bigint',
          state: 'text',
          needs: 'text',
          about: 'text',
        });
        await createTable(db, 'terms', ['term', 'place'], { term: id, place: id, pack: id });
        await createIndex(db, 'terms', ['pack']);
        await createTable(db, 'archives', ['hash'], { hash: id, zip: bytes });
        await createTable(
          db,
          'scores',
          ['account', 'board'],
          {
            board: id,
            account: id,
            lag: 'bigint',
            score: 'bigint',
            time: 'bigint',
            final: 'bigint',
            replay: id,
          },
          ['final'],
        );
        await createIndex(db, 'scores', ['board', 'lag', 'time', 'account']);
        await createTable(db, 'tallies', ['board', 'level', 'bucket'], {
          board: id,
          level: 'integer',
          bucket: 'bigint',
          count: 'integer',
        });
        await createTable(db, 'replays', ['id'], { id, run: 'text' });
      },
    },
  };
}
