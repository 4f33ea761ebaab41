// Consumables and questions, which a bot judges by trying them on copies of the state, with other luck.
import type { Item } from '../../../../schemas/generated/pack.ts';
import { someChoicesOf, type Choice, type Question } from '../../../effects/questions.ts';
import type { Worths } from '../../study.ts';
import { isUsable, usableConsumables, use } from '../consumables.ts';
import type { Of } from '../content.ts';
import { ON } from '../events.ts';
import { heldConsumables, wareOf } from '../inventory.ts';
import { attempt } from '../moves.ts';
import type { Play } from '../play.ts';
import { proceed } from '../run.ts';
import type { Judge } from './judge.ts';
import { wealthOf } from './wealth.ts';

const MOST_QUESTIONS = 2;
/** Wealth is counted in blinds, and so many are at stake in each. */
const BLINDS_AT_STAKE = 10;
/** No loss of wealth is as bad as the loss of the run. */
const LEAST_PROSPECTS = 0.1;
/** A consumable is kept for later unless it takes away this share of the risk, and this much in all. */
const LEAST_RELIEF = 0.1;
const LEAST_GAIN = 0.03;
/** Or unless what lasts of its use is more than this share of its worth. */
const LEAST_RETURN = 0.5;
const ANTES_TO_RETRY = 3;
const TINY = 1e-9;
const OFF_THE_TABLE = new Set(
  [
    ON.use,
    ON.blindStart,
    ON.payout,
    ON.skip,
    ON.shop,
    ON.buy,
    ON.sell,
    ON.reroll,
    ON.price,
    ON.sellPrice,
    ON.rerollPrice,
    ON.maySpend,
  ].map(({ name }) => name),
);

/** How one decision is looked at. */
interface Outlook {
  /** Before the choice, and without a consumable that is tried. */
  wealth: number;
  /** What is done before a roll may show its worth only in that roll. */
  rolls: boolean;
  /** A better chance of winning the blind than this counts for no more. */
  enough: number;
}

/** What lasts for good, or acts only between blinds, has a worth that no look at this blind would show. */
function gainsNothingByWaiting({ linked, program }: Of<'consumables'>): boolean {
  if (!linked.lasts) return false;
  return !program.mayApply('destroy') || program.reactions.keys().every((event) => OFF_THE_TABLE.has(event));
}

export class Foresight {
  /** By uid: the ante in which a consumable is next tried as an investment. */
  readonly #due = new Map<number, number>();

  /** `tries` is how many kinds of luck each choice is tried with, and `answers` how many of a question's are tried. */
  constructor(
    private readonly play: Play,
    private readonly judge: Judge,
    private readonly worths: Worths,
    private readonly tries: number,
    private readonly answers: number,
  ) {}

  bestAnswer(question: Question): Choice {
    const { phase, turn } = this.play.state;
    const outlook = { wealth: this.#wealth(), rolls: phase === 'roll' && turn.keeps === 0, enough: 1 };
    let best = { choice: 0 as Choice, value: -Infinity };
    for (const choice of someChoicesOf(question, this.answers)) {
      const value = this.#average(() => this.#afterAnswer(choice, outlook, MOST_QUESTIONS - 1));
      if (value > best.value) best = { choice, value };
    }
    return best.choice;
  }

  /** The consumable that is worth using now to win the blind, if any is. */
  bestUse(): Item | undefined {
    const usable = usableConsumables(this.play);
    if (usable.length === 0) return undefined;
    const outlook = { wealth: this.#wealth(), rolls: this.play.state.phase === 'roll', enough: 1 };
    const without = this.#average(() => this.#value(outlook, MOST_QUESTIONS));
    let least = without + (without < LEAST_GAIN ? TINY : Math.max(LEAST_GAIN, (1 - without) * LEAST_RELIEF));
    let chosen: Item | undefined;
    for (const item of usable) {
      const value = this.#valueOfUse(item, outlook);
      if (value <= least) continue;
      least = value;
      chosen = item;
    }
    return chosen;
  }

  /** A consumable that is best used at once, for money or items that last. */
  investment(): Item | undefined {
    const { play } = this;
    const { ante } = play.state.run;
    for (const item of heldConsumables(play)) {
      if (ante < (this.#due.get(item.uid) ?? 0) || !isUsable(play, item)) continue;
      if (gainsNothingByWaiting(play.content.get('consumables', item.entry))) return item;
      this.#due.set(item.uid, ante + ANTES_TO_RETRY);
      const enough = this.judge.standing();
      const value = this.#valueOfUse(item, { wealth: this.#wealth(), rolls: false, enough });
      const least = Math.max(TINY, LEAST_RETURN * this.#worthOf(item));
      if (value > enough * (1 + least / BLINDS_AT_STAKE)) return item;
    }
    return undefined;
  }

  #wealth(): number {
    return wealthOf(this.play, this.worths);
  }

  #worthOf(item: Item): number {
    return this.worths.get(wareOf(this.play, item).address) ?? 0;
  }

  #valueOfUse(item: Item, { wealth, rolls, enough }: Outlook): number {
    const outlook = { wealth: wealth - this.#worthOf(item), rolls, enough };
    return this.#average(() => {
      use(this.play, item);
      proceed(this.play);
      return this.#value(outlook, MOST_QUESTIONS);
    });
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

  #afterAnswer(choice: Choice, outlook: Outlook, questionsLeft: number): number {
    this.play.effects.answer(choice);
    proceed(this.play);
    return this.#value(outlook, questionsLeft);
  }

  /** The chance of winning the blind, scaled by what has become of the wealth. */
  #value(outlook: Outlook, questionsLeft: number): number {
    const { play } = this;
    const { effects, run } = play.state;
    const [question] = effects.questions;
    if (question) {
      if (questionsLeft === 0) return 0;
      const answers = someChoicesOf(question, this.answers);
      const tried = run.using === question.asker ? answers : answers.slice(0, 1);
      const [luck] = effects.seed;
      const valueOf = (choice: Choice): number =>
        play.rehearse(() => this.#afterAnswer(choice, outlook, questionsLeft - 1), luck).value;
      return Math.max(...tried.map(valueOf));
    }
    const { wealth, rolls, enough } = outlook;
    if (rolls && attempt(play, { type: 'roll' }) === undefined) {
      proceed(play);
      return this.#value({ wealth, rolls: false, enough }, questionsLeft);
    }
    const prospects = Math.max(LEAST_PROSPECTS, 1 + (this.#wealth() - wealth) / BLINDS_AT_STAKE);
    return Math.min(enough, this.judge.standing()) * prospects;
  }
}
