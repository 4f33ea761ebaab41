// The antes after the last one.
import { roundDown, saturate } from '../../effects/numbers.ts';
import { gain } from './inventory.ts';
import type { Figures } from './modes.ts';
import type { Play } from './play.ts';

type Stage = NonNullable<Figures['endless']>['antes'][number];

/** Rounding also hides the last digit of a power, in which browsers differ. */
const ROUND_TO = 10;

export function isEndless({ state, mode }: Play): boolean {
  return state.run.ante > mode.antes.length;
}

/** The listed ante that stands for this one, and the next that is listed. */
export function stagesAround({ endless }: Figures, ante: number): [Stage | undefined, Stage | undefined] {
  const stages = endless?.antes ?? [];
  const at = Math.max(
    0,
    stages.findLastIndex(({ from }) => from <= ante),
  );
  return [stages[at], stages[at + 1]];
}

/** `listed` is the blind's target in the ante that stands for this one. */
export function endlessTarget({ state, mode, content }: Play, index: number, listed: number): number {
  const [stage, next] = stagesAround(mode, state.run.ante);
  const steps = state.run.ante - (stage?.from ?? Infinity);
  if (!stage || steps <= 0) return listed;
  const goal = next && content.get('antes', next.ante).linked.blinds[index]?.target;
  let target = listed;
  if (goal) target *= (goal / listed) ** (steps / (next.from - stage.from));
  else for (let step = 0; step < steps; step++) target = saturate(target * (mode.endless?.growth ?? 1));
  return roundDown(Math.round(target / ROUND_TO) * ROUND_TO);
}

export function renewEndlessModifiers(play: Play): void {
  const { effects, state } = play;
  const ranges = play.mode.endless?.modifiers ?? [];
  for (const { uid, entry } of effects.roster.held('modifiers'))
    if (ranges.some(({ modifier }) => modifier === entry)) effects.remove(uid);
  for (const { modifier, from, to = Infinity } of ranges)
    if (from <= state.run.ante && state.run.ante <= to) gain(play, play.content.ware('modifiers', modifier));
}

export function endlessRefusal({ mode, state }: Play): string | undefined {
  return mode.endless && !state.duel && state.run.number >= (mode.runs ?? 1)
    ? undefined
    : 'This mode ends here.';
}
