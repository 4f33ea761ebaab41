// How a bot answers an entry's question, in a game where it does not look further than the answer itself.
import { choicesOf, someChoicesOf, type Choice, type Question } from '../effects/questions.ts';
import { pickOne, type Stream } from '../effects/random.ts';
import type { BasePlay } from './play.ts';
import type { Level } from './study.ts';

const MOST_TRIED = { fair: 8, strong: 32 };

/** Does something to a copy of the state. The copy has other luck, so that it cannot tell the future. */
export function onCopy<Value>(play: BasePlay, work: () => Value): Value {
  const { state } = play;
  play.begin({ ...structuredClone(state), effects: { ...state.effects, seed: [0, 0] } });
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
  const choices = someChoicesOf(question, MOST_TRIED[level]);
  const values = choices.map((choice) =>
    onCopy(play, () => {
      play.effects.answer(choice);
      return outcome();
    }),
  );
  const best = Math.max(...values);
  return (
    pickOne(
      random,
      choices.filter((_, at) => values[at] === best),
    ) ?? 0
  );
}
