import type { Manifest } from '../../schemas/generated/pack.ts';
import { buildPack } from './build.ts';
import { Catalog } from './catalog.ts';
import type { Entry } from './entry.ts';
import type { GameFormat } from './game-format.ts';
import { languageOf } from './locales.ts';
import { loadOrder, meetDependencies } from './order.ts';
import { readPack, type Pack } from './pack.ts';
import { isError, severityOf, type Finding, type Problem } from './problems.ts';
import { revise, type Built } from './revise.ts';
import type { SettingReport } from './settings.ts';
import type { PackSource } from './source.ts';

export interface LoadedPack<Test = unknown> {
  source: string;
  manifest: Manifest | undefined;
  /** A pack with an error is left out whole. */
  loaded: boolean;
  problems: Problem[];
  tests: Test[];
  settings: SettingReport[];
  /** Those that it has translations for. */
  languages: string[];
}

export interface Library<Program = unknown, Test = unknown> {
  /** One for each source, in the order given. */
  packs: LoadedPack<Test>[];
  /** By address: in load order, and by id within a pack. */
  entries: ReadonlyMap<string, Entry<Program>>;
  basis?: Basis<Program, Test>;
}

/** The last pack in load order, as it was when it last loaded, with its surroundings. */
interface Basis<Program, Test> {
  sources: readonly PackSource[];
  packs: LoadedPack<Test>[];
  /** Its place among the sources. */
  place: number;
  built: Built<Program, Test>;
  /** The entries without it. */
  beneath: ReadonlyMap<string, Entry<Program>>;
}

const choicesOf = (source?: PackSource): string => JSON.stringify([source?.settings, source?.language]);

/** As `loadPacks`, and quicker if the sources differ from those of `earlier` by one edit of the last pack. */
export async function reloadPacks<Program, Test>(
  sources: readonly PackSource[],
  formats: readonly GameFormat<Program, Test>[],
  earlier: Library<Program, Test> | undefined,
): Promise<Library<Program, Test>> {
  const basis = earlier?.basis;
  const source = basis && sources.length === basis.sources.length ? sources[basis.place] : undefined;
  const isAlone = sources.every((other, place) => {
    const old = basis?.sources[place];
    return (other === source || other.files === old?.files) && choicesOf(other) === choicesOf(old);
  });
  const built = basis && source && isAlone && (await revise(basis.built, source.files));
  if (!built) return loadPacks(sources, formats);

  const { manifest, findings } = built.pack;
  const loaded = !findings.some(isError);
  const report = {
    ...basis.packs[basis.place]!,
    source: source.name,
    manifest,
    loaded,
    problems: toProblems(findings, manifest.id),
    tests: loaded ? built.tests : [],
  };
  const packs = basis.packs.with(basis.place, report);
  return loaded
    ? { packs, entries: built.entries, basis: { ...basis, built } }
    : { packs, entries: basis.beneath, basis };
}

/** Read, parse, validate, order, patch and link. Bad input becomes problems, never an exception. */
async function loadPacks<Program, Test>(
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

  const ordered = loadOrder(packs);
  const last = ordered.at(-1);
  let beneath: Library<Program>['entries'] = new Map();
  for (const pack of ordered) {
    if (pack === last) beneath = new Map(catalog.entries);
    if (!meetDependencies(pack, present, loaded)) continue;
    catalog.staged.clear();
    const built = await buildPack(pack, catalog, ancestry(pack, loaded));
    if (pack.findings.some(isError)) continue;
    catalog.commit(pack, built.entries);
    loaded.set(pack.manifest.id, pack);
    tests.set(pack, built.tests);
  }

  const { entries } = catalog;
  const reports = read.map(({ source, findings, pack }) => ({
    source: source.name,
    manifest: pack?.manifest,
    loaded: tests.has(pack),
    problems: toProblems(findings, pack?.manifest.id ?? source.name),
    tests: tests.get(pack) ?? [],
    settings: pack?.settings ?? [],
    languages: pack?.locales.map(languageOf) ?? [],
  }));
  const place = read.findIndex(({ pack }) => pack === last);
  const built = last &&
    loaded.get(last.manifest.id) === last && {
      files: sources[place]!.files,
      pack: last,
      entries,
      tests: tests.get(last) ?? [],
    };
  return {
    entries,
    packs: reports,
    basis: built ? { sources, packs: reports, place, built, beneath } : undefined,
  };
}

/** The pack's own id, and the ids of all that it builds on. */
function ancestry(pack: Pack, loaded: ReadonlyMap<string, Pack>): Set<string> {
  const ids = new Set([pack.manifest.id, ...pack.dependencies]);
  for (const id of ids) for (const further of loaded.get(id)?.dependencies ?? []) ids.add(further);
  return ids;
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
