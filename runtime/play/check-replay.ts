import type { Json, JsonObject } from '../../schemas/json.ts';
import type { Game, GameMove } from '../games/game.ts';
import { findGame } from '../games/index.ts';
import { addressOf } from '../packs/entry.ts';
import { looseSite, type Site } from '../packs/game-format.ts';
import { linkValue } from '../packs/link.ts';
import { quote } from '../packs/problems.ts';
import { validate } from '../packs/validate.ts';
import type { GameLibrary } from './library.ts';
import { stepOf } from './recording.ts';
import type { Replay } from './replay.ts';

/** A move is well made if a scenario test could have it as a step. */
function asStep(game: Game, move: GameMove): Json {
  try {
    return Object.fromEntries([stepOf(game, move, [])]);
  } catch {
    return null;
  }
}

/** Why a replay that came from a file or from storage cannot be handed to the engine, if it cannot. */
export function refuseReplay(library: GameLibrary, { game: id, setup, steps }: Replay): string | undefined {
  const game = findGame(id);
  if (!game) return `There is no game ${quote(id)}.`;
  const failed = library.packs.find(({ loaded }) => !loaded);
  if (failed)
    return `${failed.source} does not load. ${failed.problems.find(({ severity }) => severity === 'error')?.message}`;

  const faults: string[] = [];
  const report: Site['report'] = (_code, _path, message) => void faults.push(message);
  const written = steps.map((step) => ('move' in step ? asStep(game, step.move) : {}));
  const test = { name: 'A replay', given: setup.given ?? {}, steps: [...written, {}] };
  if (validate(game.tests, test, report).length > 0) return `It is damaged: ${faults[0]}`;

  const site = looseSite(report, (kind, key, path) => {
    const kinds = kind === 'any' ? Object.keys(game.kinds) : [kind];
    if (kinds.some((other) => library.entries.get(addressOf(other, key))?.pack.manifest.game === id))
      return key;
    return void report('unknown-reference', path, `Its packs have no ${quote(key)}.`);
  });
  const given = linkValue(test.given, game.tests.schema.properties?.given, [], site) as JsonObject;
  game.linkGiven?.(given, site);
  return faults[0] ?? library.engine(id).refuseGiven(given);
}
