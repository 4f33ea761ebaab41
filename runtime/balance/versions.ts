import { manifestField } from '../packs/manifest.ts';
import { MANIFEST, textSource, type PackSource } from '../packs/source.ts';
import type { Version } from './job.ts';

/** One version for each value of an entry's param. The value is set by a patch, as a modder would set it. */
export function sweepVersions(
  game: string,
  sources: readonly PackSource[],
  { kind, key, param }: { kind: string; key: string; param: string },
  values: readonly number[],
): Version[] {
  const manifest = {
    format: 1,
    id: 'balance-sweep',
    name: 'Sweep',
    version: '1.0.0',
    game,
    dependencies: Object.fromEntries(
      sources.flatMap((source) => {
        const id = manifestField(source, 'id') ?? game;
        return id === game ? [] : [[id, manifestField(source, 'version')]];
      }),
    ),
  };
  return values.map((value) => {
    const patch = { kind, target: key, merge: { params: { [param]: value } } };
    const texts = { [MANIFEST]: JSON.stringify(manifest), 'patches/sweep.json': JSON.stringify(patch) };
    return { label: `${param} = ${value}`, sources: [...sources, textSource('the sweep', texts)] };
  });
}

/** The packs as they are, after the same with `others` standing in for those that have their ids. */
export function comparedVersions(sources: readonly PackSource[], others: readonly PackSource[]): Version[] {
  const idOf = (source: PackSource): string | undefined => manifestField(source, 'id');
  const swapped = sources.map((source) => others.find((other) => idOf(other) === idOf(source)) ?? source);
  const before = others.length > 0 ? [...new Set([...swapped, ...others])] : [];
  return [
    { label: 'before', sources: before },
    { label: 'after', sources },
  ];
}
