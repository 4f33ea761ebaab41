import { Misuse } from '../sandbox/script.ts';
import type { Effects } from './dispatch.ts';
import { EFFECT_LIMITS } from './limits.ts';

export interface Option {
  readonly value: number;
  readonly label: string;
  /** The item that it stands for. */
  readonly uid?: number;
}

export interface Question {
  readonly asker: number;
  /** What is asked for, such as `amount`. A game may add types of its own, for its stage to draw. */
  readonly type: string;
  readonly prompt: string;
  readonly options: readonly Option[];
  /** How many of the options the player chooses. */
  readonly min: number;
  readonly max: number;
}

/** The value of one option, or of several. */
export type Choice = number | readonly number[];

export function checkChoiceCount(count: number): void {
  if (count > EFFECT_LIMITS.choices)
    throw new Misuse(`A question has at most ${EFFECT_LIMITS.choices} choices.`);
}

/** Puts a question of the acting item to the player, unless it could not be answered. */
export function pose(
  { state, actor }: Effects,
  type: string,
  prompt: string,
  options: readonly Option[],
  min = 1,
  max = 1,
): boolean {
  checkChoiceCount(options.length);
  if (Math.min(max, options.length) < Math.max(min, 1)) return false;
  // One open question for each item, so that no entry can bury the player in them.
  const asker = actor.item.uid;
  const others = state.questions.filter((question) => question.asker !== asker);
  state.questions = [...others, { asker, type, prompt, options, min, max: Math.min(max, options.length) }];
  return true;
}

export function valuesOf(choice: Choice): number[] {
  return typeof choice === 'number' ? [choice] : [choice].flat().sort((a, b) => a - b);
}

/** Why a choice does not answer the question, if it does not. */
export function refuseChoice(question: Question | undefined, choice: Choice): string | undefined {
  if (!question) return 'Nothing has been asked.';
  const { options, min, max } = question;
  const values = valuesOf(choice);
  if (options.filter(({ value }) => values.includes(value)).length !== values.length)
    return `Choose from ${options.map(({ value }) => value).join(', ')}.`;
  if (values.length >= min && values.length <= max) return undefined;
  return min === max ? `Choose exactly ${min}.` : `Choose from ${min} to ${max} of them.`;
}

/** Every answer, with those that choose most first. */
export function choicesOf({ options, min, max }: Question): Choice[] {
  if (min === 1 && max === 1) return options.map(({ value }) => value);
  let subsets: number[][] = [[]];
  for (const { value } of options)
    subsets = subsets.flatMap((subset) => (subset.length < max ? [subset, [...subset, value]] : [subset]));
  return subsets.filter(({ length }) => length >= min).sort((a, b) => b.length - a.length);
}

/** A spread of the answers, where there are too many to try. */
export function someChoicesOf(question: Question, most: number): Choice[] {
  const all = choicesOf(question);
  const stride = Math.ceil(all.length / most);
  return all.filter((_, at) => at % stride === 0);
}
