// The moves that the stage makes by itself: the seconds of a clock, and a duel's bot.
import { computed, watch, type Ref } from 'vue';
import type { LuckyMove } from '../../games/lucky-dice/state.ts';
import type { LuckyView } from '../../games/lucky-dice/view/index.ts';
import { useClock, usePause } from '../clock.ts';
import { busy, pace } from '../playback.ts';
import type { StageProps } from '../stage.ts';

const THOUGHT_MS = 550;

/** `covered` is true while a pause hides the table, so that it is no time to think. */
export function usePacing(props: Readonly<StageProps<LuckyView, LuckyMove>>): {
  paused: Ref<boolean>;
  covered: Ref<boolean>;
} {
  const paused = usePause(true);
  const isTimed = computed(() => !!props.view.clock && !props.watching);
  useClock(
    () => isTimed.value && !paused.value && !busy.value && !props.view.question,
    () => 1_000,
    () => void props.play({ type: 'tick' }, true),
  );

  watch(
    [() => props.view, busy],
    ([{ duel }], _, onCleanup) => {
      if (!duel?.next || busy.value || props.watching || (props.previewing && !props.moved)) return;
      const timer = setTimeout(props.play, THOUGHT_MS / pace.value, duel.next, true);
      onCleanup(() => clearTimeout(timer));
    },
    { immediate: true },
  );
  return { paused, covered: computed(() => isTimed.value && paused.value && !props.previewing) };
}
