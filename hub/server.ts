import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { serve } from '@hono/node-server';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import { HubError } from '../runtime/play/hub-api.ts';
import { createApi, type ApiOptions } from './api.ts';
import { Judge } from './judge/judge.ts';
import { TooOften } from './rates.ts';
import { openDatabase } from './store/database.ts';
import { keepArchive } from './store/registry.ts';

export interface HubOptions extends ApiOptions {
  /** A file, or the URL of a PostgreSQL database. */
  database: string;
  host: string;
  port: number;
  /** The built player and editor, and the built worker of the judge. */
  pages: string;
  worker: URL;
  log(event: { level: 'info' | 'error'; message: string } & Record<string, unknown>): void;
  now?(): number;
  /** How long checking one pack may take. */
  packSeconds?: number;
}

export interface RunningHub {
  url: string;
  /** Lets the requests that have begun finish first. */
  close(): Promise<void>;
}

const UPLOAD_MS = 120_000;
const FAREWELL_MS = 15_000;
/** Tells the pages that their own address is a hub's. */
const MARK = '<meta name="pipwright-hub" />';

export async function startHub(options: HubOptions): Promise<RunningHub> {
  const { host, port, pages, worker, log, now = Date.now, packSeconds = 60 } = options;
  const logError = (error: Error): void =>
    log({ level: 'error', message: error.message, stack: error.stack });
  const db = await openDatabase(options.database, logError);
  const judges = {
    packs: new Judge(worker, { seconds: packSeconds, queues: false }),
    replays: new Judge(worker, { seconds: 30, queues: true }),
  };
  const release = async (): Promise<void> =>
    void (await Promise.all([judges.packs.close(), judges.replays.close(), db.destroy()]));

  const app = new Hono();
  app.use(async (context, next) => {
    const start = performance.now();
    await next();
    const { method, path } = context.req;
    context.header('X-Content-Type-Options', 'nosniff');
    context.header('X-Frame-Options', 'SAMEORIGIN');
    const neverChanges = context.res.ok && path.startsWith('/assets/');
    context.header('Cache-Control', neverChanges ? 'max-age=31536000, immutable' : 'no-cache');
    log({
      level: 'info',
      message: 'request',
      method,
      path,
      status: context.res.status,
      ms: Math.round(performance.now() - start),
    });
  });
  app.onError((error, context) => {
    if (error instanceof TooOften) context.header('Retry-After', String(error.seconds));
    if (error instanceof HubError)
      return context.json(
        { error: error.message, problems: error.problems },
        error.status as ContentfulStatusCode,
      );
    logError(error);
    return context.json({ error: 'Something went wrong on the hub.' }, 500);
  });
  app.route('/api', createApi({ db, judges, now }, options));
  for (const folder of ['/', '/editor/']) {
    const page = readFileSync(join(pages, folder, 'index.html'), 'utf8').replace('</head>', `${MARK}</head>`);
    app.on('get', [folder, `${folder}index.html`], (context) => context.html(page));
  }
  app.get('/editor', (context) => context.redirect('editor/'));
  app.get('*', serveStatic({ root: pages }));

  try {
    // They are kept, so that an entry can still be watched after the hub has been updated.
    for (const { hash, zip } of await judges.replays.run('shippedArchives')) await keepArchive(db, hash, zip);
    const server = serve({
      fetch: app.fetch,
      hostname: host,
      port,
      serverOptions: { requestTimeout: UPLOAD_MS },
    }) as Server;
    await once(server, 'listening');
    return {
      url: `http://${host.includes(':') ? `[${host}]` : host}:${(server.address() as AddressInfo).port}/`,
      close: () => drain(server).then(release),
    };
  } catch (error) {
    await release();
    throw error;
  }
}

async function drain(server: Server): Promise<void> {
  const idle = setInterval(() => server.closeIdleConnections(), 50);
  const late = setTimeout(() => server.closeAllConnections(), FAREWELL_MS);
  await once(server.close(), 'close');
  clearInterval(idle);
  clearTimeout(late);
}
