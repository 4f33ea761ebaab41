const STAND_IN = 'perspective-dice-six-faces-random';
/** The build puts the icons beside the folder of its scripts. */
const FOLDER = '../icons/';

export function iconUrl(name: string | null): string {
  return `${new URL(FOLDER, import.meta.url)}${name ?? STAND_IN}.svg`;
}
