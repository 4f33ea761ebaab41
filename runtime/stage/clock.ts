import { useEventListener } from '@vueuse/core';
import { getCurrentInstance, onScopeDispose, ref, watch, type Ref } from 'vue';
import { isAttended } from './keys.ts';

/** Set whenever the player turns away: to another tab or window, or to the source beside a preview. */
export function usePause(initially: boolean): Ref<boolean> {
  const paused = ref(initially);
  const stage = getCurrentInstance();
  useEventListener(document, 'visibilitychange', () => (paused.value ||= document.hidden));
  useEventListener('blur', () => (paused.value = true));
  useEventListener('focusin', () => (paused.value ||= !isAttended(stage?.proxy?.$el as Element)));
  return paused;
}

/**
 * Calls `tick` each time that the period has passed while `running`. A pause keeps the part of a period that
 * has gone by, so pausing wins no time. Returns a function that starts the period again.
 */
export function useClock(running: () => boolean, period: () => number, tick: () => void): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let since: number | undefined;
  let spent = 0;

  function schedule(): void {
    clearTimeout(timer);
    const now = performance.now();
    spent += now - (since ?? now);
    since = running() ? now : undefined;
    if (since !== undefined) timer = setTimeout(fire, period() - spent);
  }

  function restart(): void {
    [spent, since] = [0, undefined];
    schedule();
  }

  function fire(): void {
    restart();
    tick();
  }

  watch([running, period], schedule, { immediate: true });
  onScopeDispose(() => clearTimeout(timer));
  return restart;
}
