import type { Absent, FolderHeader, FolderListing } from '../../cli/server/folder-routes.ts';
import type { Home, StoredFile } from './home.ts';

const API = '../api/folder';
const ABSENT: Absent = 'none';
const CLASH = 409;
const FOLDER: FolderHeader = 'Pipwright-Folder';
export const FOLDER_HOME = 'folder';

async function request(path: string, options?: RequestInit): Promise<Response> {
  const response = await fetch(API + path, options).catch(() => {
    throw new Error('"pipwright dev" does not answer. Is it still running?');
  });
  if (response.ok || response.status === CLASH) return response;
  throw new Error(await response.text());
}

/** The name of the folder that `pipwright dev` was given, if these pages come from it and it was given one. */
export function servedFolder(): Promise<string | undefined> {
  return request('/name')
    .then(async (response) => ((await response.json()) as string | null) ?? undefined)
    .catch(() => undefined);
}

async function filesIn(response: Response): Promise<Map<string, StoredFile>> {
  const listing = (await response.json()) as FolderListing;
  return new Map(
    listing.map(({ path, version, base64 }) => [
      path,
      { version, bytes: Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0)) },
    ]),
  );
}

/** It keeps to the folder that it first reads. */
export function folderHome(): Home {
  const headers = new Headers();
  async function ask(path: string, options?: RequestInit): Promise<Response> {
    const response = await request(path, { ...options, headers });
    if (!headers.has(FOLDER)) headers.set(FOLDER, response.headers.get(FOLDER) ?? '');
    return response;
  }

  return {
    id: FOLDER_HOME,
    where: 'to disk',

    read: async () => filesIn(await ask('')),

    readFile: async (path) => (await filesIn(await ask(`/file?${new URLSearchParams({ path })}`))).get(path),

    watch(tell) {
      const changes = new EventSource(`${API}/changes`);
      // Nothing was heard before the stream opened, or while it was broken.
      changes.addEventListener('ready', () => tell());
      changes.addEventListener('message', ({ data }: MessageEvent<string>) =>
        tell(JSON.parse(data) as string),
      );
      return () => changes.close();
    },

    async write(path, bytes, replaces = ABSENT) {
      const query = new URLSearchParams({ path, replaces });
      const response = await ask(`/file?${query}`, {
        method: bytes ? 'PUT' : 'DELETE',
        body: bytes?.slice(),
      });
      return response.status !== CLASH && bytes && response.text();
    },
  };
}
