// The ways out of a problem between packs.
import { neededBy } from '../../packs/manifest.ts';
import { inRange } from '../../packs/order.ts';
import type { Problem } from '../../packs/problems.ts';
import { moveMod, nameOf, reportOf, setEnabled, useVersion, type Mod, type Shelf } from './shelf.ts';

export interface Remedy {
  label: string;
  run(): unknown;
}

const switchOff = (mod: Mod): Remedy => ({
  label: `Switch off ${nameOf(mod)}`,
  run: () => setEnabled(mod.id, false),
});

/** A mod loads at its own place, or just before the first that builds on it. */
function placeOfLoading(id: string, shelf: Shelf): number {
  const ids = new Set([id]);
  for (const needed of ids)
    for (const mod of shelf.mods)
      if (mod.enabled && neededBy(mod.source.files).includes(needed)) ids.add(mod.id);
  return shelf.mods.findIndex((mod) => ids.has(mod.id));
}

/** `pick` asks the player for a zip. */
export function remediesOf({ code, other: id }: Problem, mod: Mod, shelf: Shelf, pick: () => void): Remedy[] {
  if (id === undefined) return [];
  const other = shelf.mods.find((candidate) => candidate.id === id);
  if (!other) return code === 'missing-dependency' ? [{ label: `Add ${id}`, run: pick }] : [switchOff(mod)];
  const name = nameOf(other);
  const another = { label: `Add another version of ${name}`, run: pick };

  switch (code) {
    case 'missing-dependency':
      return [other.enabled ? another : { label: `Switch on ${name}`, run: () => setEnabled(id, true) }];
    case 'wrong-version': {
      const manifest = reportOf(shelf, mod)?.manifest;
      const range = { ...manifest?.optionalDependencies, ...manifest?.dependencies }[id] ?? '';
      const fitting = other.versions.slice(1).find(({ version }) => inRange(version, range));
      return [
        fitting ? { label: `Use ${name} ${fitting.version}`, run: () => useVersion(fitting) } : another,
        switchOff(mod),
      ];
    }
    case 'patch-clash':
      return [{ label: `Let ${name} win`, run: () => moveMod(mod.id, placeOfLoading(id, shelf)) }];
    case 'dependency-cycle':
      return [another, switchOff(mod)];
    default:
      return [switchOff(other), switchOff(mod)];
  }
}
