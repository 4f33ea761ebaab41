// Packs' images and sounds, as `data:` addresses. In an image or a sound, those run no script and fetch nothing.
import { shallowRef } from 'vue';
import { mediaTypeOf } from '../packs/assets.ts';
import { manifestField } from '../packs/manifest.ts';
import type { PackSource } from '../packs/source.ts';

/** The packs that the page is showing. */
export const shownPacks = shallowRef<readonly PackSource[]>([]);

const urls = new WeakMap<Uint8Array, string>();

export function dataUrl(path: string, bytes: Uint8Array): string {
  let url = urls.get(bytes);
  if (url === undefined) urls.set(bytes, (url = `data:${mediaTypeOf(path)};base64,${bytes.toBase64()}`));
  return url;
}

/** `asset` is `pack/path`, as the loader links it. */
export function assetUrl(asset: string): string | undefined {
  const slash = asset.indexOf('/');
  const path = asset.slice(slash + 1);
  const bytes = shownPacks.value
    .find((source) => manifestField(source, 'id') === asset.slice(0, slash))
    ?.files.get(path);
  return bytes && dataUrl(path, bytes);
}
