// The public types. They import nothing, so that they need no other package's types.

export interface Problem {
  severity: 'error' | 'warning' | 'info';
  code: string;
  pack: string;
  file: string;
  line: number;
  column: number;
  message: string;
}

export interface TestResult {
  name: string;
  ok: boolean;
  message: string;
}

export interface Move {
  type: string;
}

/** One game in play. */
export interface Game {
  /** What the player may see. Its shape is the game's own. */
  readonly view: unknown;
  /** Null until the game is over. */
  readonly result: { won: boolean; score: number } | null;
  /** The entries that have failed, and are switched off, each with its file, line and cause. */
  readonly faults: readonly string[];
  moves(): Promise<Move[]>;
  /** Rejects with the reason if the move is illegal, and then nothing has changed. */
  play(move: Move): Promise<void>;
}

export interface SimulationOptions {
  /** 1,000 by default. */
  runs?: number;
  seed?: string;
  bot?: 'careless' | 'fair' | 'strong';
  /** The modes, difficulties or sequences to take turns among. */
  starts?: string[];
  /** Entries to play each seed with and without. */
  effects?: string[];
  /** One for each core by default. */
  workers?: number;
}

export interface Simulation {
  runs: number;
  wins: number;
  turns: number;
  /** Of all outcomes. It depends on the packs, the options and the seed alone. */
  digest: string;
  /** The report's tables. `low` and `high` bound a figure's confidence interval. */
  sections: {
    id: string;
    title: string;
    rows: {
      id: string;
      name: string;
      figures: Record<string, { value: number; low: number | null; high: number | null } | null>;
    }[];
  }[];
}

/** Loaded packs, on top of the shipped ones. One with an error is left out, and `problems` says why. */
export interface Packs {
  readonly problems: readonly Problem[];
  /** `given` is as in a scenario test, with each reference written as `pack:id`. */
  start(game: string, setup: { seed: string; given?: Record<string, unknown> }): Promise<Game>;
  test(): Promise<TestResult[]>;
  simulate(game: string, options?: SimulationOptions): Promise<Simulation>;
  /** Ends the worker thread, which otherwise keeps the process alive. */
  close(): void;
}
