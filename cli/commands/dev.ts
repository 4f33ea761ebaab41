import { statSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { UsageError, paint, printJson, type JsonOption } from '../output.ts';
import { startServer } from '../server/server.ts';

const DEFAULT_PORT = 5170;
/** The build puts the pages beside the command's own folder. */
const PAGES = '../web/';

export async function dev(
  folder: string | undefined,
  { port, json }: JsonOption & { port?: number },
): Promise<void> {
  if (folder !== undefined && !statSync(folder, { throwIfNoEntry: false })?.isDirectory()) {
    throw new UsageError(
      `There is no folder at ${folder}. Make a pack there with "pipwright new ${folder}".`,
    );
  }
  const pages = fileURLToPath(new URL(PAGES, import.meta.url));
  // Browsers keep drafts and mods by port, so moving to a free one would make them seem lost.
  const { url } = await startServer({ pages, folder, port: port ?? DEFAULT_PORT }).catch(
    (error: NodeJS.ErrnoException) => {
      if (error.code !== 'EADDRINUSE') throw error;
      throw new UsageError(
        `Port ${port ?? DEFAULT_PORT} is taken. Stop what is using it, or choose another with --port.`,
      );
    },
  );

  if (json) return printJson({ editor: `${url}editor/`, player: url });
  console.log(`Editor  ${paint('cyan', `${url}editor/`)}${folder ? `  (edits ${folder})` : ''}`);
  console.log(`Player  ${paint('cyan', url)}`);
  console.log(paint('dim', 'Press Ctrl+C to stop.'));
}
