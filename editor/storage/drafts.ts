import { openDB, type DBSchema } from 'idb';
import { manifestField } from '../../runtime/packs/manifest.ts';
import type { PackFiles } from '../../runtime/packs/source.ts';
import { newSeed } from '../../runtime/stage/seed.ts';
import type { Home, StoredFile } from './home.ts';

export interface Draft {
  id: string;
  name: string;
  game: string | undefined;
  /** The id in its manifest. */
  pack?: string;
  /** When it was last written, in milliseconds since 1970. */
  changed: number;
}

interface DraftSchema extends DBSchema {
  drafts: { key: string; value: Draft };
  files: { key: [draft: string, path: string]; value: StoredFile & { draft: string; path: string } };
}

const database = openDB<DraftSchema>('pipwright-drafts', 1, {
  upgrade(created) {
    created.createObjectStore('drafts', { keyPath: 'id' });
    created.createObjectStore('files', { keyPath: ['draft', 'path'] });
  },
});

const otherTabs = new BroadcastChannel('pipwright-drafts');

/** Tells of each write that another tab makes. Returns the way to stop. */
export function onDraftWrite(tell: (write: { draft: string; path: string }) => void): () => void {
  const hear = ({ data }: MessageEvent<{ draft: string; path: string }>): void => tell(data);
  otherTabs.addEventListener('message', hear);
  return () => otherTabs.removeEventListener('message', hear);
}

const filesOf = (id: string): IDBKeyRange => IDBKeyRange.bound([id], [id, []]);

/** A draft keeps its last name while its manifest is broken. */
function described(draft: Draft, files: PackFiles): Draft {
  const [name = draft.name, game = draft.game, pack = draft.pack] = [
    manifestField({ files }, 'name'),
    manifestField({ files }, 'game'),
    manifestField({ files }, 'id'),
  ];
  return { ...draft, name, game, pack, changed: Date.now() };
}

export async function listDrafts(): Promise<Draft[]> {
  return (await (await database).getAll('drafts')).sort((a, b) => b.changed - a.changed);
}

/** Resolves to the draft's id. */
export async function createDraft(name: string, files: PackFiles): Promise<string> {
  const id = newSeed();
  // Without this, a browser that is short of space may clear the drafts.
  void navigator.storage?.persist();
  const transaction = (await database).transaction(['drafts', 'files'], 'readwrite');
  const store = transaction.objectStore('files');
  await Promise.all([
    transaction.objectStore('drafts').add(described({ id, name, game: undefined, changed: 0 }, files)),
    ...[...files].map(([path, bytes]) => store.add({ draft: id, path, bytes, version: id })),
    transaction.done,
  ]);
  return id;
}

/** Resolves to the files that it held. */
export async function deleteDraft(id: string): Promise<PackFiles> {
  const transaction = (await database).transaction(['drafts', 'files'], 'readwrite');
  const [files] = await Promise.all([
    transaction.objectStore('files').getAll(filesOf(id)),
    transaction.objectStore('files').delete(filesOf(id)),
    transaction.objectStore('drafts').delete(id),
    transaction.done,
  ]);
  return new Map(files.map(({ path, bytes }) => [path, bytes]));
}

export function draftHome(id: string): Home {
  const gone = (): Error => new Error('This browser has no such draft. Has it been deleted in another tab?');
  return {
    id,
    where: 'in this browser',

    async read() {
      const transaction = (await database).transaction(['drafts', 'files']);
      if (!(await transaction.objectStore('drafts').get(id))) throw gone();
      const files = await transaction.objectStore('files').getAll(filesOf(id));
      return new Map(files.map((file) => [file.path, file]));
    },

    readFile: async (path) => (await database).get('files', [id, path]),

    watch: (tell) => onDraftWrite(({ draft, path }) => draft === id && tell(path)),

    async write(path, bytes, replaces) {
      const transaction = (await database).transaction(['drafts', 'files'], 'readwrite');
      const [drafts, files] = [transaction.objectStore('drafts'), transaction.objectStore('files')];
      const [draft, file] = await Promise.all([drafts.get(id), files.get([id, path])]);
      if (!draft) throw gone();
      if (file?.version !== replaces) return false;
      const version = newSeed();
      await Promise.all([
        bytes ? files.put({ draft: id, path, bytes, version }) : files.delete([id, path]),
        drafts.put(described(draft, new Map(bytes && [[path, bytes]]))),
        transaction.done,
      ]);
      otherTabs.postMessage({ draft: id, path });
      return bytes && version;
    },
  };
}
