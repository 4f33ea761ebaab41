import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { serve } from '@hono/node-server';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import { folderRoutes } from './folder-routes.ts';

const LOOPBACK = '127.0.0.1';

export interface ServerOptions {
  /** The built player and editor. */
  pages: string;
  /** A pack's folder, for the editor to work on. */
  folder?: string;
  port: number;
}

export async function startServer({
  pages,
  folder,
  port,
}: ServerOptions): Promise<{ url: string; close(): void }> {
  const app = new Hono();

  // Any site that the user visits can send requests to loopback, or point its own name at it.
  app.use(async (context, next) => {
    const { hostname, origin } = new URL(context.req.url);
    const foreign =
      ![LOOPBACK, 'localhost'].includes(hostname) || (context.req.header('origin') ?? origin) !== origin;
    if (foreign) return context.text('This server answers only its own pages.', 403);
    await next();
    context.header(
      'Cache-Control',
      context.req.path.startsWith('/assets/') && context.res.ok ? 'max-age=31536000, immutable' : 'no-cache',
    );
    context.header('Cross-Origin-Resource-Policy', 'same-origin');
    context.header('X-Frame-Options', 'SAMEORIGIN');
  });
  app.route('/api/folder', folderRoutes(folder));
  app.get('/editor', (context) => context.redirect('/editor/'));
  app.get('*', serveStatic({ root: pages }));

  const server = serve({ fetch: app.fetch, hostname: LOOPBACK, port });
  await once(server, 'listening');
  return {
    url: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`,
    close: () => server.close(),
  };
}
