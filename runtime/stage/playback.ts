import { useLocalStorage, useMediaQuery } from '@vueuse/core';
import { onScopeDispose, ref, watch, type Ref } from 'vue';

export const reducedMotion = useMediaQuery('(prefers-reduced-motion: reduce)');

export const PACES = [1, 2, 4];
/** How many times faster than usual moves are acted out. */
export const pace = useLocalStorage('pipwright.pace', 1);

/** True while the stage on this page is acting a move out. */
export const busy = ref(false);

/** Acts out one move. Each number that it yields is a pause, in milliseconds. */
export type Performance = Generator<number, void>;

export interface Playback {
  busy: Ref<boolean>;
  /** Jumps to the latest view. Input calls this first, so that animation never swallows it. */
  skip(): void;
}

/** Performs each view that a move leads to, in order, and settles on it afterwards. */
export function usePlayback<View>(
  props: { readonly view: View; readonly moved: boolean },
  perform: (view: View) => Performance,
  settle: (view: View) => void,
): Playback {
  let waiting: View[] = [];
  let timer: ReturnType<typeof setTimeout> | undefined;

  function* performAll(): Performance {
    for (let view = waiting.shift(); view; view = waiting.shift()) {
      yield* perform(view);
      settle(view);
    }
  }

  function proceed(performance: Performance): void {
    const { done, value } = performance.next();
    busy.value = !done;
    if (!done) timer = setTimeout(proceed, value / pace.value, performance);
  }

  function jump(): void {
    clearTimeout(timer);
    waiting = [];
    busy.value = false;
    settle(props.view);
  }

  watch(
    () => props.view,
    (view) => {
      if (!props.moved) return jump();
      waiting.push(view);
      if (!busy.value) proceed(performAll());
    },
  );
  onScopeDispose(() => clearTimeout(timer));
  jump();
  return { busy, skip: () => void (busy.value && jump()) };
}
