import * as monaco from 'monaco-editor/editor';
import EditorWorker from 'monaco-editor/editor/editor.worker?worker';
import 'monaco-editor/features/register.all';
import 'monaco-editor/languages/definitions/javascript/register';
import 'monaco-editor/languages/definitions/markdown/register';
import 'monaco-editor/languages/definitions/typescript/register';
import JsonWorker from 'monaco-editor/languages/features/json/json.worker?worker';
import ScriptWorker from 'monaco-editor/languages/features/typescript/ts.worker?worker';
import { token } from '../../runtime/stage/ui/tokens.ts';
import { splitPath } from '../workspace/paths.ts';

export { monaco };

const WORKERS = new Map([
  ['json', JsonWorker],
  ['javascript', ScriptWorker],
  ['typescript', ScriptWorker],
]);
self.MonacoEnvironment = { getWorker: (_, label) => new (WORKERS.get(label) ?? EditorWorker)() };

/** Schemas match files by the end of their address, so the pack's top needs a name that no subfolder has. */
export const ROOT = 'pipwright-pack-root';

export function uriOf(path: string): monaco.Uri {
  return monaco.Uri.file(splitPath(path).pack ? path : `/${ROOT}/${path}`);
}

export function pathOf({ path }: monaco.Uri): string {
  return path.startsWith(`/${ROOT}/`) ? path.slice(ROOT.length + 2) : path;
}

export function rangeOf(model: monaco.editor.ITextModel, start: number, end: number): monaco.Range {
  return monaco.Range.fromPositions(model.getPositionAt(start), model.getPositionAt(end));
}

export function createEditor(element: HTMLElement): monaco.editor.IStandaloneCodeEditor {
  const tones = {
    'string.key.json': 'blue',
    'string.value.json': 'green',
    'keyword.json': 'violet',
    string: 'green',
    number: 'gold',
    keyword: 'violet',
    comment: 'dim',
  };
  const colors = {
    'editor.background': 'night',
    'editor.foreground': 'text',
    'editor.lineHighlightBackground': 'panel',
    'editor.lineHighlightBorder': 'panel',
    'editorLineNumber.foreground': 'faint',
    'editorLineNumber.dimmedForeground': 'faint',
    'editorCursor.foreground': 'gold',
    'editorIndentGuide.background1': 'raised',
    'editorWidget.background': 'raised',
    'editorWidget.border': 'line',
    'editorError.foreground': 'red',
    'list.activeSelectionBackground': 'line',
  };
  monaco.editor.defineTheme('pipwright', {
    base: 'vs-dark',
    inherit: true,
    rules: Object.entries(tones).map(([scope, tone]) => ({ token: scope, foreground: token(tone) })),
    colors: Object.fromEntries(Object.entries(colors).map(([part, tone]) => [part, token(tone)])),
  });
  void document.fonts.load(`13px ${token('mono')}`).then(() => monaco.editor.remeasureFonts());

  const editor = monaco.editor.create(element, {
    model: null,
    theme: 'pipwright',
    ariaLabel: 'Source. To leave it, press Escape and then Tab',
    fontFamily: token('mono'),
    fontSize: 13,
    lineHeight: 21,
    tabSize: 2,
    lineNumbersMinChars: 3,
    padding: { top: 10 },
    // Each of these repaints or asks a worker after every keystroke.
    occurrencesHighlight: 'off',
    colorDecorators: false,
    links: false,
    minimap: { enabled: false },
    stickyScroll: { enabled: false },
    automaticLayout: true,
    fixedOverflowWidgets: true,
    scrollBeyondLastLine: false,
    wordWrap: 'on',
    wrappingIndent: 'indent',
    quickSuggestions: { strings: true, other: true },
    readOnlyMessage: { value: 'This belongs to another pack. Duplicate or override it.' },
    unicodeHighlight: { ambiguousCharacters: false },
  });
  freeTabAfterEscape(editor);
  return editor;
}

export function createDiffEditor(element: HTMLElement): monaco.editor.IStandaloneDiffEditor {
  const editor = monaco.editor.createDiffEditor(element, {
    readOnly: true,
    automaticLayout: true,
    renderSideBySide: false,
    wordWrap: 'on',
  });
  // All of Monaco makes its tooltips through the newest editor's services. Those of a diff editor end with it, which would
  // break suggestions and Find everywhere. Those of a plain editor outlive it.
  monaco.editor.create(document.createElement('div'), { model: null }).dispose();
  return editor;
}

/** Tab indents, which would trap someone who has no mouse. */
function freeTabAfterEscape(editor: monaco.editor.ICodeEditor): void {
  const { Escape, Shift, Tab } = monaco.KeyCode;
  editor.onKeyDown(({ keyCode }) => {
    if (keyCode !== Shift && keyCode !== Tab) editor.updateOptions({ tabFocusMode: keyCode === Escape });
  });
  editor.onDidFocusEditorText(() => editor.updateOptions({ tabFocusMode: false }));
}
