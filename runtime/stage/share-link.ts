// A share link holds a whole pack in its fragment, which no server ever sees.
import { PackRefusal, type PackFiles, type PackSource } from '../packs/source.ts';
import { decodeZip, readZipBytes, zipOfPack } from '../play/archive.ts';
import { linkTo } from './route.ts';

/** Browsers take far longer addresses, but mail and chat programs do not. */
export const LINK_LENGTH = 32_000;

const IN_A_LINK = { alphabet: 'base64url', omitPadding: true } as const;

/** Throws if the pack is too large. `player` is the address of the player's page. */
export function shareLink(files: PackFiles, player: string): string {
  const link = new URL(linkTo('install', zipOfPack(files).toBase64(IN_A_LINK)), player).href;
  if (link.length <= LINK_LENGTH) return link;
  throw new Error(
    `Its link would have ${link.length} characters, and ${LINK_LENGTH} is the most. Share its zip.`,
  );
}

export async function readShared(text: string): Promise<PackSource> {
  const name = 'The link';
  const zip = decodeZip(text, IN_A_LINK.alphabet);
  const source = zip && (await readZipBytes(name, zip));
  if (source && source.refusal?.code !== 'unreadable-pack') return source;
  return new PackRefusal('unreadable-pack', 'The link is cut off or damaged. Copy all of it.').toSource(name);
}
