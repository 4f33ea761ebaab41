import type { Json } from '../../schemas/json.ts';
import { choicesOf, type Choice } from '../effects/questions.ts';
import type { TraceStep } from '../effects/trace.ts';
import type { Engine, GameMove, Result, Setup } from './game.ts';
import type { BasePlay } from './play.ts';
import type { Study } from './study.ts';

/** The move that every game has. While an entry's question is open, it is the only one. */
export interface Answer {
  type: 'answer';
  value: Choice;
}

/** What is particular to one game. */
export interface Rules<Play extends BasePlay, Move extends GameMove> extends Pick<
  Engine,
  'refuseGiven' | 'showcase' | 'insight'
> {
  start(play: Play, setup: Setup, trace?: TraceStep[]): Play['state'];
  moves(play: Play): Move[];
  /** Makes a move, or changes nothing and says why it is illegal. */
  attempt(play: Play, move: Move, forced?: Json): string | undefined;
  /** Runs the game on until it needs the player. */
  proceed(play: Play): void;
  /** `trace` has no logs or explanations, which are for authors. */
  view(play: Play, trace: readonly TraceStep[]): unknown;
  result(state: Play['state']): Result | null;
  bot(play: Play): Move | undefined;
  study(play: Play, engine: Engine<Play['state']>): Study<Play['state']>;
}

export function engineOf<Play extends BasePlay, Move extends GameMove>(
  play: Play,
  rules: Rules<Play, Move>,
): Engine<Play['state'], Move | Answer> {
  const { effects } = play;

  function attempt(move: Move | Answer, forced?: Json): string | undefined {
    if (move.type === 'answer') return effects.answer((move as Answer).value);
    return effects.state.questions.length > 0
      ? 'Answer the question first.'
      : rules.attempt(play, move as Move, forced);
  }

  function answers({ effects: { questions } }: Play['state']): Answer[] | undefined {
    return questions[0] && choicesOf(questions[0]).map((value) => ({ type: 'answer', value }));
  }

  const engine: Engine<Play['state'], Move | Answer> = {
    refuseGiven: rules.refuseGiven,
    showcase: rules.showcase,
    insight: rules.insight,
    result: rules.result,
    start: (setup, trace) => rules.start(play, setup, trace),
    moves: (state) => answers(state) ?? rules.moves(play.begin(state)),
    apply(state, move, options) {
      play.begin(state, options?.trace, options?.luck);
      return attempt(move, options?.forced) ?? void rules.proceed(play);
    },
    markBroken(state, address, trace) {
      play.begin(state, trace).effects.markBroken(address);
      rules.proceed(play);
    },
    view: (state, trace) =>
      rules.view(
        play.begin(state),
        trace.filter(({ type }) => type === 'note' || type === 'operation'),
      ),
    inspect: (state, read) => read(play.begin(state)),
    bot: (state) => answers(state)?.[0] ?? rules.bot(play.begin(state)),
    study: () => rules.study(play, engine),
  };
  return engine;
}
