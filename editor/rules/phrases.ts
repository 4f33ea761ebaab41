// What the builder offers for one place in a rule.
import { elementOf, fits } from '../../runtime/effects/value-types.ts';
import type { ArgumentDeclaration, Vocabulary } from '../../schemas/generated/pack.ts';
import { isObject, type Json, type JsonObject } from '../../schemas/json.ts';
import { useCatalog } from '../catalog/catalog.ts';
import {
  entryChoices,
  helpersOn,
  namesOn,
  namesToCompare,
  type Suggestion,
} from '../language/suggestions.ts';
import type { Choice } from '../ui/choices.ts';

/** The entry that a rule belongs to, and the event that it waits for. */
export interface Setting {
  vocabulary: Vocabulary;
  kind: string;
  entry: JsonObject;
  event: string;
}

/** Ways to make a number or a test of a list, which is what most rules do with one. */
function aboutList({ text, type = '' }: Suggestion, vocabulary: Vocabulary): Suggestion[] {
  const element = elementOf(type);
  if (!element) return [];
  const name = namesToCompare(vocabulary, text)[0]?.value;
  const example =
    element === 'number' ? '5' : element === 'item' ? 'item => !item.off' : `'${name ?? 'name'}'`;
  return [
    { text: `count(${text}, ${example})`, type: 'number', description: `How many of ${text} are like this.` },
    { text: `${text}.length`, type: 'number', description: `How many ${text} there are.` },
    ...(element === 'number'
      ? [{ text: `sum(${text})`, type: 'number', description: `The total of ${text}.` }]
      : []),
    ...(element === 'item'
      ? []
      : [
          {
            text: `includes(${text}, ${example})`,
            type: 'boolean',
            description: `True if ${text} has this.`,
          },
        ]),
    { text: `pick(${text})`, type: element, description: `A random one of ${text}.` },
  ];
}

/** Whole expressions that are known on the event, and are of the wanted type if there is one. */
export function phrasesFor(
  { vocabulary, event, entry }: Setting,
  wanted?: string,
  comparedWith = '',
): Choice[] {
  const hasChance = helpersOn(vocabulary, event).some(({ text }) => text === 'chance');
  const all: Suggestion[] = [
    ...namesOn(vocabulary, event, entry).flatMap((name) => [name, ...aboutList(name, vocabulary)]),
    { text: 'chance(0.5)', type: 'boolean', description: 'True half the time.' },
    ...(wanted === 'boolean'
      ? ['true', 'false'].map((text) => ({ text, type: wanted, description: '' }))
      : []),
  ];
  const fitting = all
    .filter(({ text }) => hasChance || !/^(pick|chance)\(/.test(text))
    .filter(({ type = '' }) => (wanted ? fits(type, wanted) : !elementOf(type)));
  const names = /^[\w.]+$/.test(comparedWith) ? namesToCompare(vocabulary, comparedWith) : [];
  return [
    ...names.map((name) => ({ ...name, value: `'${name.value}'` })),
    ...fitting.map(({ text, description }) => ({ value: text, hint: description })),
  ];
}

export function stateKeys({ entry: { state } }: Setting): string[] {
  return Object.keys(isObject(state) ? state : {});
}

/** A value for an argument that is likely to load. */
export function startingArgument(
  { name, type, choices }: ArgumentDeclaration,
  kind: string,
  setting: Setting,
): Json {
  if (type === 'text') return choices?.[0] ?? (name === 'key' ? (stateKeys(setting)[0] ?? 'count') : '');
  if (type.startsWith('ref:'))
    return useCatalog().kinds.includes(kind) ? (entryChoices(kind)[0]?.value ?? null) : null;
  if (type === 'text[]') return ['Yes', 'No'];
  if (type === 'number' || type === 'json') return 1;
  return type === 'boolean' ? true : (phrasesFor(setting, type)[0]?.value ?? []);
}
