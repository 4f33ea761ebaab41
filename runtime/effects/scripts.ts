import { didYouMean, placeAt, quote, suggestion, type Place, type ProblemCode } from '../packs/problems.ts';
import { decodeText, isScript, tidyPath } from '../packs/source.ts';
import { placeFinder, type PackFile } from '../packs/text-file.ts';
import type { Handler, Sandbox } from '../sandbox/sandbox.ts';
import { ScriptError, type Script, type Surface } from '../sandbox/script.ts';
import type { Host, Program, Reaction } from './program.ts';
import type { Owner } from './rules.ts';
import { ScriptBridge, surfaceOf } from './script-bridge.ts';
import { checkIds, filesOfScript, mentions } from './script-text.ts';

const PATH = ['script'];

type ScriptReaction = Reaction & Pick<Program, 'mayApply'>;

/** Entries that name one script share its handlers, and so what is remembered of their calls. */
const handlers = new WeakMap<Script, Map<Surface, Handler>>();

/** Loads an entry's script, and returns a reaction for each of its handlers. */
export async function compileScript(
  path: string,
  owner: Owner,
  sandbox: Sandbox,
): Promise<[string, ScriptReaction][]> {
  const { site, dialect, params } = owner;
  const files = site.filesOf(PATH);
  const file = isScript(path) ? files.find(tidyPath(path)) : undefined;
  if (!file) {
    const paths = files.scripts.map((script) => script.path);
    const hint = didYouMean(path, paths) || didYouMean(`scripts/${path}`, paths);
    site.report('missing-script', PATH, `The pack has no script ${quote(path)}.${hint}`);
    return [];
  }

  const loaded = await sandbox.load(file, files).catch((error: unknown) => {
    if (!(error instanceof ScriptError)) throw error;
    site.reportFile({ ...error.place, code: error.code, message: error.message });
  });
  if (!loaded) return [];
  const { script, exported } = loaded;
  const report = (code: ProblemCode, word: string, message: string): [] => {
    site.reportFile({ ...placeOfWord(file, word), code, message });
    return [];
  };
  if (!exported) {
    return report(
      'script-error',
      'default',
      'A script needs "export default { ... }", with one function for each event.',
    );
  }

  const sources = filesOfScript(script, files);
  if (!site.isProven) for (const source of sources) checkIds(source, site);

  const events = Object.keys(dialect.vocabulary.events);
  const packs = [files.pack, ...files.dependencies];
  return exported.flatMap(([event, kind]): [string, ScriptReaction][] => {
    if (!events.includes(event)) {
      return report('unknown-event', event, `There is no event ${quote(event)}.${suggestion(event, events)}`);
    }
    if (kind !== 'Function')
      return report('script-error', event, `${event} must be a plain function, and not async.`);

    const surface = surfaceOf(dialect, event);
    const handler = handlers
      .getOrInsert(script, new Map())
      .getOrInsert(surface, { script, name: event, surface });
    const react = (host: Host): void => {
      const { actor } = host.effects;
      try {
        sandbox.call(handler, new ScriptBridge(host, surface, params, packs), actor.role.label);
      } catch (error) {
        if (!(error instanceof ScriptError)) throw error;
        throw host.effects.fault(error.message, actor, { ...error.place, pack: script.pack });
      }
    };
    return [[event, { react, isSteady: false, mayApply: (operation) => mentions(sources, operation) }]];
  });
}

/** A key of an object has no position at run time, so this is where the word first stands in the export. */
function placeOfWord({ path, bytes }: PackFile, word: string): Place {
  const text = decodeText(bytes) ?? '';
  const from = Math.max(0, text.search(/export\s+default/));
  const found = [text.indexOf(word, from), text.indexOf(word)].find((offset) => offset >= 0);
  return found === undefined ? placeAt(path) : placeFinder(path, text)(found, found + word.length);
}
