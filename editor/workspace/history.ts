import { shallowRef, type Ref } from 'vue';
import { notify } from '../../runtime/stage/ui/notices.ts';
import { isSameBytes, type FileChanges } from '../storage/saver.ts';

/** A change to any number of files that can be taken back. */
export interface Commit {
  label: string;
  before: FileChanges;
  after: FileChanges;
  openPath: string | undefined;
  /** The view that made it, if that steps through its own with Ctrl+Z. */
  by?: string;
}

interface Files {
  bytesAt(path: string): Uint8Array | undefined;
  change(changes: FileChanges): void;
  show(path: string): void;
}

export interface History {
  commits: Ref<readonly Commit[]>;
  add(made: Commit): void;
  clear(): void;
  /** What has been written to its files since is kept beside them. By default, the last one. */
  undo(made?: Commit): void;
  /** Undoes the last commit that this view made, or makes the last that was undone again. */
  step(by: string, isForward: boolean): void;
  /** A step back or forth in one file's own history. Where that crosses a commit, the other files follow. */
  retrace(path: string, bytes: Uint8Array): void;
}

export function useHistory({ bytesAt, change, show }: Files): History {
  const commits = shallowRef<readonly Commit[]>([]);
  let undone: Commit[] = [];

  function copyPathOf(path: string): string {
    for (let number = 1; ; number++)
      if (!bytesAt(`${path}.newer-${number}.txt`)) return `${path}.newer-${number}.txt`;
  }

  /** The later commit that has changed one of its files. */
  function inTheWayOf(made: Commit): Commit | undefined {
    const later = commits.value.slice(commits.value.indexOf(made) + 1);
    return later.findLast(({ after }) => after.keys().some((path) => made.after.has(path)));
  }

  function undo(made = commits.value.at(-1)): void {
    if (!made || !commits.value.includes(made)) return;
    const blocker = inTheWayOf(made);
    if (blocker) return notify({ text: 'Undo a later change first.', detail: blocker.label });
    commits.value = commits.value.filter((other) => other !== made);
    undone.push(made);
    const newer = [...made.after].flatMap(([path, bytes]): [string, Uint8Array][] => {
      const now = bytesAt(path);
      return now && !isSameBytes(now, bytes) ? [[copyPathOf(path), now]] : [];
    });
    change(new Map([...newer, ...made.before]));
    if (newer.length > 0)
      notify({ text: `Later edits are kept as ${newer.map(([path]) => path).join(' and ')}.` });
    if (made.openPath !== undefined) show(made.openPath);
  }

  function areAsIn(files: FileChanges): boolean {
    return files.entries().every(([path, bytes]) => isSameBytes(bytesAt(path), bytes));
  }

  function redo(made: Commit): void {
    undone = undone.filter((other) => other !== made);
    commits.value = [...commits.value, made];
    change(made.after);
  }

  function step(by: string, isForward: boolean): void {
    const made = (isForward ? undone : commits.value).findLast((other) => other.by === by);
    if (made && !isForward) undo(made);
    else if (made && areAsIn(made.before)) redo(made);
  }

  function retrace(path: string, bytes: Uint8Array): void {
    const leads = (from: FileChanges, to: FileChanges): boolean =>
      isSameBytes(from.get(path), bytesAt(path)) && isSameBytes(to.get(path), bytes);
    const back = commits.value.findLast(({ before, after }) => leads(after, before));
    const forth = undone.findLast(({ before, after }) => leads(before, after));
    if (back && areAsIn(back.after) && !inTheWayOf(back)) {
      undo(back);
      return show(path);
    }
    if (forth && areAsIn(forth.before)) return redo(forth);
    const crossed = back ?? forth;
    if (crossed && crossed.after.size > 1)
      notify({
        text: 'Only this file follows, as others have changed since.',
        detail: crossed.label,
        lasting: true,
      });
    change(new Map([[path, bytes]]));
  }

  function add(made: Commit): void {
    commits.value = [...commits.value, made];
    undone = [];
  }

  return { commits, add, clear: () => void ([commits.value, undone] = [[], []]), undo, step, retrace };
}
