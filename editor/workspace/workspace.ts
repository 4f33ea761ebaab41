import { useEventListener } from '@vueuse/core';
import { defineStore } from 'pinia';
import { computed, shallowReactive, shallowRef, triggerRef } from 'vue';
import type { Game } from '../../runtime/games/game.ts';
import { findGame } from '../../runtime/games/index.ts';
import { manifestField } from '../../runtime/packs/manifest.ts';
import { pathKey, pathRefusal, type PackFiles } from '../../runtime/packs/source.ts';
import { notify } from '../../runtime/stage/ui/notices.ts';
import type { Home } from '../storage/home.ts';
import { Saver, type FileChanges } from '../storage/saver.ts';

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
  let saver: Saver | undefined;
  /** These go on saving after their pack is closed. */
  const savers = new Set<Saver>();

  const field = (key: 'id' | 'name' | 'version' | 'game'): string | undefined =>
    manifestField({ files: live.value }, key);
  const name = computed<string>((last) => field('name') ?? last ?? 'Unnamed pack');
  const game = computed<Game | undefined>((last) => findGame(field('game')) ?? last);

  function apply(changes: FileChanges): void {
    for (const [path, bytes] of changes) {
      if (bytes) live.value.set(path, bytes);
      else live.value.delete(path);
      pathSet[bytes ? 'add' : 'delete'](path);
    }
    triggerRef(live);
    if (openPath.value !== undefined && !pathSet.has(openPath.value)) openPath.value = firstFile();
  }

  function change(changes: FileChanges): void {
    apply(changes);
    saver?.save(changes);
  }

  function firstFile(): string | undefined {
    const kinds = Object.keys(game.value?.kinds ?? {});
    return paths.value.find((path) => kinds.includes(path.split('/')[0] ?? '')) ?? paths.value[0];
  }

  async function open(next: Home | undefined): Promise<void> {
    home.value = saver = undefined;
    if (!next) return;
    const opening: Saver = (saver = new Saver(next, {
      arrived: (changes) => saver === opening && apply(changes),
      clashed: (path, copy) => tellClash(path, copy, () => saver === opening),
      status: (status) => saver === opening && (saveStatus.value = status),
    }));
    const stored = await opening.open();
    if (saver !== opening) return;
    savers.add(opening);
    openPath.value = undefined;
    live.value.clear();
    pathSet.clear();
    apply(stored);
    saveStatus.value = 'saved';
    const last = sessionStorage.getItem(next.id);
    openPath.value = last !== null && stored.has(last) ? last : firstFile();
    home.value = next;
  }

  function show(path: string): void {
    if (!pathSet.has(path)) return;
    openPath.value = path;
    if (home.value) sessionStorage.setItem(home.value.id, path);
  }

  function tellClash(path: string, copy: string, isOpen: () => boolean): void {
    const swap = (): unknown =>
      isOpen() &&
      change(
        new Map([
          [copy, live.value.get(path)],
          [path, live.value.get(copy)],
        ]),
      );
    notify({
      text: `${path} was also changed elsewhere.`,
      detail: `Your version stays. The other is kept as ${copy}.`,
      failure: true,
      action: { label: 'Swap them', run: swap },
    });
  }

  /** Why no file can be made at `path`, if none can. */
  function refusePath(path: string): string | undefined {
    const wanted = `${pathKey(path)}/`;
    const other = paths.value.find(
      (taken) => wanted.startsWith(`${pathKey(taken)}/`) || pathKey(taken).startsWith(wanted),
    );
    return pathRefusal(path) ?? (other && `There is already a file ${other}.`);
  }

  function move(from: string, to: string): void {
    const wasOpen = openPath.value === from;
    change(
      new Map([
        [to, live.value.get(from)],
        [from, undefined],
      ]),
    );
    if (wasOpen) show(to);
  }

  function remove(path: string): void {
    const [bytes, from] = [live.value.get(path), saver];
    change(new Map([[path, undefined]]));
    const run = (): void => {
      if (saver !== from) return from?.save(new Map([[path, bytes]]));
      change(new Map([[pathSet.has(path) ? `${path}.deleted.txt` : path, bytes]]));
      show(path);
    };
    notify({ text: `${path} is deleted.`, action: { label: 'Undo', run } });
  }

  useEventListener('focus', () => home.value && saver?.refresh());
  useEventListener('beforeunload', (event) => {
    if ([...savers].some(({ hasUnsaved }) => hasUnsaved)) event.preventDefault();
  });

  return {
    home,
    files,
    paths,
    openPath,
    saveStatus,
    name,
    game,
    field,
    open,
    show,
    change,
    refusePath,
    move,
    remove,
  };
});
