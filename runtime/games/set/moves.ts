import type { Json } from '../../../schemas/json.ts';
import { addWhole, roundDown } from '../../effects/numbers.ts';
import { cardsOnBoard, discard, redeal, setOnBoard } from './board.ts';
import { digitsOf } from './deck.ts';
import { ON } from './events.ts';
import { compare, findSet } from './finder.ts';
import type { Play } from './play.ts';
import { beginRound, choicesOf } from './run.ts';
import type { Phase, SetMove } from './state.ts';

/** The whole classic deck has 1,080. */
const MOST_SETS_ASKED = 2_000;

export function pickOf({ state }: Play, cards: readonly number[]): SetMove {
  return { type: 'pick', cells: cards.map((card) => state.round.board.indexOf(card)) };
}

export function pickRefusal(play: Play, cards: readonly number[]): string | undefined {
  play.pick = { cards, points: 0 };
  return play.objection(ON.mayPick);
}

/** A set on the board that no entry objects to, if there is one among the first so many. */
export function allowedSet(play: Play): readonly number[] | undefined {
  const first = setOnBoard(play);
  if (!first || !pickRefusal(play, first)) return first;
  let left = MOST_SETS_ASKED;
  // Each is asked about afresh, so that the search does not use up one move's limits.
  const isAllowed = (cards: number[]): boolean => !pickRefusal(play.begin(play.state), cards);
  const set = findSet(
    play.deck.shape,
    play.round.setSize,
    cardsOnBoard(play),
    (set) => --left < 0 || isAllowed(set),
  );
  return left < 0 ? undefined : set;
}

/** Any cards may be picked, and a large board has billions of picks. So one set and the first cards stand for them. */
export function legalMoves(play: Play): SetMove[] {
  const { phase } = play.state;
  if (phase === 'choose') return choicesOf(play).map((round) => ({ type: 'begin', round }));
  if (phase !== 'play') return phase === 'result' ? [{ type: 'next' }] : [];
  const { setSize } = play.round;
  const picks = [allowedSet(play) ?? [], cardsOnBoard(play).slice(0, setSize)]
    .filter((cards) => cards.length === setSize && !pickRefusal(play, cards))
    .map((cards) => pickOf(play, cards));
  return [...picks, { type: 'noSet' }, { type: 'hint' }, { type: 'tick' }];
}

const OUT_OF_TURN: Record<Phase, string> = {
  choose: 'Begin a round first.',
  play: 'The round is not over.',
  result: 'The round is over.',
  victory: 'The run is over.',
  defeat: 'The run is over.',
};

/** With `findsSet`, as in a test's `find` step, the pick is of whichever set there is. */
export function attempt(play: Play, move: SetMove, findsSet?: Json): string | undefined {
  const { state } = play;
  if (state.phase === 'choose' && move.type === 'begin') {
    const round = choicesOf(play).find((key) => key === (move.round ?? key));
    return round === undefined ? 'That round is not on offer.' : void beginRound(play, round);
  }
  if (state.phase === 'result' && move.type === 'next') {
    if (state.round.verdict?.won) state.step++;
    state.phase = 'choose';
    return undefined;
  }
  if (state.phase !== 'play') return OUT_OF_TURN[state.phase];

  switch (move.type) {
    case 'pick': {
      const cards = findsSet ? setOnBoard(play) : move.cells.flatMap((cell) => state.round.board[cell] ?? []);
      if (!cards) return 'There is no set on the board.';
      const { setSize } = play.round;
      const isWhole = new Set(cards).size === setSize && (findsSet || move.cells.length === setSize);
      return isWhole
        ? (pickRefusal(play, cards) ?? void pick(play, cards))
        : `Pick ${setSize} cards of the board.`;
    }
    case 'noSet':
      return void callNoSet(play);
    case 'hint':
      return void hint(play);
    case 'tick':
      state.round.seconds++;
      return void play.raise(ON.second);
    default:
      return OUT_OF_TURN.play;
  }
}

/** Such as "Colour: green, green, red". */
function whyNoSet({ deck: { attributes, shape } }: Play, cards: readonly number[]): string[] {
  return compare(shape, cards).flatMap((verdict, at) => {
    const attribute = attributes[at];
    if (verdict !== 'broken' || !attribute) return [];
    const names = cards.map((card) => attribute.values[digitsOf(shape, card)[at] ?? 0]?.name);
    return `${attribute.name}: ${names.sort().join(', ')}`;
  });
}

function pick(play: Play, cards: readonly number[]): void {
  const { round } = play.state;
  round.calls++;
  const faults = whyNoSet(play, cards);
  if (faults.length > 0)
    return blunder(play, 'miss', cards, play.round.scoring.invalidSet, `Not a set. ${faults.join('. ')}`);

  round.sets++;
  round.streak++;
  play.pick = { cards, points: play.round.scoring.validSet };
  play.raise(ON.score);
  const points = roundDown(play.pick.points);
  round.score = addWhole(round.score, points, 0);
  play.trace?.push({ type: 'note', note: 'set', cards, points, text: 'A set' });
  discard(play, cards);
  play.raise(ON.set);
}

function blunder(
  play: Play,
  event: 'miss' | 'wrongCall',
  cards: readonly number[],
  points: number,
  text: string,
): void {
  const { round } = play.state;
  round.mistakes++;
  round.streak = 0;
  round.score = addWhole(round.score, points, 0);
  play.pick = { cards, points };
  play.trace?.push({ type: 'note', note: event, cards, points, text });
  if (event === 'wrongCall') discard(play, cards);
  play.raise(ON[event]);
}

function callNoSet(play: Play): void {
  const { round } = play.state;
  const { noSetCorrect: points, noSetIncorrect } = play.round.scoring;
  round.calls++;
  const missed = setOnBoard(play);
  if (missed) return blunder(play, 'wrongCall', missed, noSetIncorrect, 'There was a set, and it is burnt');
  round.score = addWhole(round.score, points, 0);
  play.trace?.push({ type: 'note', note: 'noSet', points, text: 'Right: there was no set' });
  redeal(play, Math.ceil(cardsOnBoard(play).length / 2));
  play.raise(ON.noSet);
}

/** Each hint shows one more card of a set. */
function hint(play: Play): void {
  const { round } = play.state;
  round.hints++;
  round.hinted = setOnBoard(play)?.slice(0, round.hinted.length + 1) ?? 'none';
  const text = round.hinted === 'none' ? 'There is no set here' : 'The marked cards belong to one set';
  play.trace?.push({ type: 'note', note: 'hint', text });
  play.raise(ON.hint);
}
