import type { Round } from '../../../schemas/generated/set.ts';
import { counted, numberText } from '../../effects/numbers.ts';
import { cardOf, type Card } from '../card.ts';
import { need } from '../game.ts';
import type { Content, Deck, Value } from './content.ts';
import { cardWith, digitsOf } from './deck.ts';

/** A playing card, with all that it takes to draw it and to say it. */
export interface Face {
  id: number;
  label: string;
  values: Value[];
}

/** What the player is told before a round. */
export interface Briefing extends Card {
  goal: string;
  /** What differs from the round before. */
  changes: string[];
  objectives: Card[];
  example: Face[];
}

export function faceOf({ attributes, shape }: Deck, id: number): Face {
  const values = digitsOf(shape, id).flatMap((digit, at) => attributes[at]?.values[digit] ?? []);
  return { id, values, label: values.map(({ name }) => name).join(', ') };
}

export function goalOf({ endCondition: { type, target = 0 }, limits = {}, minScore }: Round): string {
  const score = minScore ? `, and score at least ${numberText(minScore)}` : '';
  const aim = {
    score: `Score ${numberText(Math.max(target, minScore ?? 0))}`,
    sets: `Find ${counted(target, 'set')}${score}`,
    time: `Score ${minScore ? `at least ${numberText(minScore)}` : 'what you can'} in ${counted(target, 'second')}`,
    deck: `Play through the deck${score}`,
  }[type];
  const time =
    limits.seconds === undefined || type === 'time' ? '' : ` within ${counted(limits.seconds, 'second')}`;
  const mistakes =
    limits.mistakes === undefined
      ? ''
      : `, with ${limits.mistakes ? `at most ${counted(limits.mistakes, 'mistake')}` : 'no mistake'}`;
  return `${aim}${time}${mistakes}.`;
}

function changesBetween(content: Content, before: string, after: string): string[] {
  const [was, now] = [need(content.rounds, before).linked, need(content.rounds, after).linked];
  const varying = (round: string): Map<string, string[]> =>
    new Map(
      content
        .deckOf(round)
        .attributes.flatMap(({ name, values }) =>
          values.length > 1 ? [[name, values.map((value) => value.name)]] : [],
        ),
    );
  const [old, fresh] = [varying(before), varying(after)];
  const cells = ({ boardSize }: Round): number => boardSize.columns * boardSize.rows;

  const changes: string[] = [];
  if (now.setSize !== was.setSize) changes.push(`A set is now ${now.setSize} cards`);
  for (const [name, values] of fresh) {
    const known = old.get(name);
    const added = values.filter((value) => !known?.includes(value));
    if (!known) changes.push(`${name} now varies: ${values.join(', ')}`);
    else if (added.length > 0) changes.push(`${name} adds ${added.join(', ')}`);
    else if (values.length < known.length) changes.push(`${name} is down to ${values.join(', ')}`);
  }
  for (const name of old.keys()) if (!fresh.has(name)) changes.push(`${name} no longer varies`);
  if (cells(now) !== cells(was)) changes.push(`The board holds ${cells(now)} cards`);
  if (now.scoring.validSet !== was.scoring.validSet)
    changes.push(`A set scores ${numberText(now.scoring.validSet)}`);
  if (now.scoring.invalidSet !== was.scoring.invalidSet)
    changes.push(`A miss scores ${numberText(now.scoring.invalidSet)}`);
  return changes;
}

/** A set that differs in the first attribute that can, and from there on in every other one. */
function exampleSet(deck: Deck, setSize: number): Face[] {
  const able = deck.shape.flatMap((values, at) => (values >= setSize ? [at] : []));
  const differing = able.filter((_, index) => index % 2 === 0);
  return Array.from({ length: setSize }, (_, card) =>
    faceOf(
      deck,
      cardWith(
        deck.shape,
        deck.shape.map((_values, at) => (differing.includes(at) ? card : 0)),
      ),
    ),
  );
}

export function briefingOf(
  content: Content,
  key: string,
  before: string | undefined,
  moreObjectives: readonly string[] = [],
): Briefing {
  const entry = need(content.rounds, key);
  return {
    ...cardOf(entry),
    goal: goalOf(entry.linked),
    changes: before === undefined ? [] : changesBetween(content, before, key),
    objectives: [...new Set([...(entry.linked.objectives ?? []), ...moreObjectives])].map((objective) =>
      cardOf(need(content.objectives, objective)),
    ),
    example: exampleSet(content.deckOf(key), entry.linked.setSize),
  };
}
