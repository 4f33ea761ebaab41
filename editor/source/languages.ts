import { jsonDefaults } from 'monaco-editor/languages/features/json/register';
import * as scripts from 'monaco-editor/languages/features/typescript/register';
import { authoringSchemas } from '../../runtime/effects/authoring/schemas.ts';
import { scriptTypings } from '../../runtime/effects/authoring/typings.ts';
import type { Game } from '../../runtime/games/game.ts';
import { isObject, type Json, type JsonObject } from '../../schemas/json.ts';
import { ROOT, monaco } from './monaco.ts';

const SCRIPT_LANGUAGES = [scripts.javascriptDefaults, scripts.typescriptDefaults];

/** Gives Monaco a game's completions and hovers. Markers come from the loader alone, as on the command line. */
export function teachGame({ dialect: { vocabulary }, kinds, tests }: Game): void {
  jsonDefaults.setDiagnosticsOptions({
    validate: false,
    allowComments: true,
    schemas: authoringSchemas(vocabulary, kinds, tests).map(({ name, fileMatch, schema }) => ({
      uri: `pipwright://schemas/${name}`,
      fileMatch: fileMatch.map((glob) => `${ROOT}/${glob}`),
      schema,
    })),
  });
}

/** Gives scripts their types, with the params and state of the entry that names the open one. */
export function teachScripts({ dialect: { vocabulary } }: Game, entry: JsonObject | undefined): void {
  const valuesOf = (value: Json | undefined): JsonObject | undefined =>
    entry && (isObject(value) ? value : {});
  const content = scriptTypings(vocabulary, {
    params: valuesOf(entry?.params),
    state: valuesOf(entry?.state),
  });
  for (const defaults of SCRIPT_LANGUAGES)
    defaults.setExtraLibs([{ content, filePath: 'file:///pipwright.d.ts' }]);
}

for (const defaults of SCRIPT_LANGUAGES) {
  defaults.setDiagnosticsOptions({
    noSemanticValidation: true,
    noSyntaxValidation: true,
    noSuggestionDiagnostics: true,
  });
  defaults.setCompilerOptions({
    allowJs: true,
    allowNonTsExtensions: true,
    target: scripts.ScriptTarget.ESNext,
    module: scripts.ModuleKind.ESNext,
    lib: ['es2023'],
  });
}

jsonDefaults.setModeConfiguration({ ...jsonDefaults.modeConfiguration, diagnostics: false });

// A script gets its types from one annotation. A script without it is offered it.
monaco.editor.registerCommand(
  'pipwright.annotate',
  (_, model: monaco.editor.ITextModel, at: monaco.Range) => {
    const isTyped = model.getLanguageId() === 'typescript';
    const end = model.findPreviousMatch(
      '^\\}',
      model.getFullModelRange().getEndPosition(),
      true,
      true,
      null,
      false,
    );
    const edit = isTyped
      ? end && { range: end.range, text: '} satisfies Script' }
      : { range: at.collapseToStart(), text: '/** @type {Script} */\n' };
    model.pushEditOperations(null, edit ? [edit] : [], () => null);
  },
);
monaco.languages.registerCodeLensProvider(['javascript', 'typescript'], {
  provideCodeLenses(model) {
    const find = (pattern: string): monaco.Range | undefined =>
      model.findMatches(pattern, false, true, true, null, false, 1)[0]?.range;
    const range = find('\\bScript\\b') ? undefined : find('^export default \\{');
    const command = {
      id: 'pipwright.annotate',
      title: 'Add types for facts and fx',
      arguments: [model, range],
    };
    return { lenses: range ? [{ range, command }] : [] };
  },
});
