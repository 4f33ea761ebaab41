import { until } from '@vueuse/core';
import { nextTick, onScopeDispose, ref, shallowRef, watch, type Ref } from 'vue';
import type { Loaded } from '../../play/client.ts';
import type { Replay } from '../../play/replay.ts';
import { Session, type Update } from '../../play/session.ts';
import { stageOf } from '../../stage/index.ts';
import { busy, pace } from '../../stage/playback.ts';
import { notify } from '../../stage/ui/notices.ts';
import { engine } from '../engine.ts';

export interface Watching {
  session: Ref<Session | undefined>;
  /** How many steps have been made. */
  position: Ref<number>;
  playing: Ref<boolean>;
  seek(position: number): Promise<void>;
}

/** Plays a replay at a pace that can be followed. `show` acts each move out. */
export function useWatching(loaded: Loaded, replay: Replay, show: (update: Update) => void): Watching {
  const session = shallowRef<Session>();
  const position = ref(0);
  const playing = ref(true);
  let seeks = 0;

  function stop(refusal: string): void {
    playing.value = false;
    notify({ text: 'The next move of this replay cannot be made.', detail: refusal });
  }

  async function seek(to: number): Promise<void> {
    const turn = ++seeks;
    position.value = to;
    const started = await Session.start(engine, loaded, { ...replay, steps: replay.steps.slice(0, to) });
    if (turn !== seeks) return;
    [session.value, position.value] = [started, started.replay.steps.length];
    if (started.cutShort) stop(started.cutShort);
  }

  /** One loop for each session, which ends when another takes its place. */
  async function follow(own: Session): Promise<void> {
    const turn = seeks;
    for (let step; (step = replay.steps[position.value]);) {
      await until(busy).toBe(false);
      await new Promise((resolve) => setTimeout(resolve, stageOf(replay.game).beat / pace.value));
      await until(playing).toBe(true);
      const update = turn === seeks && (await own.follow(step));
      if (!update || turn !== seeks) return;
      if (update.frame.refusal) return stop(update.frame.refusal);
      position.value++;
      show(update);
      await nextTick();
    }
    playing.value = false;
  }

  watch(session, (now) => now && follow(now));
  onScopeDispose(() => seeks++);
  void seek(0);
  return { session, position, playing, seek };
}
