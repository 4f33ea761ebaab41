import type { Problem } from '../../runtime/packs/problems.ts';
import { decodeText } from '../../runtime/packs/source.ts';
import { textBytes } from '../json/text.ts';
import { monaco, rangeOf, uriOf } from './monaco.ts';

interface OpenFile {
  model: monaco.editor.ITextModel;
  /** What the model's text stands for. */
  bytes: Uint8Array;
  viewState: monaco.editor.ICodeEditorViewState | null;
  /** The latest change that was not typed here, for as long as the next one may join it. */
  streak?: { end: number; time: number };
}

const SEVERITIES = {
  error: monaco.MarkerSeverity.Error,
  warning: monaco.MarkerSeverity.Warning,
  info: monaco.MarkerSeverity.Info,
};

/** Letters typed into a form within this time of each other are undone together. */
const STREAK_MS = 1_000;

/** One Monaco model for each file that has been opened, so that undo and the cursor outlast a switch. */
export class Models {
  readonly #open = new Map<string, OpenFile>();
  #syncing = false;

  constructor(
    private readonly bytesAt: (path: string) => Uint8Array | undefined,
    private readonly onEdit: (path: string, bytes: Uint8Array, isRetracing: boolean) => void,
  ) {}

  /** Undefined for a file that is not text. */
  get(path: string): OpenFile | undefined {
    const bytes = this.bytesAt(path);
    const text = this.#open.has(path) ? undefined : bytes && decodeText(bytes);
    if (!bytes || text === undefined) return this.#open.get(path);

    const file: OpenFile = {
      model: monaco.editor.createModel(text, undefined, uriOf(path)),
      bytes,
      viewState: null,
    };
    file.model.onDidChangeContent(({ isUndoing, isRedoing }) => {
      if (this.#syncing) return;
      file.streak = undefined;
      this.onEdit(path, (file.bytes = textBytes(file.model.getValue())), isUndoing || isRedoing);
    });
    this.#open.set(path, file);
    return file;
  }

  /** Takes in the changes that were not typed here. They go on the same undo stack as those that were. */
  sync(): void {
    for (const [path, file] of this.#open) {
      const bytes = this.bytesAt(path);
      if (bytes === file.bytes) continue;
      const text = bytes && decodeText(bytes);
      if (!bytes || text === undefined) {
        file.model.dispose();
        this.#open.delete(path);
        continue;
      }
      file.bytes = bytes;
      this.#syncing = true;
      this.#replace(file, text.replace(/\r\n?|\n/g, file.model.getEOL()));
      this.#syncing = false;
    }
  }

  /** Touches only the stretch that differs, so that the cursor and the markers around it stay. */
  #replace(file: OpenFile, text: string): void {
    const { model, streak } = file;
    const old = model.getValue();
    if (old === text) return;
    const shortest = Math.min(old.length, text.length);
    let [start, tail] = [0, 0];
    while (start < shortest && old[start] === text[start]) start++;
    while (start + tail < shortest && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
    // The two halves of a line break or of a rare letter belong together.
    if (/[\r\uD800-\uDBFF]/.test(old[start - 1] ?? '')) start--;
    if (tail > 0 && /[\n\uDC00-\uDFFF]/.test(old.at(-tail) ?? '')) tail--;

    const [end, time] = [text.length - tail, performance.now()];
    const isSmall = Math.max(end, old.length - tail) - start <= 2;
    const joins = streak && isSmall && Math.abs(start - streak.end) <= 1 && time - streak.time < STREAK_MS;
    if (joins) model.popStackElement();
    else model.pushStackElement();
    model.pushEditOperations(
      null,
      [{ range: rangeOf(model, start, old.length - tail), text: text.slice(start, end) }],
      () => null,
    );
    model.pushStackElement();
    file.streak = { end, time };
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
    for (const { model } of this.#open.values()) model.dispose();
  }
}
