import type { JsonPath } from '../../schemas/json.ts';
import type { Site } from '../packs/game-format.ts';
import { Misuse } from '../sandbox/script.ts';
import type { Operation } from './dialect.ts';
import type { Run } from './expression/compile.ts';
import type { Operand } from './expression/operand.ts';
import type { Host, Reaction } from './program.ts';

export interface Condition {
  run: Run;
  /** The same, and tells the trace why it does not hold. */
  explained: Run;
}

/**
 * An action, with a link to the next. Each argument is a value, or else has a reader. It is all in one object,
 * since a rule's time goes mostly on fetching its parts from memory.
 */
export class Deed {
  next: Deed | undefined;
  readonly first: unknown;
  readonly readFirst: Run | undefined;
  readonly second: unknown;
  readonly readSecond: Run | undefined;
  readonly third: unknown;
  readonly readThird: Run | undefined;

  constructor(
    readonly operation: Operation,
    args: readonly Operand[],
    readonly path: JsonPath,
  ) {
    [this.first, this.second, this.third] = args.map(({ value }) => value);
    [this.readFirst, this.readSecond, this.readThird] = args.map(({ isFixed, run }) =>
      isFixed ? undefined : run,
    );
  }
}

export class CompiledRule implements Reaction {
  readonly #test: Run | undefined;
  readonly #first: Deed | undefined;

  constructor(
    private readonly condition: Condition | undefined,
    deeds: readonly Deed[],
    readonly isSteady: boolean,
    private readonly site: Site,
    private readonly conditionPath: JsonPath,
  ) {
    this.#test = condition?.run;
    this.#first = deeds[0];
    for (const [at, deed] of deeds.entries()) deed.next = deeds[at + 1];
  }

  react(host: Host): void {
    const { effects } = host;
    const { isExplaining } = effects;
    const test = isExplaining ? this.condition?.explained : this.#test;
    let deed: Deed | undefined;
    try {
      if (test && !test(host)) return;
      for (deed = this.#first; deed; deed = deed.next) {
        if (isExplaining) effects.place = this.site.locate(deed.path);
        effects.perform(
          deed.operation,
          deed.readFirst ? deed.readFirst(host) : deed.first,
          deed.readSecond ? deed.readSecond(host) : deed.second,
          deed.readThird ? deed.readThird(host) : deed.third,
        );
      }
    } catch (error) {
      if (!(error instanceof Misuse)) throw error;
      throw effects.fault(error.message, effects.actor, this.site.locate(deed?.path ?? this.conditionPath));
    }
  }
}
