import type { Manifest } from '../../schemas/generated/pack.ts';
import { isObject, valueAt, type JsonObject } from '../../schemas/json.ts';
import { Catalog } from './catalog.ts';
import { reporter, type CheckedFile } from './checked-file.ts';
import type { Document } from './document.ts';
import { addressOf, type DraftEntry, type Entry } from './entry.ts';
import type { GameFormat } from './game-format.ts';
import { Linker } from './link.ts';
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

const NO_EDITS: DraftEntry['edits'] = [];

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

  const linker = new Linker(pack, catalog);
  const entries: Entry<Program>[] = [];
  const unusedScripts = new Map(pack.scripts.map((file) => [pathKey(file.path), file]));
  for (const draft of [...catalog.staged.values(), ...strays]) {
    const type = draft && format.kinds[draft.kind];
    if (!draft || !type) continue;
    const { linked, result, references, scripts, reads } =
      linker.recall<Program>(draft) ??
      (await linker.link(draft, type, (data, site) => format.compileEntry(draft.kind, data, site)));
    for (const path of scripts) unusedScripts.delete(path);
    if (!result) continue;
    // Spelt out, because spreading 5,000 drafts takes 10 ms.
    const { pack: author, document, data, edits, faulty, kind, key, address } = draft;
    entries.push({
      pack: author,
      document,
      data,
      edits,
      faulty,
      kind,
      key,
      address,
      linked,
      program: result,
      references,
      reads,
      scripts,
    });
  }

  const tests: Test[] = [];
  for (const { document, faulty } of pack.tests) {
    const test = { pack, document, faulty, edits: NO_EDITS, data: dataOf(document) };
    const { result } =
      linker.recall<Test>(test) ?? (await linker.link(test, format.tests, format.compileTest));
    if (result) tests.push(result);
  }

  // After an error, a script may look unused only because the entry that names it could not be read.
  for (const { path } of pack.findings.some(isError) ? [] : unusedScripts.values()) {
    const message = `No entry uses this script. Give one "script": ${quote(path)}.`;
    pack.findings.push({ ...placeAt(path), code: 'unused-file', message });
  }
  return { entries, tests };
}

type Names = Pick<DraftEntry, 'key' | 'address'> & { packId: string };
const names = new WeakMap<CheckedFile, Names>();

/** The key is empty if the file has no usable id. Text that is kept need not be hashed again. */
function namesOf(file: CheckedFile, kind: string, packId: string): Names {
  let known = names.get(file);
  if (known?.packId !== packId) {
    const id = valueAt(file.document.value, ['id']);
    const key = typeof id === 'string' && !file.faulty.some(([key]) => key === 'id') ? `${packId}:${id}` : '';
    names.set(file, (known = { packId, key, address: addressOf(kind, key) }));
  }
  return known;
}

/** Stages the pack's entries by id, and returns those that have no usable id but can still be checked. */
function stageEntries(pack: Pack, catalog: Catalog<unknown>): DraftEntry[] {
  const drafts = pack.entries.map(({ kind, file }): DraftEntry => {
    const { document, faulty } = file;
    const { key, address } = namesOf(file, kind, pack.manifest.id);
    return { pack, document, faulty, edits: NO_EDITS, data: dataOf(document), kind, key, address };
  });
  drafts.sort((a, b) => (a.key < b.key ? -1 : Number(a.key !== b.key)));

  return drafts.filter((draft) => {
    const twin = catalog.staged.get(draft.address);
    if (draft.key === '') pack.incompleteKinds.add(draft.kind);
    else if (twin) {
      const message = `The id ${quote(String(draft.data.id))} is already used by ${twin.document.file}.`;
      reporter(draft.document, pack.findings)('duplicate-id', ['id'], message);
    } else catalog.staged.set(draft.address, draft);
    return draft.key === '' || twin !== undefined;
  });
}

function dataOf({ value }: Document): JsonObject {
  return isObject(value) ? value : {};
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
