import type { Problem } from '../../runtime/packs/problems.ts';
import { decodeText, type PackFiles } from '../../runtime/packs/source.ts';
import { monaco, uriOf } from './monaco.ts';

interface OpenFile {
  model: monaco.editor.ITextModel;
  /** What the model's text stands for. */
  bytes: Uint8Array;
  viewState: monaco.editor.ICodeEditorViewState | null;
}

const SEVERITIES = {
  error: monaco.MarkerSeverity.Error,
  warning: monaco.MarkerSeverity.Warning,
  info: monaco.MarkerSeverity.Info,
};

/** One Monaco model for each file that has been opened, so that undo and the cursor outlast a switch. */
export class Models {
  readonly #open = new Map<string, OpenFile>();
  readonly #encoder = new TextEncoder();
  #syncing = false;

  constructor(private readonly onEdit: (path: string, bytes: Uint8Array) => void) {}

  /** Undefined for a file that is not text. */
  get(path: string, files: PackFiles): OpenFile | undefined {
    const bytes = files.get(path);
    const text = this.#open.has(path) ? undefined : bytes && decodeText(bytes);
    if (!bytes || text === undefined) return this.#open.get(path);

    const file = { model: monaco.editor.createModel(text, undefined, uriOf(path)), bytes, viewState: null };
    file.model.onDidChangeContent(() => {
      if (!this.#syncing) this.onEdit(path, (file.bytes = this.#encoder.encode(file.model.getValue())));
    });
    this.#open.set(path, file);
    return file;
  }

  /** Takes in the changes that were not typed here. They can be undone like any other. */
  sync(files: PackFiles): void {
    for (const [path, file] of this.#open) {
      const bytes = files.get(path);
      if (bytes === file.bytes) continue;
      const text = bytes && decodeText(bytes);
      if (!bytes || text === undefined) {
        file.model.dispose();
        this.#open.delete(path);
        continue;
      }
      file.bytes = bytes;
      this.#syncing = true;
      file.model.pushStackElement();
      file.model.pushEditOperations(null, [{ range: file.model.getFullModelRange(), text }], () => null);
      file.model.pushStackElement();
      this.#syncing = false;
    }
  }

  mark(problems: readonly Problem[]): void {
    for (const [path, { model }] of this.#open) {
      const markers = problems
        .filter(({ file }) => file === path)
        .map(({ severity, code, message, line, column, endLine, endColumn }) => ({
          severity: SEVERITIES[severity],
          code,
          message,
          startLineNumber: line,
          startColumn: column,
          endLineNumber: endLine,
          endColumn,
        }));
      monaco.editor.setModelMarkers(model, 'pipwright', markers);
    }
  }

  dispose(): void {
    this.sync(new Map());
  }
}
