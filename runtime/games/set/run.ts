import fileTypes from '../../../schemas/compiled/set.js';
import type { Given, Round } from '../../../schemas/generated/set.ts';
import { addWhole } from '../../effects/numbers.ts';
import { newEffectState } from '../../effects/state.ts';
import type { TraceStep } from '../../effects/trace.ts';
import { quote } from '../../packs/problems.ts';
import { defaultOf, firstInMenu, need, type Setup } from '../game.ts';
import { cardText, readCard, refill } from './board.ts';
import type { Content } from './content.ts';
import { ON } from './events.ts';
import type { Play } from './play.ts';
import type { RoundState, SetState } from './state.ts';

function opening(given: Given, content: Content): { sequence: string | null; round: string | undefined } {
  const sequence = given.sequence ?? (given.round === undefined ? firstInMenu(content.sequences) : null);
  return { sequence, round: given.round ?? content.stepsOf(sequence ?? '')[(given.step ?? 1) - 1]?.[0] };
}

export function refuseGiven(given: Given, content: Content): string | undefined {
  const { sequence, round } = opening(given, content);
  const choices = sequence === null ? [[round]] : content.stepsOf(sequence);
  if (round === undefined || !choices[(given.step ?? 1) - 1])
    return `There is no step ${given.step}. The last is ${choices.length}.`;
  if (!choices[(given.step ?? 1) - 1]?.includes(round))
    return `${round} is not played at step ${given.step ?? 1} of ${sequence}.`;

  const deck = content.deckOf(round);
  const { columns, rows } = need(content.rounds, round).linked.boardSize;
  const cards = (given.board ?? []).map((text) => readCard(deck, text));
  const bad = given.board?.[cards.indexOf(undefined)];
  if (bad !== undefined)
    return `The round has no card ${quote(bad)}. One that it has is ${quote(cardText(deck, 0))}.`;
  if (new Set(cards).size < cards.length) return 'The board holds one card twice.';
  return cards.length > columns * rows ? `The board has room for ${columns * rows} cards.` : undefined;
}

function newRound(key: string): RoundState {
  const counts = {
    score: 0,
    calls: 0,
    sets: 0,
    mistakes: 0,
    hints: 0,
    streak: 0,
    seconds: 0,
    extraSeconds: 0,
  };
  return {
    key,
    board: [],
    discards: [],
    ...counts,
    hinted: [],
    objectives: [],
    achieved: [],
    verdict: null,
    isClosed: false,
  };
}

export function startRun(play: Play, setup: Setup, trace?: TraceStep[]): SetState {
  const { content, effects } = play;
  const given: Given = setup.given ?? {};
  const { sequence, round = '' } = opening(given, content);
  const lives = sequence === null ? undefined : need(content.sequences, sequence).linked.lives;
  const state: SetState = {
    effects: newEffectState(setup.seed, setup.broken ?? []),
    phase: 'choose',
    sequence,
    step: (given.step ?? 1) - 1,
    lives: given.lives ?? lives ?? defaultOf(fileTypes.sequences, 'lives'),
    score: 0,
    path: [],
    shuffles: 0,
    round: newRound(round),
  };
  play.begin(state, trace);
  if (sequence !== null) effects.add('sequences', sequence);
  effects.settle();
  if (given.round !== undefined || given.board || given.objectives) beginRound(play, round, given);
  proceed(play);
  return state;
}

export function beginRound(play: Play, key: string, given: Given = {}): void {
  const { state, effects } = play;
  const round = (state.round = newRound(key));
  const { boardSize, objectives = [], name } = play.round;
  state.phase = 'play';
  round.objectives = [...new Set([...objectives, ...(given.objectives ?? [])])];
  round.score = given.score ?? 0;
  round.board = Array.from({ length: boardSize.columns * boardSize.rows }, (_, cell) =>
    given.board ? (readCard(play.deck, given.board[cell] ?? '') ?? null) : null,
  );
  if (!given.board) refill(play);
  play.trace?.push({ type: 'note', note: 'begin', text: `${name} begins` });

  for (const attribute of play.deck.attributes) effects.add('attributes', attribute.key);
  effects.add('rounds', key);
  for (const objective of round.objectives) effects.add('objectives', objective);
  effects.settle();
  play.raise(ON.roundStart);
}

function hasReachedEnd(
  play: Play,
  type: Round['endCondition']['type'],
  target: number,
  minScore: number,
): boolean {
  switch (type) {
    case 'score':
      return play.state.round.score >= Math.max(target, minScore);
    case 'sets':
      return play.state.round.sets >= target;
    case 'time':
      return play.secondsLeft === 0;
    case 'deck':
      return !play.isAnySetLeft;
  }
}

/** How the round ends, if it now does. */
function verdictOf(play: Play): RoundState['verdict'] {
  const { round } = play.state;
  const { endCondition, limits, minScore = 0 } = play.round;
  const { type, target = 0 } = endCondition;
  if (round.mistakes > (limits?.mistakes ?? Infinity)) return { won: false, reason: 'Too many mistakes' };

  if (!hasReachedEnd(play, type, target, minScore))
    return play.secondsLeft === 0 ? { won: false, reason: 'Out of time' } : null;
  if (round.score < minScore) return { won: false, reason: `It takes a score of ${minScore}` };
  return {
    won: true,
    reason: type === 'deck' ? 'No set is left' : type === 'time' ? 'Time is up' : 'Target reached',
  };
}

/** A round does not end until the player has answered, since the answer may count for it. */
export function isAsking({ effects }: SetState): boolean {
  return effects.questions.length > 0;
}

export function proceed(play: Play): void {
  const { state } = play;
  const { round } = state;
  if (state.phase === 'play' && !isAsking(state) && (round.verdict ??= verdictOf(play)))
    endRound(play, round.verdict.won, round.verdict.reason);
  if (state.phase === 'result' && !isAsking(state) && !round.isClosed) closeRound(play);
  if (state.phase === 'play' && !isAsking(state) && !play.isAnySetLeft) {
    round.discards = [];
    refill(play);
    play.trace?.push({
      type: 'note',
      note: 'reshuffle',
      text: 'No set was left, so the discards are shuffled back',
    });
  }
  if (state.phase !== 'victory' && state.lives === 0 && !isAsking(state)) state.phase = 'defeat';
  if (state.phase === 'victory' || state.phase === 'defeat') state.effects.questions = [];
}

function endRound(play: Play, won: boolean, reason: string): void {
  const { state } = play;
  state.phase = 'result';
  play.trace?.push({
    type: 'note',
    note: won ? 'won' : 'failed',
    text: `${won ? 'Won' : 'Failed'}: ${reason}`,
  });
  play.raise(won ? ON.won : ON.failed);
}

function closeRound(play: Play): void {
  const { state } = play;
  state.round.isClosed = true;
  for (const kind of ['attributes', 'rounds', 'objectives']) play.dismiss(kind);
  play.effects.settle();
  if (!state.round.verdict?.won) return void (state.lives = Math.max(0, state.lives - 1));
  state.score = addWhole(state.score, state.round.score, 0);
  state.path.push(state.round.key);
  if (state.step === play.steps.length - 1) state.phase = 'victory';
}

/** The rounds that can be begun. A round that was failed is played again. */
export function choicesOf(play: Play): string[] {
  const { round, step } = play.state;
  return round.verdict?.won === false ? [round.key] : (play.steps[step] ?? []);
}
