import { shallowRef, type Ref } from 'vue';
import { notify } from '../../runtime/stage/ui/notices.ts';
import { isSameBytes, type FileChanges } from '../storage/saver.ts';

/** A change to any number of files that can be taken back. */
export interface Commit {
  label: string;
  before: FileChanges;
  after: FileChanges;
  openPath: string | undefined;
}

interface Files {
  bytesAt(path: string): Uint8Array | undefined;
  change(changes: FileChanges): void;
  show(path: string): void;
}

export interface History {
  commits: Ref<readonly Commit[]>;
  clear(): void;
  /** What has been written to its files since is kept beside them. By default, the last one. */
  undo(made?: Commit): void;
  /** Does nothing if its files have changed since it was undone. */
  redo(made: Commit): void;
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

  /** The later commit that has moved or deleted one of its files. */
  function inTheWayOf(made: Commit): Commit | undefined {
    const later = commits.value.slice(commits.value.indexOf(made) + 1);
    return later.findLast(({ after }) =>
      after.entries().some(([path, bytes]) => !bytes && made.after.has(path)),
    );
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

  function mayRedo(made: Commit): boolean {
    return (
      undone.includes(made) &&
      made.before.entries().every(([path, bytes]) => isSameBytes(bytesAt(path), bytes))
    );
  }

  function redo(made: Commit): void {
    if (!mayRedo(made)) return;
    undone = undone.filter((other) => other !== made);
    commits.value = [...commits.value, made];
    change(made.after);
  }

  function retrace(path: string, bytes: Uint8Array): void {
    const leads = (from: FileChanges, to: FileChanges): boolean =>
      isSameBytes(from.get(path), bytesAt(path)) && isSameBytes(to.get(path), bytes);
    const back = commits.value.findLast((made) => leads(made.after, made.before) && !inTheWayOf(made));
    const forth = undone.findLast((made) => leads(made.before, made.after) && mayRedo(made));
    if (back) {
      undo(back);
      show(path);
    } else if (forth) redo(forth);
    else change(new Map([[path, bytes]]));
  }

  return { commits, clear: () => void ([commits.value, undone] = [[], []]), undo, redo, retrace };
}
