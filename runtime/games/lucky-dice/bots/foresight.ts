// Consumables and questions, which a bot judges by trying them on copies of the state, with other luck.
import type { Item } from '../../../../schemas/generated/pack.ts';
import { choicesOf, type Choice, type Question } from '../../../effects/questions.ts';
import { usableConsumables, use } from '../consumables.ts';
import { attempt } from '../moves.ts';
import type { Play } from '../play.ts';
import { proceed } from '../run.ts';
import type { Judge } from './judge.ts';

const MOST_QUESTIONS = 2;
/** In chances of winning the blind. */
const WORTH_OF_DOLLAR = 0.002;
/** A consumable is kept for later unless it takes away this share of the risk, and this much in all. */
const LEAST_RELIEF = 0.1;
const LEAST_GAIN = 0.03;

/** A spread of the answers, where there are too many to try. */
function someAnswers(question: Question, most: number): Choice[] {
  const all = choicesOf(question);
  const stride = Math.ceil(all.length / most);
  return all.filter((_, at) => at % stride === 0);
}

export class Foresight {
  /** `tries` is how many kinds of luck each choice is tried with, and `answers` how many of a question's are tried. */
  constructor(
    private readonly play: Play,
    private readonly judge: Judge,
    private readonly tries: number,
    private readonly answers: number,
  ) {}

  bestAnswer(question: Question): Choice {
    let best = { choice: 0 as Choice, value: -Infinity };
    for (const choice of someAnswers(question, this.answers)) {
      const value = this.#average(() => this.#afterAnswer(choice, MOST_QUESTIONS - 1));
      if (value > best.value) best = { choice, value };
    }
    return best.choice;
  }

  /** The consumable that is worth using now, if any is. */
  bestUse(): Item | undefined {
    const { play } = this;
    const usable = usableConsumables(play);
    if (usable.length === 0) return undefined;
    // What is used before a roll shows its worth only in that roll.
    const looksAhead = play.state.phase === 'roll';
    const valueWith = (item?: Item): number =>
      this.#average(() => {
        if (item) use(play, item);
        if (item) proceed(play);
        const isAsked = play.state.effects.questions.length > 0;
        if (looksAhead && !isAsked && attempt(play, { type: 'roll' }) === undefined) proceed(play);
        return this.#value(MOST_QUESTIONS);
      });

    const without = valueWith();
    const isLastHope = without < LEAST_GAIN + WORTH_OF_DOLLAR * play.state.run.money;
    let least = without + (isLastHope ? 1e-9 : Math.max(LEAST_GAIN, (1 - without) * LEAST_RELIEF));
    let chosen: Item | undefined;
    for (const item of usable) {
      const value = valueWith(item);
      if (value <= least) continue;
      least = value;
      chosen = item;
    }
    return chosen;
  }

  /** Further tries are made only if luck came into the first. */
  #average(work: () => number): number {
    const { play } = this;
    const { throws } = play.state.turn;
    let sum = 0;
    for (let luck = 1; luck <= this.tries; luck++) {
      const { value, certain } = play.rehearse(() => ({ worth: work(), turn: play.state.turn }), luck);
      if (luck === 1 && certain && value.turn.throws === throws) return value.worth;
      sum += value.worth;
    }
    return sum / this.tries;
  }

  #afterAnswer(choice: Choice, questionsLeft: number): number {
    this.play.effects.answer(choice);
    proceed(this.play);
    return this.#value(questionsLeft);
  }

  #value(questionsLeft: number): number {
    const { play } = this;
    const { effects, run } = play.state;
    const [question] = effects.questions;
    if (!question) return this.judge.standing() + WORTH_OF_DOLLAR * run.money;
    if (questionsLeft === 0) return 0;
    const answers = someAnswers(question, this.answers);
    const tried = run.using === question.asker ? answers : answers.slice(0, 1);
    const [luck] = effects.seed;
    return Math.max(
      ...tried.map((choice) => play.rehearse(() => this.#afterAnswer(choice, questionsLeft - 1), luck).value),
    );
  }
}
