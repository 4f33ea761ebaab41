import { sql } from 'kysely';
import type { BoardEntry, BoardPage, Placement } from '../../schemas/generated/pack.ts';
import { HubError } from '../../runtime/play/hub-api.ts';
import type { Caller } from './accounts.ts';
import type { Database } from './database.ts';
import { rankOf, tally, tiesAt, totalOf } from './ranks.ts';

const PAGE = 25;
const MOST_PLACEMENTS = 100;

export interface CheckedScore {
  board: string;
  score: number;
  unit: BoardPage['unit'];
  final: number | null;
  /** Made from the seed and the moves, so that a copy has the same. */
  replay: string;
  run: string;
}

export function lagOf({ score, unit }: Pick<CheckedScore, 'score' | 'unit'>): number {
  return unit === 'seconds' ? score : Number.MAX_SAFE_INTEGER - score;
}

/** Keeps it only if it is the account's best, so sending it twice does no harm. */
export function addScore(db: Database, caller: Caller, checked: CheckedScore, time: number): Promise<void> {
  const { board, score, final, replay, run } = checked;
  const lag = lagOf(checked);
  return db.transaction().execute(async (step) => {
    // Writing the account's row makes its other scores wait for this one.
    await step.updateTable('accounts').set({ active: time }).where('id', '=', caller.id).execute();
    const old = await step
      .selectFrom('scores')
      .select(['lag', 'replay'])
      .where('account', '=', caller.id)
      .where('board', '=', board)
      .executeTakeFirst();
    if (old && old.lag <= lag) return;

    const isNew = await step
      .insertInto('replays')
      .values({ id: replay, run })
      .onConflict((conflict) => conflict.doNothing())
      .returning('id')
      .executeTakeFirst();
    if (!isNew) throw new HubError(409, 'Another account has sent this very game.');
    if (old) await step.deleteFrom('replays').where('id', '=', old.replay).execute();
    const row = { lag, score, time, final, replay };
    await step
      .insertInto('scores')
      .values({ board, account: caller.id, ...row })
      .onConflict((conflict) => conflict.columns(['account', 'board']).doUpdateSet(row))
      .execute();
    await tally(
      step,
      board,
      old
        ? [
            [lag, 1],
            [old.lag, -1],
          ]
        : [[lag, 1]],
    );
  });
}

export async function ownEntry(db: Database, board: string, caller: Caller): Promise<BoardEntry | undefined> {
  const row = await db
    .selectFrom('scores')
    .select(['lag', 'score', 'time', 'replay'])
    .where('account', '=', caller.id)
    .where('board', '=', board)
    .executeTakeFirst();
  if (!row) return undefined;
  const { lag, ...entry } = row;
  return { rank: await rankOf(db, board, lag), name: caller.name, ...entry };
}

/** A page starts after a lag, a time and an account, so that a late page costs no more than the first. */
export async function boardPage(
  db: Database,
  board: string,
  after = '-1 0 ',
): Promise<Pick<BoardPage, 'entries' | 'next' | 'total'>> {
  const [, fromLag, fromTime, fromAccount] = /^(-?\d{1,16}) (\d{1,16}) (.*)$/.exec(after) ?? [];
  if (fromAccount === undefined) throw new HubError(400, '`after` must be the `next` of a page.');
  const rows = await db
    .selectFrom('scores')
    .select(({ selectFrom }) => [
      'lag',
      'score',
      'time',
      'replay',
      'account',
      selectFrom('accounts').select('name').whereRef('id', '=', 'account').as('name'),
    ])
    .where('board', '=', board)
    .where(sql<boolean>`(lag, time, account) > (${Number(fromLag)}, ${Number(fromTime)}, ${fromAccount})`)
    .orderBy('lag')
    .orderBy('time')
    .orderBy('account')
    .limit(PAGE + 1)
    .execute();

  // The first score may have equals on the page before. After those, a rank follows from the place on this one.
  const firstLag = rows[0]?.lag ?? 0;
  const firstRank = await rankOf(db, board, firstLag);
  const offset =
    firstRank + (await tiesAt(db, board, firstLag)) - rows.filter(({ lag }) => lag === firstLag).length;
  const entries = rows.slice(0, PAGE).map(({ lag, name, score, time, replay }) => {
    const rank = lag === firstLag ? firstRank : offset + rows.findIndex((row) => row.lag === lag);
    return { rank, name: name ?? '', score, time, replay };
  });
  const last = rows[PAGE] && rows[PAGE - 1];
  return {
    entries,
    next: last && `${last.lag} ${last.time} ${last.account}`,
    total: await totalOf(db, board),
  };
}

export async function placementsOf(db: Database, caller: Caller, time: number): Promise<Placement[]> {
  const rows = await db
    .selectFrom('scores')
    .select(['board', 'lag'])
    .where('account', '=', caller.id)
    .where('final', '<=', time)
    .orderBy('final', 'desc')
    .limit(MOST_PLACEMENTS)
    .execute();
  const placements: Placement[] = [];
  for (const { board, lag } of rows)
    placements.push({ board, rank: await rankOf(db, board, lag), total: await totalOf(db, board) });
  return placements;
}

export async function readReplay(db: Database, id: string): Promise<string> {
  const row = await db.selectFrom('replays').select('run').where('id', '=', id).executeTakeFirst();
  if (!row) throw new HubError(404, 'There is no such replay. Its player may have done better since.');
  return row.run;
}
