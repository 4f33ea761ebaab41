import { valueAt } from '../../schemas/json.ts';
import { Document } from '../packs/document.ts';
import { findManifest, manifestField } from '../packs/manifest.ts';
import { pathKey, type PackSource } from '../packs/source.ts';
import type { Sandbox } from '../sandbox/sandbox.ts';
import { GameLibrary } from './library.ts';
import { packReports, type PackReport } from './report.ts';
import { SHIPPED, shippedBytes } from './shipped.ts';

/** Those that its manifest names anywhere, or all if it is not clear which game it is for. */
function gamesFor(source: PackSource): string[] {
  const all = SHIPPED.map(({ name }) => name);
  const manifest = findManifest(source.files);
  if (!manifest || !all.includes(manifestField(source, 'game') ?? '')) return all;
  const text = JSON.stringify(new Document(manifest).value);
  return all.filter((game) => text.includes(`"${game}"`));
}

/** A removal is checked against all that refers to its target, and rules do too. */
function removesEntries({ files }: PackSource): boolean {
  return [...files].some(
    ([path, bytes]) =>
      pathKey(path).startsWith('patches/') &&
      valueAt(new Document({ path, bytes }).value, ['remove']) === true,
  );
}

/** The loader keeps its work on a file for as long as the bytes live. These go with the load, and the caller's stay. */
function inNewViews(source: PackSource): PackSource {
  return { ...source, files: new Map([...source.files].map(([path, bytes]) => [path, bytes.subarray()])) };
}

/** What an author is told of these packs, with no more of the shipped ones loaded than that takes. */
export async function reportOn(sources: readonly PackSource[], sandbox: Sandbox): Promise<PackReport[]> {
  sandbox.trusted = shippedBytes();
  const options = {
    authoring: true,
    games: sources.flatMap(gamesFor),
    unplayed: !sources.some(removesEntries),
  };
  return packReports(await GameLibrary.load(sources.map(inNewViews), sandbox, options));
}
