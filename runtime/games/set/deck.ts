import { between, type Stream } from '../../effects/random.ts';

/** How many values each attribute has. A card is a number with one digit for each, so no deck is ever laid out. */
export type DeckShape = readonly number[];

export function deckSize(shape: DeckShape): number {
  return shape.reduce((size, values) => size * values, 1);
}

/** The place of the card's value in each attribute. */
export function digitsOf(shape: DeckShape, card: number): number[] {
  return shape.map((values) => {
    const digit = card % values;
    card = (card - digit) / values;
    return digit;
  });
}

export function cardWith(shape: DeckShape, digits: readonly number[]): number {
  return digits.reduceRight((card, digit, attribute) => card * (shape[attribute] ?? 1) + digit, 0);
}

/** Draws evenly from the cards that are not `out`, until it has `count` or there are none. */
export function drawCards(random: Stream, size: number, out: readonly number[], count: number): number[] {
  const taken = out.toSorted((a, b) => a - b);
  const drawn: number[] = [];
  while (drawn.length < count && taken.length < size) {
    let card = between(random, 0, size - taken.length - 1);
    let before = 0;
    for (; (taken[before] ?? Infinity) <= card; before++) card++;
    taken.splice(before, 0, card);
    drawn.push(card);
  }
  return drawn;
}

/** In order, an attribute is all the same in `values` ways, and all different in values!/(values − size)! ways. */
export function countSets(shape: DeckShape, setSize: number): number {
  const arrangements = (values: number): bigint =>
    Array.from({ length: setSize }, (_, taken) => BigInt(Math.max(0, values - taken))).reduce(
      (a, b) => a * b,
    );
  const ordered = shape.reduce((ways, values) => ways * (BigInt(values) + arrangements(values)), 1n);
  return Number((ordered - BigInt(deckSize(shape))) / arrangements(setSize));
}
