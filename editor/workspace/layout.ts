import { useLocalStorage } from '@vueuse/core';
import { defineStore } from 'pinia';
import { nextTick, ref, shallowRef, watch } from 'vue';
import type { Place } from '../../runtime/packs/problems.ts';
import { useWorkspace } from './workspace.ts';

export const VIEWS = ['Form', 'Source', 'Both', 'Table'] as const;
export const SIDES = ['Files', 'Library', 'Search'] as const;
export const PANES = ['Files', 'Edit', 'Preview'] as const;

/** What the workspace shows, and where. */
export const useLayout = defineStore('layout', () => {
  const workspace = useWorkspace();
  const view = useLocalStorage<(typeof VIEWS)[number]>('pipwright.view', 'Form', {
    listenToStorageChanges: false,
  });
  const side = ref<(typeof SIDES)[number]>('Files');
  /** A narrow screen shows one pane at a time. */
  const pane = ref<(typeof PANES)[number]>('Edit');
  const dialog = ref<'new' | 'rename' | 'palette' | 'publish'>();
  /** The latest place that the source was asked to show. */
  const revealed = shallowRef<Pick<Place, 'line' | 'column'>>();
  watch(
    () => workspace.openPath,
    () => (pane.value = 'Edit'),
  );

  /** `file` is a path as the editor opens it. */
  async function reveal({ file, line, column }: Pick<Place, 'file' | 'line' | 'column'>): Promise<void> {
    workspace.show(file);
    pane.value = 'Edit';
    if (view.value !== 'Source') view.value = 'Both';
    await nextTick();
    revealed.value = { line, column };
  }

  function showSide(name: (typeof SIDES)[number]): void {
    [side.value, pane.value] = [name, 'Files'];
  }

  /** Shows the table that the entry at this path is in. */
  function showTable(path: string | undefined): void {
    workspace.show(path ?? '');
    [view.value, pane.value] = ['Table', 'Edit'];
  }

  return { view, side, pane, dialog, revealed, reveal, showSide, showTable };
});
