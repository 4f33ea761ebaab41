import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { sql } from 'kysely';
import { openDatabase } from '../../hub/store/database.ts';
import { tally } from '../../hub/store/ranks.ts';
import { addRelease } from '../../hub/store/registry.ts';
import { lagOf } from '../../hub/store/scores.ts';
import { createAccount } from '../../hub/store/accounts.ts';
import { HubClient } from '../../runtime/play/hub-client.ts';
import { DATABASES, hubProcess, newDatabase, quickGame, signedUp } from '../support/hub.ts';
import { load } from '../support/packs.ts';
import { heading, percentile, row } from './measure.ts';

const BOARD = 'dicetrix.difficulty.easy';
const WORDS = 'frost ember lucky wild stone royal pirate garden storm neon tiny cursed golden night'.split(
  ' ',
);
const scoreOf = (number) => (number * 7_919) % 200_003;

/** Fills a database with packs, and one board with scores. Returns the token of a player in its middle. */
async function fill(location, packs, scores) {
  const db = await openDatabase(location);
  if (!location.includes('://')) await sql`pragma synchronous = off`.execute(db);
  const { token } = await createAccount(db, 'p1', 0);
  for (let number = 0; number < packs; number++) {
    const name = `${WORDS[number % 14]} ${WORDS[number % 13]} ${number}`;
    const facts = {
      name,
      description: `Dice for a ${WORDS[number % 11]} table.`,
      game: 'lucky-dice',
      readme: '',
      entries: [],
    };
    await addRelease(
      db,
      { id: 'p1' },
      { id: `pack-${number}`, version: '1.0.0', hash: `${number}`, needs: {}, facts, zip: new Uint8Array(8) },
      number,
    );
  }
  for (let from = 0; from < scores; from += 1_000) {
    const rows = Array.from({ length: 1_000 }, (_, at) => {
      const [account, score] = [`p${from + at}`, scoreOf((from + at) * 13)];
      return { board: BOARD, account, score, lag: lagOf({ score }), time: at, replay: account };
    });
    const accounts = rows.map(({ account }) => ({
      id: account,
      name: account,
      token_hash: account,
      active: 0,
    }));
    await db
      .insertInto('accounts')
      .values(accounts)
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    await db.insertInto('scores').values(rows).execute();
    await tally(
      db,
      BOARD,
      rows.map(({ lag }) => [lag, 1]),
    );
  }
  await db.destroy();
  return token;
}

async function milliseconds(request) {
  const start = performance.now();
  await request();
  return performance.now() - start;
}

/** Requests a second from these clients at once, over three seconds. */
async function rate(clients, request) {
  const start = performance.now();
  let count = 0;
  await Promise.all(
    clients.map(async (client) => {
      while (performance.now() - start < 3_000) await request(client, count++);
    }),
  );
  return (count * 1_000) / (performance.now() - start);
}

async function benchOn(kind, folder, games) {
  const hubs = [];
  for (const [packs, scores] of [
    [1_000, 100_000],
    [10_000, 1_000_000],
  ]) {
    const location = await newDatabase(kind, folder);
    const token = await fill(location, packs, scores);
    hubs.push({ ...(await hubProcess(location)), token });
  }
  const requests = {
    'A search for one word': ({ url }, at) => new HubClient(url).call('packs', { q: WORDS[at % 14] }),
    'A search for two words': ({ url }, at) =>
      new HubClient(url).call('packs', { q: `${WORDS[at % 14]} ${WORDS[(at + 5) % 14]}` }),
    "A page in a board's middle": ({ url }, at) =>
      new HubClient(url).call('board', { board: BOARD, after: `${lagOf({ score: scoreOf(at + 1) })} 0 p` }),
    "The first page, with a player's rank": ({ url, token }) =>
      new HubClient(url, token).call('board', { board: BOARD }),
  };

  heading(`The hub on the ${kind} database, with 10,000 packs and 1,000,000 scores`);
  for (const [label, request] of Object.entries(requests)) {
    const times = [[], []];
    for (let at = 0; at < 300; at++)
      for (const [size, hub] of hubs.entries()) times[size].push(await milliseconds(() => request(hub, at)));
    const [small, large] = times.map((samples) => percentile(samples, 0.5));
    row(label, large, `ms, ${(large / small).toFixed(2)} times as long as with a tenth`);
  }
  const hub = hubs[1];
  const clients = await Promise.all(Array.from({ length: 8 }, () => signedUp(hub)));
  row(
    'Searches from 8 clients',
    await rate(clients, (_, at) => requests['A search for one word'](hub, at)),
    'a second',
  );
  const check = (client, at) => client.call('submit', { board: BOARD }, games[at]);
  row('Checked replays of 100 moves from 8 clients', await rate(clients, check), 'a second');
  await Promise.all(hubs.map(({ stop }) => stop()));
}

export async function benchHub() {
  const folder = mkdtempSync(join(tmpdir(), 'pipwright-'));
  const engine = (await load()).engine('dicetrix');
  const games = Array.from({ length: 3_000 }, (_, at) => quickGame(engine, `game ${at}`, 100));
  for (const kind of DATABASES) await benchOn(kind, folder, games);
  rmSync(folder, { recursive: true });
}
