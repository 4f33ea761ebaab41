import { randomUUID } from 'node:crypto';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import pg from 'pg';
import { startHub } from '../../hub/server.ts';
import { refOf } from '../../runtime/play/archive.ts';
import { HubClient } from '../../runtime/play/hub-client.ts';
import { SHIPPED } from '../../runtime/play/shipped.ts';
import { COMMAND } from './server.ts';

/** A server on which the tests may make databases. Without it, they use only the embedded one. */
const POSTGRES = process.env.PIPWRIGHT_TEST_POSTGRES;
export const DATABASES = POSTGRES ? ['embedded', 'PostgreSQL'] : ['embedded'];

/** Where a new, empty database is. */
export async function newDatabase(kind, folder) {
  if (kind === 'embedded') return join(folder, `${randomUUID()}.db`);
  const url = new URL(`/hub_${randomUUID().replaceAll('-', '')}`, POSTGRES);
  const admin = new pg.Client(POSTGRES);
  await admin.connect();
  await admin.query(`create database ${url.pathname.slice(1)}`);
  await admin.end();
  return url.href;
}

export function hubInProcess(database, options = {}) {
  const [pages, worker] = [resolve('dist/web'), pathToFileURL('dist/node/hub-worker.js')];
  return startHub({
    database,
    host: '127.0.0.1',
    port: 0,
    pages,
    worker,
    rateFactor: 1_000,
    log() {},
    ...options,
  });
}

/** The arguments and environment that point the command at a database. */
export function pointedAt(database) {
  const isUrl = database.includes('://');
  return {
    args: isUrl ? [] : ['--data', database],
    env: { ...process.env, DATABASE_URL: isUrl ? database : '' },
  };
}

/** Runs `pipwright hub` on a free port. */
export async function hubProcess(database) {
  const { args, env } = pointedAt(database);
  const child = spawn(process.execPath, [COMMAND, 'hub', '--port', '0', '--rate-factor', '1e6', ...args], {
    env,
  });
  const lines = [];
  child.stdout.on('data', (data) => lines.push(data));
  child.stderr.pipe(process.stderr);
  await once(child.stdout, 'data');
  const closed = once(child, 'close');
  return {
    url: JSON.parse(lines[0]).url,
    log: () =>
      lines
        .join('')
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line)),
    stop: (signal = 'SIGTERM') => (child.kill(signal), closed),
  };
}

export async function signedUp({ url }, name = randomUUID().slice(0, 8)) {
  const { token } = await new HubClient(url).call('signUp', {}, { name });
  return Object.assign(new HubClient(url, token), { name });
}

/** A whole game, as a player sends it. `choose` gives each move. */
export function played(engine, game, setup, choose = (state) => engine.bot(state)) {
  const state = engine.start(setup);
  const steps = [];
  for (let move; !engine.result(state) && (move = choose(state, steps.length));) {
    if (!engine.apply(state, move)) steps.push({ move });
  }
  const packs = SHIPPED.filter(({ name }) => name === game).map(refOf);
  return {
    format: 1,
    id: 'A',
    game,
    start: '',
    name: 'A game',
    packs,
    setup,
    changed: 0,
    ended: true,
    result: engine.result(state),
    steps,
  };
}

/** A short game of Dicetrix on Easy. */
export function quickGame(engine, seed, moves = 150) {
  const setup = { seed, given: { difficulty: 'dicetrix:easy' } };
  return played(engine, 'dicetrix', setup, (state, made) =>
    made < moves ? engine.bot(state) : { type: 'quit' },
  );
}
