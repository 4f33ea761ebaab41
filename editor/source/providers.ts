// Teaches Monaco the pack: completion, hovers, navigation, renaming and quick fixes.
import { getLocation } from 'jsonc-parser';
import { describeType } from '../../runtime/effects/value-types.ts';
import { nearMatchIn } from '../../runtime/packs/problems.ts';
import iconNames from '../../schemas/compiled/icons.json';
import { assetPaths } from '../assets/assets.ts';
import { useCatalog } from '../catalog/catalog.ts';
import { wantedAt, type Wanted } from '../language/context.ts';
import { fixOf } from '../language/fixes.ts';
import { mentionsIn, mentionsOf, type Mention } from '../language/mentions.ts';
import { refuseRename, rename } from '../language/rename.ts';
import {
  choiceOf,
  entryChoices,
  helpersOn,
  itemFields,
  namesOn,
  namesToCompare,
  type Suggestion,
} from '../language/suggestions.ts';
import { usePreview } from '../preview/preview.ts';
import type { Choice } from '../ui/choices.ts';
import { useLayout } from '../workspace/layout.ts';
import { useWorkspace } from '../workspace/workspace.ts';
import type { Models } from './models.ts';
import { monaco, pathOf, rangeOf } from './monaco.ts';

type Model = monaco.editor.ITextModel;

const LANGUAGES = ['json', 'javascript', 'typescript'];
/** Each needs a model of its own. */
const MOST_REFERENCES = 300;

/** What belongs in the JSON string at a position, and that string's text up to there. */
function stringAt(model: Model, position: monaco.Position): { wanted: Wanted; before: string } | undefined {
  const [text, offset] = [model.getValue(), model.getOffsetAt(position)];
  const { path, isAtPropertyKey, previousNode } = getLocation(text, offset);
  const start = previousNode?.offset ?? offset;
  const wanted = text[start] === '"' && offset > start && wantedAt(pathOf(model.uri), path, isAtPropertyKey);
  return wanted ? { wanted, before: text.slice(start + 1, offset) } : undefined;
}

const asChoice = ({ text, type, description }: Suggestion): Choice => ({
  value: text,
  label: type && describeType(type),
  hint: description,
});

function namesFor(type: Wanted['type']): string[] {
  if (type === 'icon') return [...assetPaths('image'), ...iconNames];
  return type === 'sound' ? assetPaths('audio') : useCatalog().scripts;
}

/** The choices, and the pattern of the text before the cursor that one of them replaces. */
function choicesFor(wanted: Wanted, before: string): [Choice[], RegExp] {
  const vocabulary = useWorkspace().game?.dialect.vocabulary;
  if (wanted.type === 'reference') return [entryChoices(wanted.kind), /.*$/];
  if (!('entry' in wanted) || !vocabulary) return [namesFor(wanted.type).map((value) => ({ value })), /.*$/];

  const names = namesOn(vocabulary, 'event' in wanted ? wanted.event : undefined, wanted.entry);
  if (wanted.type !== 'expression') {
    const groups = wanted.type === 'stateKey' ? /^state\./ : /^(params|state)\./;
    const own = names
      .filter(({ text }) => groups.test(text))
      .map((name) => asChoice({ ...name, text: name.text.replace(groups, '') }));
    return [wanted.type === 'stateKey' || /\{\+?\w*$/.test(before) ? own : [], /\w*$/];
  }
  if (before.split("'").length % 2 === 0) return [namesToCompare(vocabulary, before), /[^']*$/];
  const owner = /([\w.]*|[)\]])\.\w*$/.exec(before)?.[1];
  const isGroup = owner === undefined || names.some(({ text }) => text.startsWith(`${owner}.`));
  if (isGroup) return [[...names, ...helpersOn(vocabulary, wanted.event)].map(asChoice), /[\w.]*$/];
  const isList = names.some(({ text, type }) => text === owner && type?.endsWith('[]'));
  return [isList ? [{ value: 'length' }] : itemFields(vocabulary).map(asChoice), /\w*$/];
}

function mentionAt(model: Model, position: monaco.Position): Mention | undefined {
  const offset = model.getOffsetAt(position);
  return mentionsIn(pathOf(model.uri)).find(({ start, end }) => start <= offset && offset <= end);
}

/** A title, and a line on what it is. */
function explanationAt(model: Model, position: monaco.Position): [string, string] | undefined {
  const mention = mentionAt(model, position);
  const entry = mention?.type === 'entry' && useCatalog().entryAt(mention.home);
  if (entry) return [`${choiceOf(entry).label} (${entry.kind}, ${entry.key})`, choiceOf(entry).hint ?? ''];

  const vocabulary = useWorkspace().game?.dialect.vocabulary;
  const { wanted, before = '' } = (model.getLanguageId() === 'json' && stringAt(model, position)) || {};
  if (!vocabulary || !wanted || !('entry' in wanted)) return undefined;
  const rest =
    /^[\w.]*/.exec(model.getLineContent(position.lineNumber).slice(position.column - 1))?.[0] ?? '';
  const word =
    wanted.type === 'expression'
      ? (/[\w.]*$/.exec(before)?.[0] ?? '') + rest
      : `${mention?.type}.${mention?.name}`;
  const event = 'event' in wanted ? wanted.event : undefined;
  const helper = helpersOn(vocabulary, event).find(({ text }) => text === word);
  if (helper) return [`${word}(${helper.takes.join(', ')})`, helper.description];
  const found =
    itemFields(vocabulary).find(
      ({ text }) =>
        word.endsWith(`.${text}`) &&
        !/^(params|state)\./.test(word) &&
        !Object.hasOwn(vocabulary.facts, word),
    ) ?? namesOn(vocabulary, event, wanted.entry).find(({ text }) => `${word}.`.startsWith(`${text}.`));
  return found && [`${found.text}: ${describeType(found.type ?? '')}`, found.description];
}

export function teachPack(editor: monaco.editor.ICodeEditor, models: Models): monaco.IDisposable[] {
  const { languages } = monaco;
  const [preview, layout] = [usePreview(), useLayout()];

  function locationOf({
    path,
    start,
    end,
  }: Pick<Mention, 'path' | 'start' | 'end'>): monaco.languages.Location[] {
    const model = models.get(path)?.model;
    return model ? [{ uri: model.uri, range: rangeOf(model, start, end) }] : [];
  }

  return [
    // Monaco takes all of `roll.faces)` for one word of JSON, and by itself suggests only at the end of one.
    editor.onKeyUp(({ browserEvent: { key, ctrlKey, metaKey } }) => {
      const [model, position] = [editor.getModel(), editor.getPosition()];
      if (!/^[\w'.{-]$/.test(key) || ctrlKey || metaKey || model?.getLanguageId() !== 'json' || !position)
        return;
      const found = stringAt(model, position);
      const isNumber = /(^|[^\w.'-])[\d.-]+$/.test(found?.before ?? '');
      const isClosed =
        found?.wanted.type === 'expression' && key === "'" && found.before.split("'").length % 2 === 1;
      if (found && !isNumber && !isClosed)
        editor.trigger('keyboard', 'editor.action.triggerSuggest', { auto: true });
    }),

    languages.registerCompletionItemProvider('json', {
      triggerCharacters: ['"'],
      provideCompletionItems(model, position) {
        const found = stringAt(model, position);
        if (!found) return null;
        const [choices, replaced] = choicesFor(found.wanted, found.before);
        const start = position.delta(0, -(replaced.exec(found.before)?.[0].length ?? 0));
        const suggestions = choices.map(({ value, label, hint }, index) => ({
          label: { label: value, description: label },
          insertText: value,
          documentation: hint,
          sortText: String(index).padStart(6, '0'),
          kind:
            found.wanted.type === 'reference'
              ? languages.CompletionItemKind.Reference
              : languages.CompletionItemKind.Field,
          range: monaco.Range.fromPositions(start, position),
        }));
        return { suggestions };
      },
    }),

    languages.registerHoverProvider(LANGUAGES, {
      provideHover(model, position) {
        // Every sign is escaped, so that a pack's text stays text.
        const [title, line] =
          explanationAt(model, position)?.map((text) => text.replace(/[!-/:-@[-`{-~]/g, '\\$&')) ?? [];
        return title === undefined ? null : { contents: [{ value: `**${title}**` }, { value: line ?? '' }] };
      },
    }),

    languages.registerDefinitionProvider(LANGUAGES, {
      provideDefinition(model, position) {
        const mention = mentionAt(model, position);
        if (!mention) return null;
        const defining = mentionsIn(mention.home).find(
          ({ type, name, defines }) => defines && type === mention.type && name === mention.name,
        );
        return locationOf(defining ?? { path: mention.home, start: 0, end: 0 });
      },
    }),

    languages.registerReferenceProvider(LANGUAGES, {
      provideReferences(model, position) {
        const mention = mentionAt(model, position);
        return mention && mentionsOf(mention).slice(0, MOST_REFERENCES).flatMap(locationOf);
      },
    }),

    languages.registerRenameProvider(LANGUAGES, {
      resolveRenameLocation(model, position) {
        const mention = mentionAt(model, position);
        if (!mention) return null;
        return {
          range: rangeOf(model, mention.start, mention.end),
          text: mention.name,
          rejectReason: refuseRename(mention),
        };
      },
      // Monaco can edit only the files that have a model, so the workspace makes the change.
      provideRenameEdits(model, position, name) {
        const mention = mentionAt(model, position);
        if (!mention) return null;
        const rejectReason = refuseRename(mention, name);
        if (!rejectReason) setTimeout(rename, 0, mention, name);
        return { edits: [], rejectReason };
      },
    }),

    languages.registerCodeActionProvider(LANGUAGES, {
      provideCodeActions(model, { startLineNumber, endLineNumber }) {
        const here = preview.problems.filter(
          ({ file, line }) => file === pathOf(model.uri) && line >= startLineNumber && line <= endLineNumber,
        );
        const actions = here.flatMap((problem) => {
          const fix = fixOf(problem);
          if (!fix) return [];
          const edit = {
            resource: model.uri,
            versionId: undefined,
            textEdit: { range: rangeOf(model, fix[0], fix[1]), text: fix[2] },
          };
          return [
            {
              title: `Change to ${nearMatchIn(problem.message)}`,
              kind: 'quickfix',
              isPreferred: true,
              edit: { edits: [edit] },
            },
          ];
        });
        return { actions, dispose() {} };
      },
    }),

    monaco.editor.registerEditorOpener({
      openCodeEditor(_, resource, at) {
        const [line, column] = !at
          ? [1, 1]
          : 'lineNumber' in at
            ? [at.lineNumber, at.column]
            : [at.startLineNumber, at.startColumn];
        void layout.reveal({ file: pathOf(resource), line, column });
        return true;
      },
    }),
  ];
}
