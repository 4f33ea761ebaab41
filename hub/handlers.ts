// What each endpoint does, once its caller and its body have been checked.
import { version } from '../package.json';
import type { SavedRun, SignUp } from '../schemas/generated/pack.ts';
import type { JsonObject } from '../schemas/json.ts';
import { openingOf, type BoardCard } from '../runtime/play/boards.ts';
import { bundleText } from '../runtime/play/bundle.ts';
import { HubError, type ENDPOINTS, type AnswerOf, type EndpointName } from '../runtime/play/hub-api.ts';
import type { Judge } from './judge/judge.ts';
import { createAccount, renewToken, type Caller } from './store/accounts.ts';
import type { Database } from './store/database.ts';
import { planFor, resolve } from './store/dependencies.ts';
import { addRelease, checkClaim, listPacks, packPage, readArchive, retire } from './store/registry.ts';
import { addScore, boardPage, ownEntry, placementsOf, readReplay } from './store/scores.ts';
import { search } from './store/search.ts';

export interface Call<Name extends EndpointName = EndpointName> {
  /** The parameters of the path and of the query. */
  given: Record<string, string | undefined>;
  body: Uint8Array;
  caller: (typeof ENDPOINTS)[Name] extends { token: 'needed' } ? Caller : Caller | undefined;
}

export type Handlers = { [Name in EndpointName]: (call: Call<Name>) => Promise<AnswerOf<Name>> };

export interface Parts {
  db: Database;
  /** Packs and replays have threads of their own, so that neither can hold the other up. */
  judges: { packs: Judge; replays: Judge };
  now(): number;
}

const DAY_MS = 86_400_000;
const DAYS_REMEMBERED = 400;

export function createHandlers({ db, judges, now }: Parts): Handlers {
  const boardsByDay = new Map<number, BoardCard[]>();
  async function boardsAt(time: number): Promise<BoardCard[]> {
    const day = Math.floor(time / DAY_MS);
    const boards = boardsByDay.get(day) ?? (await judges.replays.run('boardsAt', time));
    if (boardsByDay.size > DAYS_REMEMBERED) boardsByDay.clear();
    boardsByDay.set(day, boards);
    return boards;
  }

  /** One check at a time for each account, so that none can take all the threads. */
  const checking = new Set<string>();
  async function alone<Value>(key: string, work: () => Promise<Value>): Promise<Value> {
    if (checking.has(key)) throw new HubError(429, 'Your last upload is still being checked.');
    checking.add(key);
    return work().finally(() => checking.delete(key));
  }

  return {
    async health() {
      await db.selectFrom('accounts').select('id').limit(1).execute();
      return { pipwright: version };
    },

    signUp: ({ body }) =>
      createAccount(db, (JSON.parse(new TextDecoder().decode(body)) as SignUp).name, now()),
    account: async ({ caller }) => ({ name: caller.name }),
    renewToken: ({ caller }) => renewToken(db, caller.id),
    placements: async ({ caller }) => ({ placements: await placementsOf(db, caller, now()) }),

    packs: ({ given }) => (given.ids ? listPacks(db, given.ids.split(',')) : search(db, given)),
    pack: ({ given: { id = '' } }) => packPage(db, id),
    archive: ({ given: { hash = '' } }) => readArchive(db, hash),
    plan: async ({ given: { id = '' } }) => ({ packs: await planFor(db, id) }),
    publish: ({ caller, body }) =>
      alone(`pack ${caller.id}`, async () => {
        const claim = await judges.packs.run('identify', body);
        await checkClaim(db, caller, claim);
        const needed = await Promise.all(
          (await resolve(db, claim.needs, claim.id)).map(({ hash }) => readArchive(db, hash)),
        );
        const release = await judges.packs.run('examine', body, needed);
        await addRelease(db, caller, release, now());
        return {
          pack: { id: release.id, version: release.version, hash: release.hash },
          tests: release.tests,
        };
      }),
    async withdraw({ caller, given: { id = '', version = '' } }) {
      await retire(db, id, version, now(), caller);
      return packPage(db, id);
    },

    boards: async () => ({ boards: await boardsAt(now()) }),
    async board({ caller, given: { board: id = '', after } }) {
      const board = (await boardsAt(openingOf(id))).find((other) => other.id === id);
      if (!board) throw new HubError(404, 'There is no such board.');
      return {
        name: board.name,
        unit: board.unit,
        ...(await boardPage(db, id, after)),
        own: caller && (await ownEntry(db, id, caller)),
      };
    },
    submit: ({ caller, body, given: { board = '' } }) =>
      alone(`score ${caller.id}`, async () => {
        const checked = await judges.replays.run('scoreReplay', board, body, now());
        await addScore(db, caller, checked, now());
        return { score: checked.score, best: (await ownEntry(db, board, caller))! };
      }),
    async replay({ given: { id = '' } }) {
      const run = JSON.parse(await readReplay(db, id)) as SavedRun & JsonObject;
      const zips = new Map<string, Uint8Array>();
      for (const { hash } of run.packs) zips.set(hash, await readArchive(db, hash));
      return new TextEncoder().encode(bundleText({ runs: [run] }, zips));
    },
  };
}
