export const EFFECT_LIMITS = {
  operationsPerMove: 10_000,
  /** Turns of `filter`, `map` and the like, in all the rules of one move. */
  listStepsPerMove: 1_000_000,
  /** Copies of copies, and entries included by included entries. Deeper ones are cut. */
  depth: 8,
  items: 512,
  /** How often the lineup may change in answer to its own changes. */
  lineupRounds: 32,
  repeats: 100,
  choices: 100,
  /** Characters of JSON in one item's state. */
  stateLength: 65_536,
  logsPerMove: 100,
} as const;
