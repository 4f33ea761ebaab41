import { computed, ref, watch, type ComputedRef, type Ref } from 'vue';
import type { LuckyMove } from '../../games/lucky-dice/state.ts';
import type { LuckyView } from '../../games/lucky-dice/view/index.ts';
import type { KeepView } from '../../games/lucky-dice/view/keeps.ts';
import { SOUNDS, playSound } from '../sound.ts';
import type { StageProps } from '../stage.ts';
import { notify } from '../ui/notices.ts';

export interface Controls {
  /** The places in the roll of the chosen dice. */
  chosen: Ref<number[]>;
  /** The keep that they make, if they make one. */
  keep: ComputedRef<KeepView | undefined>;
  toggle(index: number): void;
  choose(keep: KeepView): void;
  /** Keeps the chosen dice if a keep is due, and then rolls or banks if asked to. */
  act(then?: 'roll' | 'bank'): Promise<void>;
}

export function useControls(
  props: Readonly<StageProps<LuckyView, LuckyMove>>,
  onKeep: (chosen: number[]) => void,
): Controls {
  const chosen = ref<number[]>([]);
  watch(
    () => props.view,
    // A second of the clock leaves the choice alone.
    (view, old) => {
      const isSameRoll = view.phase === old.phase && view.roll.join() === old.roll.join();
      if (!props.moved || !view.clock || !isSameRoll) chosen.value = [];
    },
  );
  const keep = computed(() => {
    const faces = chosen.value.map((index) => props.view.roll[index]).sort();
    return props.view.keeps.find((candidate) => candidate.faces.join() === faces.join());
  });

  function toggle(index: number): void {
    if (props.view.phase !== 'keep' || index >= props.view.roll.length) return;
    const was = chosen.value.includes(index);
    chosen.value = was ? chosen.value.filter((other) => other !== index) : [...chosen.value, index];
    playSound(was ? SOUNDS.unpick : SOUNDS.pick);
  }

  function choose({ faces }: KeepView): void {
    const places: number[] = [];
    for (const wanted of faces) {
      places.push(props.view.roll.findIndex((face, index) => face === wanted && !places.includes(index)));
    }
    chosen.value = places;
    playSound(SOUNDS.pick);
  }

  async function act(then?: 'roll' | 'bank'): Promise<void> {
    if (props.view.phase === 'keep') {
      if (chosen.value.length === 0) return notify({ text: 'Choose at least one scoring die first.' });
      const faces = chosen.value.flatMap((index) => props.view.roll[index] ?? []);
      onKeep(chosen.value);
      const view = await props.play({ type: 'keep', faces });
      if (view?.phase !== 'roll' || view.question) return;
    }
    if (then) await props.play({ type: then });
  }

  return { chosen, keep, toggle, choose, act };
}
