import type { ScoringTable, TableChanges } from './scoring.ts';

/** Past so many words of changes, all are forgotten. */
const MOST_STEPS = 4_096;

interface Step {
  next: Map<unknown, Step> | undefined;
  table: ScoringTable | undefined;
}

/** The tables that changes have made of one. A list of changes is looked up word by word, with no key to build. */
export class Tables {
  #root: Step = { next: undefined, table: undefined };
  #steps = 0;

  constructor(private readonly plain: ScoringTable) {}

  after(changes: TableChanges): ScoringTable {
    if (this.#steps > MOST_STEPS) {
      this.#root = { next: undefined, table: undefined };
      this.#steps = 0;
    }
    let step = this.#root;
    for (const change of changes) for (const word of change) step = this.#follow(step, word);
    return (step.table ??= this.plain.adjusted(changes));
  }

  #follow(from: Step, word: unknown): Step {
    let step = (from.next ??= new Map<unknown, Step>()).get(word);
    if (!step) {
      from.next.set(word, (step = { next: undefined, table: undefined }));
      this.#steps++;
    }
    return step;
  }
}
