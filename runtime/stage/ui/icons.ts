import { isAssetPath } from '../../packs/assets.ts';
import { assetUrl } from '../assets.ts';

const STAND_IN = 'perspective-dice-six-faces-random';
/** The build puts the icons beside the folder of its scripts. */
const FOLDER = '../icons/';

/** The address of a pack's own image, if the icon is one. */
export function imageUrl(icon: string | null): string | undefined {
  return icon !== null && isAssetPath(icon) ? assetUrl(icon) : undefined;
}

export function iconUrl(icon: string | null): string {
  const name = icon === null || isAssetPath(icon) ? STAND_IN : icon;
  return imageUrl(icon) ?? `${new URL(FOLDER, import.meta.url)}${name}.svg`;
}
