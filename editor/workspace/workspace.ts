import { useEventListener } from '@vueuse/core';
import { defineStore } from 'pinia';
import { computed, shallowReactive, shallowRef, triggerRef } from 'vue';
import type { Game } from '../../runtime/games/game.ts';
import { findGame } from '../../runtime/games/index.ts';
import { manifestField } from '../../runtime/packs/manifest.ts';
import { pathKey, pathRefusal, type PackFiles } from '../../runtime/packs/source.ts';
import { SHIPPED } from '../../runtime/play/shipped.ts';
import { notify } from '../../runtime/stage/ui/notices.ts';
import type { Home } from '../storage/home.ts';
import { Saver, type FileChanges } from '../storage/saver.ts';
import { useDependencies } from './dependencies.ts';
import { useHistory, type Commit } from './history.ts';
import { roleOf, splitPath } from './paths.ts';

/** Both sides changed `path`. Ours is there, and theirs is at `copy`. */
export interface Clash {
  path: string;
  copy: string;
}

interface CommitOptions extends Pick<Commit, 'by'> {
  move?: [from?: string, to?: string];
  /** Whether a notice offers to undo it. */
  tells?: boolean;
}

/** The pack that is being edited. */
export const useWorkspace = defineStore('workspace', () => {
  const home = shallowRef<Home>();
  const live = shallowRef(new Map<string, Uint8Array>());
  /** A snapshot. Unchanged files keep their bytes, by which the loader knows them. */
  const files = computed<PackFiles>(() => new Map(live.value));
  const pathSet = shallowReactive(new Set<string>());
  /** Unlike `files`, this does not change with each keystroke. */
  const paths = computed(() => [...pathSet].sort());
  const openPath = shallowRef<string>();
  const saveStatus = shallowRef<'saving' | 'saved' | Error>('saved');
  const clashes = shallowRef<readonly Clash[]>([]);
  const { commits, add, clear, undo, step, retrace } = useHistory({ bytesAt, change, show });
  let saver: Saver | undefined;
  /** These go on saving after their pack is closed. */
  const savers = new Set<Saver>();

  const field = (key: 'id' | 'name' | 'version' | 'game'): string | undefined =>
    manifestField({ files: live.value }, key);
  const id = computed(() => field('id'));
  const name = computed<string>((last) => field('name') ?? last ?? 'Unnamed pack');
  const game = computed<Game | undefined>((last) => findGame(field('game')) ?? last);
  const dependencies = useDependencies(files, () => id.value);
  /** The packs that this one builds on. */
  const foreign = computed(() => [
    ...SHIPPED.filter(({ name }) => name === game.value?.id && name !== id.value),
    ...(dependencies.value ?? []),
  ]);

  function bytesAt(path: string): Uint8Array | undefined {
    const { pack, file } = splitPath(path);
    if (pack === undefined) return live.value.get(path);
    return foreign.value.find((source) => manifestField(source, 'id') === pack)?.files.get(file);
  }

  function apply(changes: FileChanges): void {
    for (const [path, bytes] of changes) {
      if (bytes) live.value.set(path, bytes);
      else live.value.delete(path);
      pathSet[bytes ? 'add' : 'delete'](path);
    }
    triggerRef(live);
    if (openPath.value !== undefined && !bytesAt(openPath.value)) openPath.value = firstFile();
  }

  function change(changes: FileChanges): void {
    apply(changes);
    saver?.save(changes);
  }

  function firstFile(): string | undefined {
    const kinds = Object.keys(game.value?.kinds ?? {});
    return paths.value.find((path) => kinds.includes(roleOf(path))) ?? paths.value[0];
  }

  async function open(next: Home | undefined): Promise<void> {
    saver?.close();
    home.value = saver = undefined;
    if (!next) return;
    const opening: Saver = (saver = new Saver(next, {
      arrived: (changes) => saver === opening && apply(changes),
      clashed: (path, copy) => saver === opening && (clashes.value = [...clashes.value, { path, copy }]),
      status: (status) => saver === opening && (saveStatus.value = status),
    }));
    const stored = await opening.open();
    if (saver !== opening) return opening.close();
    savers.add(opening);
    openPath.value = undefined;
    clashes.value = [];
    clear();
    live.value.clear();
    pathSet.clear();
    apply(stored);
    saveStatus.value = 'saved';
    const last = sessionStorage.getItem(next.id);
    openPath.value = last !== null && bytesAt(last) ? last : firstFile();
    home.value = next;
  }

  function show(path: string): void {
    if (!bytesAt(path)) return;
    openPath.value = path;
    if (home.value) sessionStorage.setItem(home.value.id, path);
  }

  /** Either way, the version that is not chosen stays as the copy. */
  function settleClash(clash: Clash, takeTheirs: boolean): void {
    const { path, copy } = clash;
    clashes.value = clashes.value.filter((other) => other !== clash);
    if (takeTheirs && pathSet.has(copy))
      change(
        new Map([
          [copy, bytesAt(path)],
          [path, bytesAt(copy)],
        ]),
      );
  }

  /** Why no file can be made at `path`, if none can. */
  function refusePath(path: string): string | undefined {
    const wanted = `${pathKey(path)}/`;
    const other = keyedPaths.value.find(([key]) => wanted.startsWith(key) || key.startsWith(wanted))?.[1];
    return pathRefusal(path) ?? (other && `There is already a file ${other}.`);
  }
  const keyedPaths = computed(() => paths.value.map((path) => [`${pathKey(path)}/`, path] as const));

  /** Makes changes that can be undone together, and may also move one file. */
  function commit(
    label: string,
    changes: FileChanges,
    { move = [], tells = true, by }: CommitOptions = {},
  ): void {
    const [from, to] = move;
    // A file is written at its new place before it is deleted at its old one.
    const after = new Map(
      from === undefined || to === undefined
        ? changes
        : [[to, changes.get(from) ?? bytesAt(from)], ...changes, [from, undefined]],
    );
    const before = new Map([...after.keys()].toReversed().map((path) => [path, bytesAt(path)]));
    const made: Commit = { label, before, after, openPath: openPath.value, by };
    change(after);
    if (to !== undefined && made.openPath === from) show(to);
    add(made);
    const owner = saver;
    const run = (): void => (saver === owner ? undo(made) : owner?.save(before));
    if (tells) notify({ text: label, action: { label: 'Undo', run } });
  }

  function remove(path: string): void {
    commit(`${path} is deleted.`, new Map([[path, undefined]]));
  }

  useEventListener('beforeunload', (event) => {
    if ([...savers].some(({ hasUnsaved }) => hasUnsaved)) event.preventDefault();
  });

  return {
    home,
    files,
    paths,
    openPath,
    saveStatus,
    clashes,
    commits,
    name,
    game,
    dependencies,
    foreign,
    field,
    bytesAt,
    open,
    show,
    change,
    commit,
    undo,
    step,
    retrace,
    settleClash,
    refusePath,
    remove,
  };
});
