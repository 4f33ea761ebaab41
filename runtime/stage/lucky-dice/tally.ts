import type { OperationStep } from '../../effects/trace.ts';
import type { LuckyView } from '../../games/lucky-dice/view/index.ts';

export type Step = LuckyView['steps'][number];

/** A keep's score, as far as it has been revealed. */
export interface Tally {
  label: string;
  /** Null if the player may not know. */
  points: number | null;
  mult: number;
  factor: number;
  score: number | null;
}

/** The operations that make up a score, in the order of the formula, each with its colour. */
export const TERMS = new Map([
  ['addPoints', 'blue'],
  ['addMult', 'red'],
  ['multiply', 'violet'],
]);

const isTerm = (step: Step): step is OperationStep => step.type === 'operation' && TERMS.has(step.op);

/** Entries act from the left, but a score reads best as points, then mult, then factors. */
export function inRevealOrder(steps: readonly Step[]): Step[] {
  const terms = [...TERMS.keys()].flatMap((op) => steps.filter((step) => isTerm(step) && step.op === op));
  return steps.map((step) => (isTerm(step) ? (terms.shift() ?? step) : step));
}

export function afterStep(tally: Tally | null, step: Step): Tally | null {
  if (step.type === 'note') {
    if ('tablePoints' in step)
      return { label: step.label, points: step.tablePoints, mult: 1, factor: 1, score: null };
    return step.note === 'scored'
      ? tally && { ...tally, score: step.score }
      : step.note === 'hotDice'
        ? tally
        : null;
  }
  if (!tally || !isTerm(step)) return tally;
  const value = Number(step.args[0]);
  if (step.op === 'addPoints') return { ...tally, points: (tally.points ?? 0) + value };
  return step.op === 'addMult'
    ? { ...tally, mult: tally.mult + value }
    : { ...tally, factor: tally.factor * value };
}
