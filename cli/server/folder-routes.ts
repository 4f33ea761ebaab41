import { createHash } from 'node:crypto';
import { existsSync, lstatSync, mkdirSync, readFileSync, realpathSync, rmSync } from 'node:fs';
import { basename, dirname, join, relative, resolve, sep } from 'node:path';
import { watch } from 'chokidar';
import { Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { streamSSE } from 'hono/streaming';
import writeFileAtomic from 'write-file-atomic';
import { PACK_LIMITS } from '../../runtime/packs/limits.ts';
import { PackRefusal, isLitter, pathRefusal, sizeGuard } from '../../runtime/packs/source.ts';
import { readFolder } from '../read-source.ts';

export type FolderListing = { path: string; version: string; base64: string }[];

/** The version of a file that is not there. */
export type Absent = 'none';

/** The header that says which folder is meant. */
export type FolderHeader = 'Pipwright-Folder';
const FOLDER: FolderHeader = 'Pipwright-Folder';

function versionOf(bytes: Uint8Array): string {
  return createHash('sha256').update(bytes).digest('hex');
}

/** Editors save in several steps, and chokidar drops a change that comes within 50 ms of the last. */
const SETTLE_MS = 100;

function listingOf(files: [string, Uint8Array][]): FolderListing {
  return files.map(([path, bytes]) => ({
    path,
    version: versionOf(bytes),
    base64: Buffer.from(bytes).toString('base64'),
  }));
}

/**
 * Lets the editor read and write one folder. A write names the version that it replaces, so the editor
 * never overwrites a change that it has not seen.
 */
export function folderRoutes(folder: string | undefined): Hono {
  const routes = new Hono();
  routes.get('/name', (context) => context.json(folder === undefined ? null : basename(resolve(folder))));
  if (folder === undefined)
    return routes.all('*', (context) => context.text('No folder is being edited.', 404));
  routes.onError((error, context) => context.text(error.message, error instanceof PackRefusal ? 400 : 500));

  // A page can outlive its server, and the next one on that port may have another folder.
  const id = versionOf(Buffer.from(realpathSync(folder)));
  routes.use(async (context, next) => {
    if ((context.req.header(FOLDER) ?? id) !== id)
      return context.text('"pipwright dev" now serves another folder. Start it on this one again.', 421);
    context.header(FOLDER, id);
    return next();
  });

  routes.get('/', (context) => context.json(listingOf([...readFolder(folder)])));

  routes.get('/file', (context) => {
    const path = context.req.query('path') ?? '';
    const file = fileWithin(folder, path);
    const stats = lstatSync(file, { throwIfNoEntry: false });
    if (stats?.isFile()) sizeGuard()(stats.size);
    return context.json(listingOf(stats?.isFile() ? [[path, readFileSync(file)]] : []));
  });

  routes.get('/changes', (context) =>
    streamSSE(context, async (stream) => {
      const within = (file: string): string => relative(folder, file).replaceAll(sep, '/');
      const watcher = watch(folder, {
        ignoreInitial: true,
        followSymlinks: false,
        ignored: (file) => isLitter(within(file)),
      });
      watcher.on('ready', () => void stream.writeSSE({ event: 'ready', data: '' }));
      watcher.on('error', (error) => console.error(`Changes on disk cannot be followed: ${String(error)}`));
      const timers = new Map<string, NodeJS.Timeout>();
      watcher.on('all', (_, file) => {
        const tell = (): void => void stream.writeSSE({ data: JSON.stringify(within(file)) });
        if (pathRefusal(within(file))) return;
        clearTimeout(timers.get(file));
        timers.set(file, setTimeout(tell, SETTLE_MS));
      });
      await new Promise<void>((resolve) => stream.onAbort(resolve));
      await watcher.close();
    }),
  );

  routes.on(['PUT', 'DELETE'], '/file', bodyLimit({ maxSize: PACK_LIMITS.zipBytes }), async (context) => {
    const bytes = Buffer.from(await context.req.arrayBuffer());
    const file = fileWithin(folder, context.req.query('path') ?? '');
    const absent: Absent = 'none';
    if (context.req.query('replaces') !== (existsSync(file) ? versionOf(readFileSync(file)) : absent)) {
      return context.text('The file has changed on disk.', 409);
    }
    if (context.req.method === 'DELETE') {
      rmSync(file, { force: true });
      return context.text(absent);
    }
    mkdirSync(dirname(file), { recursive: true });
    writeFileAtomic.sync(file, bytes);
    return context.text(versionOf(bytes));
  });
  return routes;
}

function fileWithin(folder: string, path: string): string {
  const refusal = pathRefusal(path);
  if (refusal) throw new PackRefusal('unsafe-path', refusal);
  return path.split('/').reduce((parent, step) => {
    const child = join(parent, step);
    if (lstatSync(child, { throwIfNoEntry: false })?.isSymbolicLink()) throw PackRefusal.ofLink(step);
    return child;
  }, folder);
}
