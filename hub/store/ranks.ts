// Counting the scores above one would take longer the larger a board is. So each score is also counted in
// buckets of growing width, and a rank adds up fewer than FAN buckets of each width.
import { sql } from 'kysely';
import type { Database, Tables } from './database.ts';

const FAN = 64;
/** The widest bucket holds every lag. */
const LEVELS = Array.from({ length: Math.ceil(53 / Math.log2(FAN)) + 1 }, (_, level) => level);

const bucketOf = (lag: number, level: number): number => Math.floor(lag / FAN ** level);

/** Counts each lag so many times more. */
export async function tally(
  db: Database,
  board: string,
  changes: readonly (readonly [lag: number, count: number])[],
): Promise<void> {
  const rows = new Map<string, Tables['tallies']>();
  for (const level of LEVELS) {
    for (const [lag, count] of changes) {
      const bucket = bucketOf(lag, level);
      rows.set(`${level} ${bucket}`, {
        board,
        level,
        bucket,
        count: count + (rows.get(`${level} ${bucket}`)?.count ?? 0),
      });
    }
  }
  // Every writer locks rows in this one order, so no two wait for each other.
  const ordered = [...rows.values()]
    .filter(({ count }) => count !== 0)
    .sort((a, b) => a.level - b.level || a.bucket - b.bucket);
  if (ordered.length === 0) return;
  await db
    .insertInto('tallies')
    .values(ordered)
    .onConflict((conflict) =>
      conflict
        .columns(['board', 'level', 'bucket'])
        .doUpdateSet({ count: sql`tallies.count + excluded.count` }),
    )
    .execute();
}

async function countIn(
  db: Database,
  board: string,
  spans: [level: number, from: number, below: number][],
): Promise<number> {
  const sums = spans.map(
    ([level, from, below]) =>
      sql`(select coalesce(sum(count), 0) from tallies where board = ${board} and level = ${level} and bucket >= ${from} and bucket < ${below})`,
  );
  const { rows } = await sql<{ count: number }>`select ${sql.join(sums, sql` + `)} as count`.execute(db);
  return rows[0]?.count ?? 0;
}

/** 1 more than the number of better scores. */
export async function rankOf(db: Database, board: string, lag: number): Promise<number> {
  return (
    1 +
    (await countIn(
      db,
      board,
      LEVELS.map((level) => [level, bucketOf(lag, level + 1) * FAN, bucketOf(lag, level)]),
    ))
  );
}

export function totalOf(db: Database, board: string): Promise<number> {
  return countIn(db, board, [[LEVELS.length - 1, 0, 1]]);
}

/** How many scores have just this lag. */
export function tiesAt(db: Database, board: string, lag: number): Promise<number> {
  return countIn(db, board, [[0, lag, lag + 1]]);
}
