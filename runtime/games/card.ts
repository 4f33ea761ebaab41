import type { Effects } from '../effects/dispatch.ts';
import type { Playable } from '../effects/program.ts';
import type { Question } from '../effects/questions.ts';

/** An entry as a view shows it. */
export interface Card {
  key: string;
  name: string;
  description: string;
  icon: string | null;
}

export interface QuestionView extends Omit<Question, 'asker'> {
  asker: string;
}

export function cardOf({ key, program: { name, description, icon } }: Playable): Card {
  return { key, name, description, icon };
}

export function questionOf({ state, roster }: Effects): QuestionView | null {
  const [question] = state.questions;
  return question ? { ...question, asker: roster.actors.get(question.asker)?.item.name ?? '' } : null;
}
