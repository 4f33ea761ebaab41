// Bots for the balance lab. Finding a set is trivial for a program, so a level is a pace and a share of slips.
import { fraction, hashSeed, pickOne, stream } from '../../effects/random.ts';
import { answerTo, onCopy } from '../answers.ts';
import type { Answer } from '../engine.ts';
import type { Seat } from '../study.ts';
import { cardsOnBoard, setOnBoard } from './board.ts';
import { allowedSet, attempt, pickOf, pickRefusal } from './moves.ts';
import type { Play } from './play.ts';
import { choicesOf, proceed } from './run.ts';
import type { SetMove, SetState } from './state.ts';

/** `slips` and `hints` are shares of its looks at the board. */
const PLAYERS = {
  careless: { seconds: 16, slips: 0.2, hints: 0.1 },
  fair: { seconds: 10, slips: 0.07, hints: 0.03 },
  strong: { seconds: 5, slips: 0.01, hints: 0 },
};
/** The share of slips that are a call of no set, and not a pick. */
const HASTY_CALLS = 0.2;
/** In seconds: how long it would wait for a set that may not be picked yet. */
const PATIENCE = 120;
const LOOK_EVERY = 5;
/** In points. */
const WORTH_OF = { life: 1_000, round: 1_000, set: 1, second: 0.1, mistake: -1 };

const TICK: SetMove = { type: 'tick' };
const NO_SET: SetMove = { type: 'noSet' };

function standing(play: Play): number {
  proceed(play);
  const { lives, path, score, round, phase } = play.state;
  const run = lives * WORTH_OF.life + path.length * WORTH_OF.round + score;
  if (phase !== 'play') return run;
  const clock = (play.secondsLeft ?? 0) * WORTH_OF.second;
  return run + round.score + round.sets * WORTH_OF.set + round.mistakes * WORTH_OF.mistake + clock;
}

/** Whether time alone will allow a set that is refused now. */
function isWorthWaiting(play: Play): boolean {
  return onCopy(play, () => {
    const { state } = play;
    for (let second = 0; second < PATIENCE && state.phase === 'play'; second++) {
      play.begin(state);
      if (second % LOOK_EVERY === 0 && allowedSet(play)) return true;
      attempt(play, TICK);
      proceed(play);
    }
    return false;
  });
}

export function playerOf(play: Play, { level, seed }: Seat): (state: SetState) => SetMove | Answer {
  const { seconds, slips, hints } = PLAYERS[level];
  const random = stream(hashSeed(seed));
  const nextLook = (): number => Math.round(seconds * (0.5 + fraction(random)));
  let wait = nextLook();

  /** A pick that is refused costs nothing but the look. */
  function slip(): SetMove {
    const { setSize } = play.round;
    const cards = cardsOnBoard(play).slice(0, setSize);
    if (fraction(random) < HASTY_CALLS || cards.length < setSize) return NO_SET;
    return pickRefusal(play, cards) ? TICK : pickOf(play, cards);
  }

  return (state) => {
    const [question] = play.begin(state).state.effects.questions;
    if (question)
      return { type: 'answer', value: answerTo(play, question, level, random, () => standing(play)) };
    if (state.phase === 'choose') return { type: 'begin', round: pickOne(random, choicesOf(play)) };
    if (state.phase !== 'play') return { type: 'next' };
    if (wait-- > 0) return TICK;
    if (fraction(random) < hints) return { type: 'hint' };
    wait = nextLook();
    if (fraction(random) < slips) return slip();
    const cards = allowedSet(play);
    if (cards) return pickOf(play, cards);
    return setOnBoard(play) && isWorthWaiting(play) ? TICK : NO_SET;
  };
}
