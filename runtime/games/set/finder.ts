import { deckSize, digitsOf, type DeckShape } from './deck.ts';

type Digits = readonly number[];

/** A bit for each attribute in which two cards differ. Cards are a set exactly if this is the same for every pair. */
function contrast(a: Digits, b: Digits): number {
  let bits = 0;
  for (let attribute = 0; attribute < a.length; attribute++)
    if (a[attribute] !== b[attribute]) bits |= 1 << attribute;
  return bits;
}

/** False if some attribute that must differ has too few values left among the candidates. */
function hasVariety(candidates: readonly Digits[], bits: number, needed: number): boolean {
  for (let attribute = 0; 1 << attribute <= bits; attribute++) {
    if (bits & (1 << attribute) && new Set(candidates.map((card) => card[attribute])).size < needed)
      return false;
  }
  return true;
}

/** Makes a set of the `chosen` and `needed` more of the candidates, which all have this contrast with them. */
function complete(
  chosen: readonly Digits[],
  candidates: readonly Digits[],
  bits: number,
  needed: number,
  isWanted: (set: readonly Digits[]) => boolean,
): readonly Digits[] | undefined {
  if (needed === 0) return isWanted(chosen) ? chosen : undefined;
  if (candidates.length < needed || (needed > 2 && !hasVariety(candidates, bits, needed))) return undefined;
  for (const [index, card] of candidates.entries()) {
    const others =
      needed > 1 ? candidates.filter((other, at) => at > index && contrast(card, other) === bits) : [];
    const set = complete([...chosen, card], others, bits, needed - 1, isWanted);
    if (set) return set;
  }
  return undefined;
}

/** The cards of the first set among these that `isWanted`, if there is any. */
export function findSet(
  shape: DeckShape,
  setSize: number,
  cards: readonly number[],
  isWanted?: (set: number[]) => boolean,
): number[] | undefined {
  const all = cards.map((card): Digits => digitsOf(shape, card));
  const cardsOf = (set: readonly Digits[]): number[] => set.map((digits) => cards[all.indexOf(digits)]!);
  const cannotDiffer = shape.reduce(
    (bits, values, attribute) => (values < setSize ? bits | (1 << attribute) : bits),
    0,
  );
  for (const [index, first] of all.entries()) {
    const groups = new Map<number, Digits[]>();
    for (const other of all.slice(index + 1)) {
      const bits = contrast(first, other);
      if (!(bits & cannotDiffer) && !groups.get(bits)?.push(other)) groups.set(bits, [other]);
    }
    for (const [bits, group] of groups) {
      const set = complete([first], group, bits, setSize - 1, (set) => isWanted?.(cardsOf(set)) ?? true);
      if (set) return cardsOf(set);
    }
  }
  return undefined;
}

/** Whether the deck still holds a set without the cards that are `gone`. */
export function isAnySetLeft(shape: DeckShape, setSize: number, gone: readonly number[]): boolean {
  // Every card is in as many sets as any other, so it takes a share of 1 in setSize to break them all.
  const size = deckSize(shape);
  if (gone.length * setSize < size) return true;
  const missing = new Set(gone);
  const left: number[] = [];
  for (let card = 0; card < size; card++) if (!missing.has(card)) left.push(card);
  return findSet(shape, setSize, left) !== undefined;
}

/** For each attribute, whether these cards are all the same, all different, or neither. */
export function compare(shape: DeckShape, cards: readonly number[]): ('same' | 'different' | 'broken')[] {
  const all = cards.map((card) => digitsOf(shape, card));
  return shape.map((_, attribute) => {
    const { size } = new Set(all.map((digits) => digits[attribute]));
    return size === 1 ? 'same' : size === cards.length ? 'different' : 'broken';
  });
}
