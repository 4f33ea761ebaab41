import Sortable from 'sortablejs';
import { watch, type Ref } from 'vue';

/**
 * Lets the children of a list that match `draggable` be dragged by mouse or touch. The page is left as Vue
 * made it: `onMove` gets the two places, and changes the data.
 */
export function useDragOrder(
  list: Readonly<Ref<HTMLElement | null>>,
  options: Pick<Sortable.Options, 'draggable' | 'handle'>,
  onMove: (from: number, to: number) => void,
): void {
  watch(list, (element, _, onCleanup) => {
    if (!element) return;
    let after: Node | null = null;
    const sortable = Sortable.create(element, {
      ...options,
      animation: 150,
      forceFallback: true,
      fallbackTolerance: 6,
      fallbackOnBody: true,
      onChoose: ({ item }) => (after = item.nextSibling),
      onEnd({ item, oldDraggableIndex: from = 0, newDraggableIndex: to = 0 }) {
        element.insertBefore(item, after);
        if (from !== to) onMove(from, to);
      },
    });
    onCleanup(() => sortable.destroy());
  });
}
