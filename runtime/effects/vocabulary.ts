import type {
  ArgumentDeclaration,
  FactDeclaration,
  OperationDeclaration,
  Vocabulary,
} from '../../schemas/generated/pack.ts';
import engine from '../../schemas/vocabulary.json';

/** A game's vocabulary, followed by the one that all games share. */
export function withEngineVocabulary(game: Vocabulary): Vocabulary {
  return {
    events: { ...game.events, ...engine.events },
    facts: { ...game.facts, ...engine.facts },
    item: { ...engine.item, ...game.item },
    operations: { ...game.operations, ...engine.operations },
  };
}

/** True for facts that mean nothing unless an entry is acting. */
export function needsActor(path: string): boolean {
  return path !== 'items' && Object.hasOwn(engine.facts, path);
}

export function isNullable({ type, nullable }: ArgumentDeclaration): boolean {
  return nullable ?? type === 'item';
}

export function factEvents(vocabulary: Vocabulary, fact: FactDeclaration): string[] {
  return fact.events ?? Object.keys(vocabulary.events);
}

export function operationEvents({ events }: Vocabulary, operation: OperationDeclaration): string[] {
  return operation.events ?? Object.keys(events).filter((event) => !events[event]?.question);
}

/** The paths of the facts that can be read on an event. */
export function factsOn(vocabulary: Vocabulary, event: string): string[] {
  return Object.entries(vocabulary.facts)
    .filter(([, fact]) => factEvents(vocabulary, fact).includes(event))
    .map(([path]) => path);
}

/** Why an operation cannot be used on an event, if it cannot. */
export function operationMisfit(vocabulary: Vocabulary, name: string, event: string): string | undefined {
  const operation = vocabulary.operations[name];
  if (!operation || operationEvents(vocabulary, operation).includes(event)) return undefined;
  return operation.events
    ? `${name} does not work on ${event}. It works on ${operation.events.join(', ')}.`
    : `${name} does not work on ${event}, which is a question and may be asked any number of times.`;
}

export function chanceMisfit({ events }: Vocabulary, event: string | undefined): string | undefined {
  if (event === undefined) return 'An expectation cannot depend on chance.';
  if (!events[event]?.question) return undefined;
  return `There is no chance on ${event}, which is a question and must always get the same answer.`;
}
