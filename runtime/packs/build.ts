// Stages and links one pack on top of those before it.
import { isObject, valueAt, type JsonObject } from '../../schemas/json.ts';
import type { Catalog } from './catalog.ts';
import { reporter, type CheckedFile } from './checked-file.ts';
import type { Document } from './document.ts';
import { addressOf, interned, type DraftEntry, type Entry } from './entry.ts';
import type { GameFormat } from './game-format.ts';
import { Linker, type Linked } from './link.ts';
import { applyLocales } from './locales.ts';
import type { Pack } from './pack.ts';
import { applyPatch } from './patch.ts';
import { isError, placeAt, quote } from './problems.ts';
import { applySettings } from './settings.ts';
import { pathKey } from './source.ts';

const NO_EDITS: DraftEntry['edits'] = [];

export async function buildPack<Program, Test>(
  pack: Pack<GameFormat<Program, Test>>,
  catalog: Catalog<Program>,
  ancestors: ReadonlySet<string>,
): Promise<{ entries: Entry<Program>[]; tests: Test[] }> {
  const strays = stageEntries(pack, catalog);
  const isRemoval = ({ document }: CheckedFile): number =>
    Number(valueAt(document.value, ['remove']) === true);
  for (const patch of pack.patches.toSorted((a, b) => isRemoval(a) - isRemoval(b))) {
    applyPatch(patch, pack, catalog, (id) => ancestors.has(id));
  }

  applySettings(pack, catalog);
  applyLocales(pack, catalog);
  if (pack.patches.length + pack.settings.length > 0) catalog.stageReaders();

  const { entries, tests, scripts } = await linkStaged(pack, catalog, strays);

  // After an error, a script may look unused only because the entry that names it could not be read.
  for (const { path } of pack.findings.some(isError) ? [] : pack.scripts) {
    if (scripts.has(pathKey(path))) continue;
    const message = `No entry uses this script. Give one "script": ${quote(path)}.`;
    pack.findings.push({ ...placeAt(path), code: 'unused-file', message });
  }
  return { entries, tests };
}

/** Links what is staged, and the pack's tests. `scripts` has the `pathKey` of each script that was asked for. */
export async function linkStaged<Program, Test>(
  pack: Pack<GameFormat<Program, Test>>,
  catalog: Catalog<Program>,
  strays: readonly DraftEntry[] = [],
): Promise<{ entries: Entry<Program>[]; tests: Test[]; scripts: Set<string> }> {
  const { format } = pack;
  const linker = new Linker(pack, catalog);
  const entries: Entry<Program>[] = [];
  const scripts = new Set<string>();
  for (const draft of [...catalog.staged.values(), ...strays]) {
    const type = draft && format.kinds[draft.kind];
    if (!draft || !type) continue;
    const linked =
      linker.recall<Program>(draft) ??
      (await linker.link(draft, type, (data, site) => format.compileEntry(draft.kind, data, site)));
    for (const path of linked.scripts) scripts.add(path);
    if (linked.result) entries.push(entryOf(draft, linked, linked.result));
  }

  const tests: Test[] = [];
  for (const { document, faulty } of pack.tests) {
    const test = { pack, document, faulty, edits: NO_EDITS, data: dataOf(document) };
    const known = pack.findings.length;
    const { result } =
      linker.recall<Test>(test) ?? (await linker.link(test, format.tests, format.compileTest));
    const isSkipped = pack.findings.slice(known).some(({ code }) => code === 'test-skipped');
    if (result && !isSkipped) tests.push(result);
  }
  return { entries, tests, scripts };
}

/** Spelt out, because spreading 5,000 drafts takes 10 ms. */
function entryOf<Program>(
  { pack, document, data, edits, faulty, kind, key, address }: DraftEntry,
  { linked, references, reads, scripts }: Linked<Program>,
  program: Program,
): Entry<Program> {
  return {
    pack,
    document,
    data,
    edits,
    faulty,
    kind,
    key,
    address,
    linked,
    program,
    references,
    reads,
    scripts,
  };
}

type Names = Pick<DraftEntry, 'kind' | 'key' | 'address'> & { packId: string };
const names = new WeakMap<CheckedFile, Names>();

/** The key is empty if the file has no usable id. Text that is kept need not be hashed again. */
function namesOf(file: CheckedFile, kind: string, packId: string): Names {
  let known = names.get(file);
  if (known?.packId !== packId) {
    const id = valueAt(file.document.value, ['id']);
    const key = typeof id === 'string' && !file.faulty.some(([key]) => key === 'id') ? `${packId}:${id}` : '';
    names.set(
      file,
      (known = { packId, kind: interned(kind), key: interned(key), address: interned(addressOf(kind, key)) }),
    );
  }
  return known;
}

export function draftOf(pack: Pack, folder: string, file: CheckedFile): DraftEntry {
  const { document, faulty } = file;
  const { kind, key, address } = namesOf(file, folder, pack.manifest.id);
  return { pack, document, faulty, edits: NO_EDITS, data: dataOf(document), kind, key, address };
}

/** Stages the pack's entries by id, and returns those that have no usable id but can still be checked. */
function stageEntries(pack: Pack, catalog: Catalog<unknown>): DraftEntry[] {
  const drafts = pack.entries.map(({ kind, file }) => draftOf(pack, kind, file));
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
