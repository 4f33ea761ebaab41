import { starterFiles } from '../../content/index.ts';
import type { Manifest } from '../../schemas/generated/pack.ts';
import { GAMES } from '../games/index.ts';
import { MANIFEST } from '../packs/source.ts';

/** The id for something that a person has named. Undefined if the name has no Latin letter or digit. */
export function idFromName(name: string): string | undefined {
  const words = name
    .normalize('NFKD')
    .replace(/[\p{M}'’]/gu, '')
    .toLowerCase()
    .match(/[a-z0-9]+/g);
  return words?.join('-').slice(0, 60);
}

/** The files of a new pack. */
export function starterPack(game: string, name: string): Record<string, string> {
  const wanted = idFromName(name) ?? 'my-pack';
  const id = GAMES.some((shipped) => shipped.id === wanted) ? `${wanted}-mod` : wanted;
  const manifest: Manifest = { format: 1, id, name, version: '0.1.0', game };
  return { [MANIFEST]: `${JSON.stringify(manifest, null, 2)}\n`, ...starterFiles(game) };
}
