// What the schemas cannot say about an attribute or a round.
import type { Attribute, Round } from '../../../schemas/generated/set.ts';
import { isObject, own, type JsonObject } from '../../../schemas/json.ts';
import type { Site } from '../../packs/game-format.ts';
import { quote, suggestion } from '../../packs/problems.ts';
import { deckSize } from './deck.ts';

export const SET_LIMITS = { attributes: 12, cards: 1_000_000_000 } as const;

export function checkEntry(kind: string, data: JsonObject, site: Site): void {
  if (kind === 'attributes') checkAttribute(data as unknown as Attribute, site);
  if (kind !== 'rounds') return;
  const round = data as unknown as Round;
  checkDeck(round, site);
  checkGoal(round, site);
}

function checkAttribute({ values }: Attribute, site: Site): void {
  const seen = new Map<string, string>();
  for (const [id, { name: _name, ...look }] of Object.entries(values)) {
    const drawn = JSON.stringify(Object.entries(look).sort()).toLowerCase();
    const twin = seen.get(drawn);
    if (twin !== undefined) {
      site.report(
        'unplayable',
        ['values', id],
        `${quote(id)} is drawn just as ${quote(twin)} is, so no player could tell them apart.`,
        'key',
      );
    }
    if (/\s|^$/.test(id))
      site.report(
        'bad-value',
        ['values', id],
        'The id of a value is one word. Its "name" can be longer.',
        'key',
      );
    seen.set(drawn, id);
  }
}

function checkDeck({ attributes, setSize, boardSize }: Round, site: Site): void {
  const shape = Object.values(attributes).map(({ length }) => length);
  if (shape.length > SET_LIMITS.attributes || deckSize(shape) > SET_LIMITS.cards) {
    const cards = SET_LIMITS.cards.toLocaleString('en');
    return site.report(
      'past-limit',
      ['attributes'],
      `A deck has at most ${SET_LIMITS.attributes} attributes and ${cards} cards.`,
      'key',
    );
  }
  const drawnBy = new Map<string, string>();
  for (const [key, used] of Object.entries(attributes)) checkValues(key, used.map(String), drawnBy, site);

  const most = Math.max(0, ...shape);
  if (most < setSize) {
    const cause = `Its cards must all differ in some attribute, and none has more than ${most} values here.`;
    site.report('unplayable', ['setSize'], `This deck holds no set of ${setSize}. ${cause}`);
  } else if (setSize === 2) {
    site.report(
      'design-note',
      ['setSize'],
      'At size 2 every pair is a set, which makes this round a warm-up.',
    );
  }
  const cells = boardSize.columns * boardSize.rows;
  if (cells < setSize)
    site.report('unplayable', ['boardSize'], `A board of ${cells} cards cannot hold a set of ${setSize}.`);
}

function checkValues(key: string, used: string[], drawnBy: Map<string, string>, site: Site): void {
  const attribute = site.read('attributes', key);
  if (!isObject(attribute?.values)) return;
  const path = ['attributes', key];
  const parts = new Set<string>();
  for (const [at, id] of used.entries()) {
    const value = own(attribute.values, id);
    if (used.indexOf(id) < at) site.report('bad-value', [...path, at], `${quote(id)} is listed twice.`);
    else if (isObject(value)) for (const part of Object.keys(value)) parts.add(part);
    else {
      const hint = suggestion(id, Object.keys(attribute.values));
      site.report(
        'unknown-reference',
        [...path, at],
        `${String(attribute.name)} has no value ${quote(id)}.${hint}`,
      );
    }
  }

  // A card has room for any number of badges, but for one colour, one shape and so on.
  const single = [...parts].filter((part) => !['name', 'badge'].includes(part));
  const clash = single.find((part) => drawnBy.has(part));
  if (clash)
    site.report(
      'unplayable',
      path,
      `${drawnBy.get(clash)} already sets the cards' ${clash}, so one would hide the other.`,
      'key',
    );
  for (const part of single) drawnBy.set(part, String(attribute.name));
}

function checkGoal(
  { endCondition: { type, target }, scoring, minScore = 0, limits, rules, script, objectives }: Round,
  site: Site,
): void {
  const refuse = (path: string[], message: string): void => site.report('unplayable', path, message);
  if (type === 'deck' && target !== undefined) {
    site.report(
      'unknown-key',
      ['endCondition', 'target'],
      'A round that plays through its deck has no target.',
      'key',
    );
  } else if (type !== 'deck' && target === undefined) {
    site.report('missing-key', ['endCondition'], 'The key "target" is missing.');
  }
  if (type === 'time' && (limits?.seconds ?? Infinity) < (target ?? 0)) {
    refuse(
      ['limits', 'seconds'],
      `The round lasts ${target} seconds, so this limit would always fail it first.`,
    );
  }

  // Effects may give any score.
  if (rules || script || objectives) return;
  const gains = [scoring.validSet, scoring.invalidSet, scoring.noSetCorrect, scoring.noSetIncorrect].map(
    (points) => points > 0,
  );
  if (!gains.includes(true) && (type === 'score' || minScore > 0)) {
    refuse(['scoring'], 'Nothing gives points, so the score that this round asks for cannot be reached.');
  } else if (
    type === 'sets' &&
    !gains.slice(1).includes(true) &&
    scoring.validSet * (target ?? 0) < minScore
  ) {
    refuse(
      ['minScore'],
      `The round ends after ${target} sets, which give only ${scoring.validSet * (target ?? 0)} points.`,
    );
  }
}
