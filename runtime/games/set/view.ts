import type { Round } from '../../../schemas/generated/set.ts';
import type { TraceStep } from '../../effects/trace.ts';
import { questionOf, type QuestionView } from '../card.ts';
import { cardsInDeck } from './board.ts';
import { briefingOf, faceOf, type Briefing, type Face } from './briefing.ts';
import type { Play } from './play.ts';
import { choicesOf } from './run.ts';
import type { Phase, RoundState, SetNote } from './state.ts';

type Counts = Pick<
  RoundState,
  'score' | 'sets' | 'mistakes' | 'hints' | 'seconds' | 'hinted' | 'achieved' | 'verdict'
>;

export interface SetView {
  phase: Phase;
  run: { step: number; steps: number; lives: number; score: number };
  /** Before a round: those that can be begun. */
  choices: Briefing[];
  round: Briefing &
    Counts &
    Pick<Round, 'setSize' | 'boardSize' | 'endCondition' | 'limits'> & { secondsLeft: number | null };
  board: (Face | null)[];
  deckLeft: number;
  question: QuestionView | null;
  steps: TraceStep<SetNote>[];
}

export function viewOf(play: Play, trace: readonly TraceStep[]): SetView {
  const { state, content, deck, secondsLeft } = play;
  const { phase, lives, step, path } = state;
  const { key, board, score, sets, mistakes, hints, seconds, hinted, achieved, verdict } = state.round;
  const { setSize, boardSize, endCondition, limits } = play.round;
  const before = path.at(-1) ?? play.steps[step - 1]?.[0];
  return {
    phase,
    run: { step: step + 1, steps: play.steps.length, lives, score: state.score },
    choices: phase === 'choose' ? choicesOf(play).map((round) => briefingOf(content, round, before)) : [],
    round: {
      ...briefingOf(content, key, undefined, state.round.objectives),
      ...{ score, sets, mistakes, hints, seconds, secondsLeft, hinted, achieved, verdict },
      ...{ setSize, boardSize, endCondition, limits },
    },
    board: board.map((card) => (card === null ? null : faceOf(deck, card))),
    deckLeft: cardsInDeck(play),
    question: questionOf(play.effects),
    steps: trace as TraceStep<SetNote>[],
  };
}
