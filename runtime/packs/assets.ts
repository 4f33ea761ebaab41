// Images and sounds. Pages show them only as `data:` addresses in places that run no script and fetch nothing.
import { imageMeta } from 'image-meta';
import { own } from '../../schemas/json.ts';
import type { Site } from './game-format.ts';
import { PACK_LIMITS, mebibytes } from './limits.ts';
import { quote } from './problems.ts';
import { pathKey, tidyPath } from './source.ts';

const MEDIA_TYPES = {
  png: 'image/png',
  jpg: 'image/jpeg',
  jpeg: 'image/jpeg',
  webp: 'image/webp',
  gif: 'image/gif',
  svg: 'image/svg+xml',
  ogg: 'audio/ogg',
  mp3: 'audio/mpeg',
  wav: 'audio/wav',
  m4a: 'audio/mp4',
};

export function mediaTypeOf(path: string): string | undefined {
  return own(MEDIA_TYPES, pathKey(path.slice(path.lastIndexOf('.') + 1)));
}

/** Tells an icon that is an image from one that is a name. */
export function isAssetPath(text: string): boolean {
  return /[./\\]/.test(text);
}

function refuseImage(bytes: Uint8Array): string | undefined {
  try {
    const { width = 0, height = 0, type } = imageMeta(bytes);
    const isHuge = type !== 'svg' && Math.max(width, height) > PACK_LIMITS.imagePixels;
    return isHuge ? `is ${width} × ${height} pixels, and ${PACK_LIMITS.imagePixels} is the most` : undefined;
  } catch {
    return 'is not an image that can be read';
  }
}

/** Checks the file that a field of an entry names, and returns it as `pack/path`. */
export function linkAsset(
  site: Site,
  field: string,
  written: string,
  family: 'image' | 'audio',
): string | null {
  const files = site.filesOf([field]);
  const file = files.find(tidyPath(written));
  const endings = Object.entries(MEDIA_TYPES).flatMap(([ending, type]) =>
    type.startsWith(family) ? [`.${ending}`] : [],
  );
  const cause = !mediaTypeOf(written)?.startsWith(family)
    ? `must end in one of ${endings.join(', ')}`
    : !file
      ? 'is not in the pack'
      : file.bytes.length > PACK_LIMITS.assetBytes
        ? `is larger than ${mebibytes(PACK_LIMITS.assetBytes)}`
        : family === 'image' && refuseImage(file.bytes);
  if (cause) site.report('bad-asset', [field], `${quote(written)} ${cause}.`);
  return cause ? null : `${files.pack}/${file?.path}`;
}
