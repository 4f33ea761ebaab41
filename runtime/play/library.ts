import type { EntryData } from '../../schemas/generated/pack.ts';
import { compileEntry } from '../effects/compile-entry.ts';
import type { Program } from '../effects/program.ts';
import { checkText, shownTexts } from '../effects/texts.ts';
import type { Career } from '../games/career.ts';
import { need, type Engine, type Entries, type Game } from '../games/game.ts';
import { GAMES } from '../games/index.ts';
import type { GameFormat } from '../packs/game-format.ts';
import { reloadPacks, type Library } from '../packs/load.ts';
import { manifestField } from '../packs/manifest.ts';
import type { PackSource } from '../packs/source.ts';
import type { Sandbox } from '../sandbox/sandbox.ts';
import { compileScenario, type CompiledScenario } from './scenario.ts';
import { SHIPPED } from './shipped.ts';

const GAMES_BY_ID = new Map(GAMES.map((game) => [game.id, game]));

export interface LoadOptions {
  /** Lets a pack with the id of a shipped one stand in for it, which is how the shipped packs are edited. */
  authoring?: boolean;
  /** The games whose own packs are loaded. By default, all. */
  games?: readonly string[];
  /** Leaves out the rules and scripts of the shipped entries. No later load in the thread can then be played. */
  unplayed?: boolean;
}

/** Loaded packs, ready to play. */
export class GameLibrary {
  readonly entries: Library<Program>['entries'];
  readonly #entries = new Map<string, Entries>();
  readonly #careers = new Map<string, Career | undefined>();
  readonly #engines = new Map<string, Engine>();

  /** `packs` has one for each of the caller's sources. The shipped packs are loaded too, and not listed. */
  private constructor(
    readonly packs: Library<Program, CompiledScenario>['packs'],
    private readonly library: Library<Program, CompiledScenario>,
  ) {
    this.entries = library.entries;
  }

  static async load(
    sources: readonly PackSource[],
    sandbox: Sandbox,
    { authoring, games, unplayed = false }: LoadOptions = {},
    earlier?: GameLibrary,
  ): Promise<GameLibrary> {
    const replaced = sources.flatMap((source) =>
      authoring || source.standsIn ? [manifestField(source, 'id')] : [],
    );
    const shipped = SHIPPED.filter(({ name }) => !replaced.includes(name) && (games?.includes(name) ?? true));
    const library = await reloadPacks(
      [...shipped, ...sources],
      GAMES.map((game) => formatOf(game, sandbox, unplayed)),
      earlier?.library,
    );
    return new GameLibrary(library.packs.slice(shipped.length), library);
  }

  entriesOf(game: string): Entries {
    return this.#entries.getOrInsertComputed(
      game,
      () => new Map([...this.entries].filter(([, { pack }]) => pack.manifest.game === game)),
    );
  }

  engine(game: string): Engine {
    return this.#engines.getOrInsertComputed(game, () =>
      need(GAMES_BY_ID, game).create(this.entriesOf(game)),
    );
  }

  /** Undefined for a game in which nothing lasts. */
  career(game: string): Career | undefined {
    return this.#careers.getOrInsertComputed(game, () =>
      GAMES_BY_ID.get(game)?.career?.(this.entriesOf(game)),
    );
  }
}

function formatOf(game: Game, sandbox: Sandbox, unplayed: boolean): GameFormat<Program, CompiledScenario> {
  return {
    ...game,
    compileEntry(kind, data, site) {
      if (site.isSound([])) game.checkEntry(kind, data, site);
      const entry = data as unknown as EntryData;
      const compiled = unplayed && site.isProven ? { ...entry, rules: undefined, script: undefined } : entry;
      return compileEntry(kind, compiled, site, game.dialect, sandbox);
    },
    compileTest: (data, site) => compileScenario(data, site, game),
    shownTexts: (data) => shownTexts(data, game.dialect),
    checkText,
  };
}
