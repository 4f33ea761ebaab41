import type { Manifest } from '../../schemas/generated/pack.ts';
import { isObject, valueAt } from '../../schemas/json.ts';
import { Catalog } from './catalog.ts';
import { reporter, type CheckedFile } from './checked-file.ts';
import { addressOf, type Authored, type DraftEntry, type Entry } from './entry.ts';
import type { GameFormat } from './game-format.ts';
import { link } from './link.ts';
import { loadOrder, meetDependencies } from './order.ts';
import { readPack, type Pack } from './pack.ts';
import { applyPatch } from './patch.ts';
import { isError, placeAt, quote, severityOf, type Finding, type Problem } from './problems.ts';
import { pathKey, type PackSource } from './source.ts';

export interface LoadedPack<Test = unknown> {
  source: string;
  manifest: Manifest | undefined;
  /** A pack with an error is left out whole. */
  loaded: boolean;
  problems: Problem[];
  tests: Test[];
}

export interface Library<Program = unknown, Test = unknown> {
  /** One for each source, in the order given. */
  packs: LoadedPack<Test>[];
  /** By address: in load order, and by id within a pack. */
  entries: ReadonlyMap<string, Entry<Program>>;
}

/** Read, parse, validate, order, patch and link. Bad input becomes problems, never an exception. */
export async function loadPacks<Program, Test>(
  sources: readonly PackSource[],
  formats: readonly GameFormat<Program, Test>[],
): Promise<Library<Program, Test>> {
  const read = sources.map((source) => {
    const findings: Finding[] = [];
    return { source, findings, pack: readPack(source, formats, findings) };
  });
  const packs = read.flatMap(({ pack }) => pack ?? []);
  const present = new Map(packs.toReversed().map((pack) => [pack.manifest.id, pack]));
  const loaded = new Map<string, Pack>();
  const tests = new Map<Pack | undefined, Test[]>();
  const catalog = new Catalog<Program>();

  for (const pack of loadOrder(packs)) {
    if (!meetDependencies(pack, present, loaded)) continue;
    catalog.staged.clear();
    const built = await buildPack(pack, catalog, ancestry(pack, loaded));
    if (pack.findings.some(isError)) continue;
    catalog.commit(pack, built.entries);
    loaded.set(pack.manifest.id, pack);
    tests.set(pack, built.tests);
  }

  return {
    entries: catalog.entries,
    packs: read.map(({ source, findings, pack }) => ({
      source: source.name,
      manifest: pack?.manifest,
      loaded: tests.has(pack),
      problems: toProblems(findings, pack?.manifest.id ?? source.name),
      tests: tests.get(pack) ?? [],
    })),
  };
}

/** The pack's own id, and the ids of all that it builds on. */
function ancestry(pack: Pack, loaded: ReadonlyMap<string, Pack>): Set<string> {
  const ids = new Set([pack.manifest.id, ...pack.dependencies]);
  for (const id of ids) for (const further of loaded.get(id)?.dependencies ?? []) ids.add(further);
  return ids;
}

async function buildPack<Program, Test>(
  pack: Pack<GameFormat<Program, Test>>,
  catalog: Catalog<Program>,
  ancestors: ReadonlySet<string>,
): Promise<{ entries: Entry<Program>[]; tests: Test[] }> {
  const { format } = pack;
  const strays = stageEntries(pack, catalog);
  const isRemoval = ({ document }: CheckedFile): number =>
    Number(valueAt(document.value, ['remove']) === true);
  for (const patch of pack.patches.toSorted((a, b) => isRemoval(a) - isRemoval(b))) {
    applyPatch(patch, pack, catalog, (id) => ancestors.has(id));
  }

  if (pack.patches.length > 0) catalog.stageReaders();

  const entries: Entry<Program>[] = [];
  const unusedScripts = new Map(pack.scripts.map((file) => [pathKey(file.path), file]));
  for (const draft of [...catalog.staged.values(), ...strays]) {
    const type = draft && format.kinds[draft.kind];
    if (!draft || !type) continue;
    const { linked, result, references, files, reads } = await link(
      draft,
      type,
      pack,
      catalog,
      (data, site) => format.compileEntry(draft.kind, data, site),
    );
    for (const path of files.keys()) unusedScripts.delete(path);
    if (!result) continue;
    const addresses = references.map(({ address }) => address);
    entries.push({
      ...draft,
      linked,
      program: result,
      references: addresses,
      reads: [...reads.keys()],
      scripts: [...files.keys()],
    });
  }

  const tests: Test[] = [];
  for (const file of pack.tests) {
    const { result } = await link(authored(file, pack), format.tests, pack, catalog, format.compileTest);
    if (result) tests.push(result);
  }

  // After an error, a script may look unused only because the entry that names it could not be read.
  for (const { path } of pack.findings.some(isError) ? [] : unusedScripts.values()) {
    const message = `No entry uses this script. Give one "script": ${quote(path)}.`;
    pack.findings.push({ ...placeAt(path), code: 'unused-file', message });
  }
  return { entries, tests };
}

/** Stages the pack's entries by id, and returns those that have no usable id but can still be checked. */
function stageEntries(pack: Pack, catalog: Catalog<unknown>): DraftEntry[] {
  const drafts = pack.entries.map(({ kind, file }): DraftEntry => {
    const id = valueAt(file.document.value, ['id']);
    const usable = typeof id === 'string' && !file.faulty.some(([key]) => key === 'id');
    return { ...authored(file, pack), kind, key: usable ? `${pack.manifest.id}:${id}` : '' };
  });
  drafts.sort((a, b) => Number(a.key > b.key) - Number(a.key < b.key));

  return drafts.filter((draft) => {
    const address = addressOf(draft.kind, draft.key);
    const twin = catalog.staged.get(address);
    if (draft.key === '') pack.incompleteKinds.add(draft.kind);
    else if (twin) {
      const message = `The id ${quote(String(draft.data.id))} is already used by ${twin.document.file}.`;
      reporter(draft.document, pack.findings)('duplicate-id', ['id'], message);
    } else catalog.staged.set(address, draft);
    return catalog.staged.get(address) !== draft;
  });
}

function authored({ document, faulty }: CheckedFile, pack: Pack): Authored {
  return { pack, document, faulty, edits: [], data: isObject(document.value) ? document.value : {} };
}

/** In file order, and once each: two entries can share a broken script. */
function toProblems(findings: readonly Finding[], pack: string): Problem[] {
  const distinct = new Map(findings.map((finding) => [JSON.stringify(finding), finding]));
  return [...distinct.values()]
    .sort(
      (a, b) => Number(a.file > b.file) - Number(a.file < b.file) || a.line - b.line || a.column - b.column,
    )
    .map((finding) => ({ severity: severityOf(finding), pack, ...finding }));
}
