import { between } from '../../effects/random.ts';
import type { Deck } from './content.ts';
import { cardWith, deckSize, digitsOf, drawCards } from './deck.ts';
import { findSet } from './finder.ts';
import type { Play } from './play.ts';

export function cardsOnBoard({ state }: Play): number[] {
  return state.round.board.filter((card) => card !== null);
}

/** A board is replaced and never changed, so each is searched once. */
export function setOnBoard(play: Play): readonly number[] | undefined {
  const { board } = play.state.round;
  if (play.solved?.board !== board)
    play.solved = { board, set: findSet(play.deck.shape, play.round.setSize, cardsOnBoard(play)) };
  return play.solved.set;
}

export function cardsInDeck(play: Play): number {
  return deckSize(play.deck.shape) - cardsOnBoard(play).length - play.state.round.discards.length;
}

export function refill(play: Play): void {
  const { round } = play.state;
  const onBoard = cardsOnBoard(play);
  const out = [...onBoard, ...round.discards];
  const drawn = drawCards(
    play.shuffle(),
    deckSize(play.deck.shape),
    out,
    round.board.length - onBoard.length,
  );
  round.board = round.board.map((card) => card ?? drawn.shift() ?? null);
  round.hinted = [];
}

function takeOff({ state: { round } }: Play, cards: readonly number[]): void {
  round.board = round.board.map((card) => (card !== null && cards.includes(card) ? null : card));
}

export function discard(play: Play, cards: readonly number[]): void {
  takeOff(play, cards);
  play.state.round.discards.push(...cards);
  refill(play);
}

/** Shuffles some of the board, chosen at random, back into the deck. */
export function redeal(play: Play, count: number): void {
  const [cards, random] = [cardsOnBoard(play), play.shuffle()];
  while (cards.length > Math.max(0, count)) cards.splice(between(random, 0, cards.length - 1), 1);
  takeOff(play, cards);
  refill(play);
}

/** The ids of its values, as tests write a card. */
export function cardText({ attributes, shape }: Deck, card: number): string {
  return digitsOf(shape, card)
    .map((digit, at) => attributes[at]?.values[digit]?.id)
    .join(' ');
}

export function readCard({ attributes, shape }: Deck, text: string): number | undefined {
  const words = text.trim().split(/\s+/);
  const digits = attributes.map(({ values }, at) => values.findIndex(({ id }) => id === words[at]));
  return words.length === digits.length && !digits.includes(-1) ? cardWith(shape, digits) : undefined;
}
