import { useEventListener } from '@vueuse/core';
import { getCurrentInstance } from 'vue';

/** True unless the user is at work somewhere else on the page. */
export function isAttended(part: Element | null): boolean {
  const { activeElement, body } = document;
  // The player's frame counts as the game, so that a press on Mute does not take the keys away.
  const game = part?.closest('.game-frame') ?? part?.closest('.game-screen');
  return activeElement === body || (game?.contains(activeElement) ?? false);
}

/**
 * Gives a stage the keys that are meant for it, with letters in lower case. `handle` returns false for a key
 * that it has no use for.
 */
export function useKeys(handle: (key: string, event: KeyboardEvent) => unknown): void {
  const stage = getCurrentInstance();
  useEventListener('keydown', (event) => {
    // For a component with several roots, this is an empty text before them.
    const first = stage?.proxy?.$el as Node;
    const root = first instanceof Element ? first : first.parentElement;
    if (event.ctrlKey || event.metaKey || event.altKey || root?.closest('[inert]') || !isAttended(root))
      return;
    if (!pressesControl(event) && handle(keyOf(event), event) !== false) event.preventDefault();
  });
}

function pressesControl({ target, key }: KeyboardEvent): boolean {
  if (target instanceof HTMLAnchorElement) return key === 'Enter';
  return target instanceof HTMLButtonElement && ['Enter', ' '].includes(key);
}

export function keyOf({ key, code }: KeyboardEvent): string {
  // The row of digits gives other signs on some layouts.
  return /^Digit(\d)$/.exec(code)?.[1] ?? (key.length === 1 ? key.toLowerCase() : key);
}
