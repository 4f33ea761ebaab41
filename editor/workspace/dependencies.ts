import { computed, shallowRef, watch, type ComputedRef, type Ref } from 'vue';
import { neededBy } from '../../runtime/packs/manifest.ts';
import type { PackFiles, PackSource } from '../../runtime/packs/source.ts';
import { draftHome, listDrafts, onDraftWrite } from '../storage/drafts.ts';

/**
 * The drafts that a pack depends on, directly or not, as they change. Where several have one id, it is the
 * latest. The list is undefined while they are being read.
 */
export function useDependencies(
  files: ComputedRef<PackFiles>,
  ownId: () => string | undefined,
): Ref<PackSource[] | undefined> {
  const sources = shallowRef<PackSource[] | undefined>([]);
  const needed = computed(() => neededBy(files.value).join());
  let latest = 0;

  async function read(): Promise<void> {
    const turn = ++latest;
    const found: PackSource[] = [];
    const ids = new Set(neededBy(files.value));
    const drafts = ids.size > 0 ? await listDrafts() : [];
    for (const id of ids) {
      const draft = drafts.find(({ pack }) => pack === id && pack !== ownId());
      if (!draft) continue;
      const stored = await draftHome(draft.id).read();
      found.push({ name: draft.id, files: new Map([...stored].map(([path, { bytes }]) => [path, bytes])) });
      for (const further of neededBy(found.at(-1)?.files ?? new Map())) ids.add(further);
    }
    if (turn === latest) sources.value = found;
  }

  watch(
    needed,
    () => {
      sources.value = undefined;
      void read();
    },
    { flush: 'sync' },
  );
  onDraftWrite(({ draft }) => sources.value?.some(({ name }) => name === draft) && void read());
  return sources;
}
