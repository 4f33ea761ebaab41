import type { PackSource } from '../packs/source.ts';

/** A source, as the files that differ from the source sent before it in the same place. */
export interface SourceChange extends Omit<PackSource, 'files'> {
  /** Null for a file that is gone. */
  files: [path: string, bytes: Uint8Array | null][];
}

export function changesBetween(before: readonly PackSource[], after: readonly PackSource[]): SourceChange[] {
  return after.map((source, index) => {
    const old = before[index]?.files ?? new Map<string, Uint8Array>();
    const files: SourceChange['files'] = [];
    for (const [path, bytes] of source.files) if (old.get(path) !== bytes) files.push([path, bytes]);
    for (const path of old.keys()) if (!source.files.has(path)) files.push([path, null]);
    return { ...source, files };
  });
}

/** Unchanged files keep their identity, and with it all that the loader has cached about them. */
export function applyChanges(before: readonly PackSource[], changes: readonly SourceChange[]): PackSource[] {
  return changes.map((change, index) => {
    const old = before[index]?.files;
    if (old && change.files.length === 0) return { ...change, files: old };
    const files = new Map(old);
    for (const [path, bytes] of change.files) {
      if (bytes) files.set(path, bytes);
      else files.delete(path);
    }
    return { ...change, files };
  });
}
