import { onScopeDispose } from 'vue';
import type { CONTROLS } from '../../games/dicetrix/state.ts';

export type Control = (typeof CONTROLS)[number];

const REPEATS: readonly Control[] = ['left', 'right', 'down'];
const DELAY_MS = 170;
const REPEAT_MS = 45;

export interface Held {
  press(control: Control): void;
  /** Without a control, lets go of all. */
  release(control?: Control): void;
}

/** Repeats held controls at the game's own pace, which the keyboard's repeat is too slow and uneven for. */
export function useHeld(act: (control: Control) => void): Held {
  const timers = new Map<Control, ReturnType<typeof setTimeout>>();

  function fire(control: Control, wait: number): void {
    if (REPEATS.includes(control)) timers.set(control, setTimeout(fire, wait, control, REPEAT_MS));
    act(control);
  }

  function release(control?: Control): void {
    for (const held of control ? [control] : REPEATS) clearTimeout(timers.get(held));
  }

  function press(control: Control): void {
    // The latest of left and right wins.
    for (const other of control === 'left' || control === 'right' ? (['left', 'right'] as const) : [control])
      release(other);
    fire(control, DELAY_MS);
  }

  onScopeDispose(release);
  return { press, release };
}
