// After most edits, all but a few entries of a pack stay as they were. Then only those few are linked again.
import type { JsonObject } from '../../schemas/json.ts';
import { draftOf, linkStaged } from './build.ts';
import { Catalog } from './catalog.ts';
import { checkFile } from './checked-file.ts';
import { formerIdsOf, type Entry } from './entry.ts';
import type { GameFormat } from './game-format.ts';
import type { Pack } from './pack.ts';
import { isError } from './problems.ts';
import { pathKey, type PackFiles } from './source.ts';

/** A pack that loaded, with no other built on top of it. */
export interface Built<Program, Test> {
  files: PackFiles;
  pack: Pack<GameFormat<Program, Test>>;
  /** Of all packs. */
  entries: ReadonlyMap<string, Entry<Program>>;
  tests: Test[];
}

/** Other files refer to an entry by its former ids, and their translations show its params and state. */
function namesIn(data: JsonObject): string {
  const keys = [data.params, data.state].map((part) => Object.keys(part ?? {}));
  return JSON.stringify([formerIdsOf(data), keys]);
}

/**
 * The same as building the pack from these files, errors included. Undefined if the edit may reach further
 * than the entries whose files or scripts it changed.
 */
export async function revise<Program, Test>(
  old: Built<Program, Test>,
  files: PackFiles,
): Promise<Built<Program, Test> | undefined> {
  const changed = [...old.files.keys()].filter((path) => files.get(path) !== old.files.get(path));
  const [path, another] = changed;
  const bytes = path === undefined ? undefined : files.get(path);
  if (path === undefined || !bytes || another !== undefined || files.size !== old.files.size)
    return undefined;

  const key = pathKey(path);
  const { id } = old.pack.manifest;
  const isOwn = (entry: Entry): boolean => entry.pack.manifest.id === id;
  const touched = [...old.entries.values()].filter((entry) =>
    old.pack.files.has(key) ? entry.scripts.includes(key) : entry.document.file === path && isOwn(entry),
  );
  const redone = new Set([path, ...touched.map(({ document }) => document.file)]);
  const addresses = new Set(touched.map(({ address }) => address));
  const isRead = (): boolean =>
    !addresses.isDisjointFrom(old.pack.consulted) ||
    old.entries.values().some(({ reads }) => reads.some((address) => addresses.has(address)));
  const isPlain = touched.every((entry) => isOwn(entry) && entry.edits.length === 0);
  if (touched.length === 0 || !isPlain || isRead()) return undefined;

  const pack = {
    ...old.pack,
    files: new Map(old.pack.files),
    findings: old.pack.findings.filter(({ file }) => !redone.has(file)),
  };
  const catalog = new Catalog(old.entries);
  if (pack.files.has(key)) pack.files.set(key, { path, bytes });
  for (const { kind, address, document, data } of touched) {
    const file = checkFile(
      { path: document.file, bytes: files.get(document.file)! },
      pack.format.kinds[kind]!,
    );
    const draft = draftOf(pack, kind, file);
    if (draft.address !== address || namesIn(draft.data) !== namesIn(data)) return undefined;
    pack.findings.push(...file.findings);
    catalog.staged.set(address, draft);
  }

  const { entries, tests, scripts } = await linkStaged(pack, catalog);
  // Whether a script is used is known only from all entries.
  const scriptsBefore = new Set(touched.flatMap((entry) => entry.scripts));
  const hasSameScripts =
    scripts.size === scriptsBefore.size && [...scripts].every((script) => scriptsBefore.has(script));
  const hasError = pack.findings.some(isError);
  if (hasError ? old.pack.findings.some(({ code }) => code === 'unused-file') : !hasSameScripts)
    return undefined;
  catalog.commit(pack, entries);
  return { files, pack, entries: catalog.entries, tests };
}
