import type { Absent, FolderListing } from '../../cli/server/folder-routes.ts';
import type { Home, StoredFile } from './home.ts';

const API = '../api/folder';
const ABSENT: Absent = 'none';
const CLASH = 409;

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

async function readListing(address: string): Promise<Map<string, StoredFile>> {
  const listing = (await (await request(address)).json()) as FolderListing;
  return new Map(
    listing.map(({ path, version, base64 }) => [
      path,
      { version, bytes: Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0)) },
    ]),
  );
}

export const folderHome: Home = {
  id: 'folder',
  where: 'to disk',

  read: () => readListing(''),

  readFile: async (path) => (await readListing(`/file?${new URLSearchParams({ path })}`)).get(path),

  watch(tell) {
    const changes = new EventSource(`${API}/changes`);
    // Nothing was heard before the stream opened, or while it was broken.
    changes.addEventListener('ready', () => tell());
    changes.addEventListener('message', ({ data }: MessageEvent<string>) => tell(JSON.parse(data) as string));
    return () => changes.close();
  },

  async write(path, bytes, replaces = ABSENT) {
    const query = new URLSearchParams({ path, replaces });
    const response = await request(`/file?${query}`, {
      method: bytes ? 'PUT' : 'DELETE',
      body: bytes?.slice(),
    });
    return response.status !== CLASH && bytes && response.text();
  },
};
