import { SHIPPED_GAMES, shippedFiles } from '../../content/index.ts';
import { textSource } from '../packs/source.ts';

/** Each game's own pack, under the game's id. The player's page reads these, so nothing here imports the engine. */
export const SHIPPED = SHIPPED_GAMES.map((id) => ({ ...textSource(id, shippedFiles(id)), proven: true }));

export function shippedBytes(): Set<Uint8Array> {
  return new Set(SHIPPED.flatMap(({ files }) => [...files.values()]));
}
