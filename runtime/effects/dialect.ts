import type { OperationDeclaration, Vocabulary } from '../../schemas/generated/pack.ts';
import type { Host } from './program.ts';
import { engineFacts, engineOperations } from './services.ts';
import { withEngineVocabulary } from './vocabulary.ts';

export type FactReaders<GameHost, Facts> = {
  [Path in keyof Facts]: (host: GameHost) => Readonly<Facts[Path]>;
};

/** A handler returns false if it changed nothing, to stay out of the trace. */
export type OperationHandlers<GameHost, Operations> = {
  [Name in keyof Operations]: Operations[Name] extends unknown[]
    ? (host: GameHost, ...args: Operations[Name]) => boolean | void
    : never;
};

export interface Operation extends Pick<OperationDeclaration, 'args'> {
  name: string;
  reads: string;
  adjustable: boolean;
  apply(host: Host, first: unknown, second: unknown, third: unknown): boolean | void;
}

/** A vocabulary with the code behind each of its words. */
export interface Dialect {
  vocabulary: Vocabulary;
  kinds: readonly string[];
  facts: ReadonlyMap<string, (host: Host) => unknown>;
  operations: ReadonlyMap<string, Operation>;
}

/** The generated `Facts` and `Operations` make a missing or mistyped handler a compile error. */
export function defineDialect<GameHost extends Host, Facts, Operations>(
  gameVocabulary: Vocabulary,
  kinds: readonly string[],
  gameFacts: FactReaders<GameHost, Facts>,
  gameOperations: OperationHandlers<GameHost, Operations>,
): Dialect {
  const vocabulary = withEngineVocabulary(gameVocabulary);
  const facts = { ...gameFacts, ...engineFacts } as Record<string, (host: Host) => unknown>;
  const handlers = { ...gameOperations, ...engineOperations } as Record<string, Operation['apply']>;
  const operations = Object.entries(vocabulary.operations).map(
    ([name, { args, reads = name, adjustable = false }]): [string, Operation] => [
      name,
      { name, args, reads, adjustable, apply: handlers[name]! },
    ],
  );
  return { vocabulary, kinds, facts: new Map(Object.entries(facts)), operations: new Map(operations) };
}
