import satisfies from 'semver/functions/satisfies.js';
import validRange from 'semver/ranges/valid.js';
import { reporter } from './checked-file.ts';
import type { Pack } from './pack.ts';
import { didYouMean, quote } from './problems.ts';

const ANY = '*';

/**
 * Dependencies first, then the order given. A pack whose id is taken, or that closes a circle, is reported
 * and left out.
 */
export function loadOrder<Ordered extends Pack>(packs: readonly Ordered[]): Ordered[] {
  const byId = new Map<string, Ordered>();
  for (const pack of packs) {
    const { id } = pack.manifest;
    if (byId.has(id))
      report(pack)('duplicate-id', ['id'], `Another pack with the id ${quote(id)} is already loaded.`);
    else byId.set(id, pack);
  }

  const ordered: Ordered[] = [];
  const visited = new Set<Ordered>();
  const visit = (pack: Ordered, trail: string[]): void => {
    if (visited.has(pack)) return;
    visited.add(pack);
    const path = [...trail, pack.manifest.id];
    let inCircle = false;
    for (const { id, key } of needs(pack)) {
      const needed = byId.get(id);
      if (path.includes(id)) {
        const circle = [...path.slice(path.indexOf(id)), id].join(' → ');
        report(pack, id)(
          'dependency-cycle',
          [key, id],
          `These packs depend on each other: ${circle}.`,
          'key',
        );
        inCircle = true;
      } else if (needed) visit(needed, path);
    }
    if (!inCircle) ordered.push(pack);
  };
  for (const pack of byId.values()) visit(pack, []);
  return ordered;
}

/** Fills in `pack.dependencies`. False if the pack lacks something that it needs. */
export function meetDependencies(
  pack: Pack,
  present: ReadonlyMap<string, Pack>,
  loaded: ReadonlyMap<string, Pack>,
): boolean {
  const before = pack.findings.length;
  for (const { id, range, key } of needs(pack)) {
    const other = loaded.get(id)?.manifest;
    const path = key === 'game' ? [key] : [key, id];
    if (!other) {
      if (key === 'optionalDependencies') continue;
      const cause = present.has(id)
        ? 'has errors of its own.'
        : `is not loaded.${didYouMean(id, present.keys())}`;
      report(pack, id)('missing-dependency', path, `This pack needs ${quote(id)}, which ${cause}`, 'key');
    } else if (other.game !== pack.manifest.game) {
      report(pack, id)(
        'wrong-version',
        path,
        `${quote(id)} is a pack for ${other.game}, not for this game.`,
        'key',
      );
    } else if (!inRange(other.version, range) && validRange(range) !== null) {
      report(pack, id)(
        'wrong-version',
        path,
        `This pack needs ${quote(id)} ${range}, but ${other.version} is loaded.`,
      );
    } else if (!pack.dependencies.includes(id)) pack.dependencies.push(id);
  }
  const met = pack.findings.length === before;

  for (const [id, range] of Object.entries(pack.manifest.conflicts ?? {})) {
    const other = present.get(id)?.manifest;
    if (!other || !inRange(other.version, range)) continue;
    report(pack, id)(
      'conflict',
      ['conflicts', id],
      `This pack cannot load beside ${quote(id)} ${other.version}.`,
      'key',
    );
  }
  return met;
}

function needs({ manifest }: Pack): { id: string; range: string; key: string }[] {
  const declared = (['dependencies', 'optionalDependencies'] as const).flatMap((key) =>
    Object.entries(manifest[key] ?? {}).map(([id, range]) => ({ id, range, key })),
  );
  declared.sort((a, b) => (a.id < b.id ? -1 : 1));
  return manifest.id === manifest.game
    ? declared
    : [{ id: manifest.game, range: ANY, key: 'game' }, ...declared];
}

export function inRange(version: string, range: string): boolean {
  // Every pack asks for any version of its game, and semver's first range takes 20 ms.
  return range === ANY || satisfies(version, range, { includePrerelease: true });
}

function report(pack: Pack, other?: string): ReturnType<typeof reporter> {
  return reporter(pack.manifestDocument, pack.findings, other);
}
