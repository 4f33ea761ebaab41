import { textSource } from '../../runtime/packs/source.ts';
import { writeZip } from '../../runtime/packs/zip.ts';
import { GameLibrary } from '../../runtime/play/library.ts';
import { runScenario } from '../../runtime/play/scenario.ts';
import { Sandbox } from '../../runtime/sandbox/sandbox.ts';

export const sandbox = new Sandbox();

/** The texts of a pack. A file is given as its text, or as the value to write. */
export function packTexts(files, manifest = {}) {
  const all = {
    'pack.json': { format: 1, id: 'mod', name: 'Mod', version: '1.0.0', game: 'lucky-dice', ...manifest },
    ...files,
  };
  return Object.fromEntries(
    Object.entries(all).map(([path, file]) => [
      path,
      typeof file === 'string' ? file : JSON.stringify(file, null, 2),
    ]),
  );
}

export function pack(files, manifest = {}) {
  return textSource(manifest.id ?? 'mod', packTexts(files, manifest));
}

/** A pack as Playwright's file chooser takes it. */
export function zipOf(files, manifest = {}) {
  const buffer = Buffer.from(writeZip(pack(files, manifest).files));
  return { name: `${manifest.id ?? 'mod'}.zip`, mimeType: 'application/zip', buffer };
}

export function die(id, fields = {}) {
  return { id, name: id, rarity: 'common', category: 'trigger', ...fields };
}

export function rule(on, op, args = {}, condition) {
  return { on, if: condition, do: [{ op, ...args }] };
}

/** The files of a die called `id` that runs this script. */
export function scripted(id, source, fields = {}) {
  return {
    [`dice/${id}.json`]: die(id, { script: `scripts/${id}.js`, ...fields }),
    [`scripts/${id}.js`]: source,
  };
}

export function load(...sources) {
  return GameLibrary.load(sources, sandbox);
}

export async function problemsOf(...sources) {
  return (await load(...sources)).packs.flatMap(({ problems }) => problems);
}

/** Loads packs that must have no problem. */
export async function loadClean(...sources) {
  const library = await load(...sources);
  const problems = library.packs.flatMap(({ problems }) => problems);
  if (problems.length > 0)
    throw new Error(problems.map(({ file, line, message }) => `${file}:${line} ${message}`).join('\n'));
  return library;
}

/** A game's engine, with one more pack of these files. */
export async function engineWith(game, files = {}) {
  const library = await load(pack(files, { game }));
  const errors = library.packs[0].problems.filter(({ severity }) => severity !== 'info');
  if (errors.length > 0) throw new Error(errors.map(({ message }) => message).join('\n'));
  return library.engine(game);
}

/** Runs one scenario in a pack of these files. */
export async function scenario(files, given, steps) {
  const library = await loadClean(pack({ ...files, 'tests/it.json': { name: 'It', given, steps } }));
  await sandbox.refresh();
  return runScenario(library.packs[0].tests[0], library.engine('lucky-dice'));
}

/** Steps that keep a single 1, which is worth 100. */
export const KEEP_ONE = [{ roll: [1, 2, 2, 3, 4, 4] }, { keep: [1] }];
