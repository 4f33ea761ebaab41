// The editor opens a file of another pack, which it cannot change, by the path `/pack/file`.
import type { Game } from '../../runtime/games/game.ts';
import { typeOfRole } from '../../runtime/packs/pack.ts';
import { MANIFEST, isScript, isShipped, pathKey } from '../../runtime/packs/source.ts';
import fileTypes from '../../schemas/compiled/pack.js';
import type { Schema } from '../../schemas/schema.ts';

/** No path within a pack starts so. */
const MARK = '/';

export function foreignPath(pack: string, file: string): string {
  return `${MARK}${pack}/${file}`;
}

export function splitPath(path: string): { pack?: string; file: string } {
  if (!path.startsWith(MARK)) return { file: path };
  const slash = path.indexOf('/', 1);
  return { pack: path.slice(1, slash), file: path.slice(slash + 1) };
}

/** `scripts` for a script, the top folder for a JSON file in one, and otherwise nothing. */
export function roleOf(file: string): string {
  if (isScript(file)) return isShipped(file) ? 'scripts' : '';
  return (
    /^([^/]+)\/.*\.json$/i
      .exec(file)?.[1]
      ?.toLowerCase()
      .replace(/^scripts$/, '') ?? ''
  );
}

export function isManifest(path: string): boolean {
  return pathKey(splitPath(path).file) === MANIFEST;
}

/** The schema of a file, if the game reads it as JSON. */
export function schemaOf(game: Game | undefined, path: string): Schema | undefined {
  const { file } = splitPath(path);
  const role = roleOf(file);
  if (isManifest(path)) return fileTypes.pack.schema;
  const isRead = game && (Object.hasOwn(game.kinds, role) || ['tests', 'patches', 'locales'].includes(role));
  return isRead ? typeOfRole(game, role).schema : undefined;
}
