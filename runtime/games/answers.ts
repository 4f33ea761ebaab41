// How a bot answers an entry's question, in a game where it does not look further than the answer itself.
import { choicesOf, someChoicesOf, type Choice, type Question } from '../effects/questions.ts';
import { between, pickOne, type Stream } from '../effects/random.ts';
import type { BasePlay } from './play.ts';
import type { Level } from './study.ts';

/** How many answers are tried, and with how many kinds of luck where that comes into it. */
const MINDS = { fair: { answers: 8, tries: 6 }, strong: { answers: 32, tries: 24 } };
const MOST_LUCK = 2 ** 30;

/** Does something to a copy of the state. The copy has other luck, so that it cannot tell the future. */
export function onCopy<Value>(play: BasePlay, work: () => Value, luck = 0): Value {
  const { state } = play;
  play.begin({ ...structuredClone(state), effects: { ...state.effects, seed: [luck, 0] } });
  const value = work();
  play.begin(state);
  return value;
}

/** `outcome` runs the game on after an answer, and says how well it stands. Chance decides among equals. */
export function answerTo(
  play: BasePlay,
  question: Question,
  level: Level,
  random: Stream,
  outcome: () => number,
): Choice {
  if (level === 'careless') return pickOne(random, choicesOf(question)) ?? 0;
  const { answers, tries } = MINDS[level];
  const { draws } = play.state.effects;
  const firstLuck = between(random, 0, MOST_LUCK);
  const choices = someChoicesOf(question, answers);
  const values = choices.map((choice) => {
    const tryIt = (): { value: number; isSure: boolean } => {
      play.effects.answer(choice);
      return { value: outcome(), isSure: play.state.effects.draws === draws };
    };
    let sum = 0;
    for (let tried = 0; tried < tries; tried++) {
      const { value, isSure } = onCopy(play, tryIt, firstLuck + tried);
      if (isSure) return value;
      sum += value;
    }
    return sum / tries;
  });
  const best = Math.max(...values);
  return (
    pickOne(
      random,
      choices.filter((_, at) => values[at] === best),
    ) ?? 0
  );
}
